package room

import (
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
}

// splitKeys undoes a join: every key is one code point.
func splitKeys(joined string) []string { return strings.Split(joined, "") }

func (b ownBoard) done() bool { return b.Outcome != "" }

func (b ownBoard) game(r *round, word string) game.Game {
	progress := game.Progress{Used: splitKeys(b.Used), Chances: r.FullChances - b.Lost, Solved: b.Outcome == wire.Won}
	return game.Resume(languageOf(r.Language), word, progress)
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
			b.Refused = append(slices.Clip(b.Refused), WrongWord{languageOf(r.Language).Spell(tried), len(board.Used)})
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

// possible reports whether a stored board can be played on.
func (b ownBoard) possible(r *round) bool {
	return r.canHold(b.Lost) && (b.done() || b.Lost < r.FullChances) && inRange(int64(b.Shown)) && r.areKeys(splitKeys(b.Used))
}
