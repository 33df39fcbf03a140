package room

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

// ownBoard is one player's private try at a word. It is a value, and holds all
// that the public view needs, so the view never has to look at the word.
type ownBoard struct {
	Used    string       `json:"u,omitzero"` // keys, joined
	Refused []WrongWord  `json:"r,omitempty"`
	Lost    int          `json:"l,omitzero"` // chances
	Shown   int          `json:"s,omitzero"` // cells that began hidden
	Outcome wire.Outcome `json:"o,omitzero"`
	Typed   string       `json:"y,omitzero"` // the first attempt at spelling the finished word
}

// splitKeys undoes a join: every key is one code point.
func splitKeys(joined string) []string { return strings.Split(joined, "") }

func (b ownBoard) done() bool { return b.Outcome != "" }

func (b ownBoard) begun() bool { return b.Used != "" || b.Lost > 0 || b.done() }

func (b ownBoard) game(r *round, word string) game.Game {
	progress := game.Progress{Used: splitKeys(b.Used), Chances: r.FullChances - b.Lost, Solved: b.Outcome == wire.Won}
	return game.Resume(languageOf(r.Language), word, progress)
}

// move is play, and also takes the spelling of a finished word where that is asked for.
func (b ownBoard) move(r *round, entry wire.Entry, cmd wire.Command, spell bool) (ownBoard, *wire.Error) {
	switch {
	case slices.Contains(guessOrSolve, cmd.Type):
		return b.play(r, entry, cmd)
	case cmd.Type != wire.Spell || !spell || !b.done():
		return b, refuseNoSpelling()
	}
	typed, refusal := readSpelling(cmd.Word)
	b.Typed = cmp.Or(b.Typed, typed)
	return b, refusal
}

func refuseUnfinishedWord() *wire.Error {
	return wire.Refuse(wire.AlreadyPlaying, "Finish this word first.").Because(wire.WordUnfinished)
}

// play returns the board after a guess or a solve. A wrong word costs one chance.
func (b ownBoard) play(r *round, entry wire.Entry, cmd wire.Command) (ownBoard, *wire.Error) {
	if b.done() {
		return b, wire.Refuse(wire.NotPlaying, "You have finished this word.").Because(wire.BoardDone)
	}
	board, revealed := b.game(r, entry.Word).Accepting(entry.Also), 0
	if cmd.Type == wire.Guess {
		var err error
		if board, revealed, err = board.Guess(cmd.Letter); err != nil {
			return b, r.refuseLetter(cmd.Letter, err)
		}
	} else {
		tried, refusal := r.readWord(cmd.Word, board, b.Refused, true)
		if refusal != nil {
			return b, refusal
		}
		if board, revealed, _ = board.Solve(tried, 1); !board.Solved { // readWord has ruled out the errors
			b.Refused = append(slices.Clip(b.Refused), WrongWord{Word: languageOf(r.Language).Spell(tried), After: len(board.Used)})
		}
	}
	b.Used, b.Lost, b.Shown = strings.Join(board.Used, ""), r.FullChances-board.Chances, b.Shown+revealed
	switch {
	case board.Won():
		b.Outcome = wire.Won
	case board.Lost():
		b.Outcome = wire.Lost
	}
	return b, nil
}

func (b ownBoard) gains(r *round, word string) []gain {
	if b.Outcome == wire.Won {
		left := r.FullChances - b.Lost
		return []gain{{Reason: wire.ForWord, Points: points.Word}, {wire.ForChances, left, left * points.Chance}}
	}
	return []gain{{wire.ForShown, b.Shown, points.AllCells * b.Shown / languageOf(r.Language).Letters(word)}}
}

// view is for the board's owner alone.
func (b ownBoard) view(r *round, word, clue string) *wire.Board {
	board := b.game(r, word)
	view := &wire.Board{Mask: board.Mask(), Used: board.Used, Wrong: board.Wrong(), Chances: new(board.Chances), Outcome: b.Outcome}
	if b.Lost >= r.ClueIn || b.done() {
		view.Clue = clue
	}
	return view
}

// viewOf is view for one word of many, which has no round to show its category and its answer.
// Its clue stays blanked out until the word has been spelled, where that is asked for.
func (b ownBoard) viewOf(r *round, entry wire.Entry, spell bool) *wire.Board {
	view := b.view(r, entry.Word, r.blankOut(entry.Clue, entry))
	view.Category = r.blankOut(entry.Category, entry)
	if b.done() {
		view.Word, view.Typed, view.Spelled = entry.Word, b.Typed, r.spells(b.Typed, entry)
		if !spell || b.Typed != "" {
			view.Clue, view.Category = entry.Clue, entry.Category
		}
	}
	return view
}

func (b ownBoard) mark(r *round, entry wire.Entry) mark {
	return mark{
		Outcome: cmp.Or(b.Outcome, wire.Unfinished), Missed: b.game(r, entry.Word).Wrong(), Answers: wordsOf(b.Refused),
		Typed: b.Typed, Spelled: r.spells(b.Typed, entry),
	}
}

// hits says of each letter and each wrong word, in the order played, whether it hit.
func (b ownBoard) hits(r *round, word string) []bool {
	board, hits := b.game(r, word), []bool{}
	for played := range len(board.Used) + 1 {
		for _, wrong := range b.Refused {
			if wrong.After == played {
				hits = append(hits, false)
			}
		}
		if played < len(board.Used) {
			hits = append(hits, board.Hits(board.Used[played]) > 0)
		}
	}
	return hits
}

// possible reports whether a stored board can be played on.
func (b ownBoard) possible(r *round) bool {
	return r.canHold(b.Lost) && (b.done() || b.Lost < r.FullChances) && inRange(int64(b.Shown)) && r.areKeys(splitKeys(b.Used))
}
