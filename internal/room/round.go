package room

import (
	"encoding/hex"
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

const saltBytes = 16

// round is one word, from its start until the next round starts. It has its own
// mode, language and chances because the settings may change once it is over.
type round struct {
	Number      int       `json:"n"`
	Mode        wire.Mode `json:"m"`
	Language    string    `json:"l"`
	FullChances int       `json:"f"`
	Double      bool      `json:"db,omitzero"`

	Word     string `json:"w,omitzero"` // empty until it is chosen, or if there are many
	Clue     string `json:"h,omitzero"`
	ClueIn   int    `json:"ci,omitzero"` // chances still to lose before the clue shows
	Category string `json:"ct,omitzero"`
	Salt     string `json:"s,omitzero"`  // empty if the word may change
	Place    int    `json:"pl,omitzero"` // the word's in the own list, from 1, if misses are noted

	Also []string `json:"al,omitempty"` // other forms that solve the word

	Used     []string    `json:"u,omitempty"`
	Guessers []string    `json:"g,omitempty"` // who played each of Used
	Refused  []WrongWord `json:"rw,omitempty"`
	Barred   []string    `json:"br,omitempty"`
	Chances  int         `json:"c,omitzero"`
	Turn     string      `json:"t,omitzero"`
	Since    int64       `json:"a,omitzero"` // when the wait for this move began; 0 while stopped

	Outcome wire.Outcome `json:"o,omitzero"`
	Winner  string       `json:"i,omitzero"`
	Skipped bool         `json:"x,omitzero"`

	mode            mode
	hasUnknownField bool // as decoded
}

func (r *round) clone() *round {
	c := *r
	// These are only appended to, so it is enough that the next append copies them.
	c.Guessers, c.Refused, c.Barred = slices.Clip(r.Guessers), slices.Clip(r.Refused), slices.Clip(r.Barred)
	c.mode = r.mode.clone()
	return &c
}

// game is the shared board.
func (r *round) game() game.Game {
	progress := game.Progress{Used: r.Used, Chances: r.Chances, Solved: r.Outcome == wire.Won}
	return game.Resume(languageOf(r.Language), r.Word, progress).Accepting(r.Also)
}

// beginRound deals the next round. If replay names places in the own list, it
// is the first of a match of those words.
func (e *edit) beginRound(replay []int) (wire.Event, *wire.Error) {
	e.enterMatch(replay)
	number := 1
	if e.Round != nil {
		number += e.Round.Number
	}
	e.Round = &round{
		Number:      number,
		Mode:        e.Settings.Mode,
		Language:    e.Settings.Language,
		FullChances: e.Settings.Chances,
		Double:      e.isFinale(),
		ClueIn:      e.Settings.ClueAfter,
		Chances:     e.Settings.Chances,
		mode:        e.spec().new(),
	}
	for i := range e.Seats {
		e.Seats[i].Gain = 0
	}
	e.PausedAt = 0
	e.Turns++
	return wire.Event{Kind: wire.Started, Round: number}, e.mode().deal(e)
}

// dealWord gives the round the next word of the deck.
func (e *edit) dealWord() *wire.Error {
	entry, refusal := e.draw()
	if refusal == nil {
		e.seal(entry)
	}
	return refusal
}

// seal fixes the round's word under a fresh salt.
func (e *edit) seal(entry wire.Entry) {
	r := e.Round
	r.Word, r.Also, r.Category = entry.Word, entry.Also, entry.Category
	r.Clue = r.clueTo(entry)
	r.Salt = hex.EncodeToString(e.env.randomBytes(saltBytes))
}

// clueTo returns an entry's clue, with every form of its word hidden.
func (r *round) clueTo(entry wire.Entry) string {
	language := languageOf(r.Language)
	clue := game.BlankOut(language, entry.Clue, entry.Word)
	for _, form := range entry.Also {
		clue = game.BlankOut(language, clue, form)
	}
	return clue
}

// pay gives a seat points for the current round.
func (t *table) pay(s *seat, points int) {
	if t.Round.Double {
		points *= 2
	}
	s.Score += points
	s.Gain += points
}

// endRoundIfOver reports whether a move on a shared stock of chances was the last.
func (e *edit) endRoundIfOver(board game.Game, mover *seat) bool {
	switch {
	case board.Won():
		e.endRound(mover.ID)
	case board.Lost():
		e.endRound("")
	}
	return !e.inRound()
}

// endRound closes a round that was played out. With no winner it is lost.
func (e *edit) endRound(winner string) {
	if e.matchLength() > 0 {
		e.Played++
	}
	e.closeRound(winner)
	e.awardLetters()
}

// abandonRound closes a round that earns nothing. It does not count towards the
// match either, unless the match is a list that has to come to an end.
func (e *edit) abandonRound() {
	if e.Length > 0 {
		e.Played++
	}
	e.Round.Skipped = true
	e.closeRound("")
	for i := range e.Seats {
		s := &e.Seats[i]
		s.Score, s.Gain = s.Score-s.Gain, 0
	}
}

func (e *edit) closeRound(winner string) {
	r := e.Round
	r.Outcome, r.Winner, r.Turn, e.PausedAt = wire.Lost, winner, "", 0
	if winner != "" {
		r.Outcome = wire.Won
	}
	e.mode().close(e)
	e.recordRound()
}

// checkRound refuses a command that was meant for another round.
func (t *table) checkRound(cmd wire.Command) *wire.Error {
	switch {
	case t.Round == nil:
		return wire.Refuse(wire.NotPlaying, "The game has not started yet.")
	case cmd.Round != nil && *cmd.Round != t.Round.Number:
		return wire.Refuse(wire.StaleRound, "That was meant for round %d, and this is round %d.", *cmd.Round, t.Round.Number)
	}
	return nil
}

// checkInRound also refuses a command that came after its round or its turn.
func (t *table) checkInRound(cmd wire.Command) *wire.Error {
	switch refusal := t.checkRound(cmd); {
	case refusal != nil:
		return refusal
	case !t.inRound():
		return wire.Refuse(wire.NotPlaying, "This round is over.")
	// A higher number is not stale: an older node drops the count, and tells nobody.
	case cmd.TurnNumber != nil && *cmd.TurnNumber < t.Turns:
		return wire.Refuse(wire.StaleRound, "That was meant for a turn that has ended.").Because(wire.StaleTurn)
	}
	return nil
}

func (e *edit) move(mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkInRound(cmd); refusal != nil {
		return noEvent, refusal
	}
	if e.paused() {
		return noEvent, wire.Refuse(wire.NotPlaying, "The game is paused.").Because(wire.GamePaused)
	}
	mover.Timeouts = 0
	return e.mode().move(e, mover, cmd)
}

// endTurn goes on without the awaited moves.
func (e *edit) endTurn(late []*seat) {
	e.Turns++
	e.mode().endTurn(e, late)
}
