package room

import (
	"encoding/hex"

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
	Pack        string    `json:"pk,omitzero"` // that its debrief counts against

	Word     string `json:"w,omitzero"` // empty until it is chosen, or if there are many
	Clue     string `json:"h,omitzero"`
	ClueIn   int    `json:"ci,omitzero"` // chances still to lose before the clue shows
	Category string `json:"ct,omitzero"`
	Salt     string `json:"s,omitzero"`  // empty if the word may change
	Place    int    `json:"pl,omitzero"` // the word's in the own list, from 1, if misses are noted

	Also []string `json:"al,omitempty"` // other forms that solve the word

	// These lists are replaced, never changed in place.
	Used     []string    `json:"u,omitempty"`
	Guessers []string    `json:"g,omitempty"` // who played each of Used
	Refused  []WrongWord `json:"rw,omitempty"`
	Solvers  []string    `json:"sv,omitempty"` // who has the word, in order, where several can
	Absent   []string    `json:"ab,omitempty"` // who has been away since the deal

	Chances int    `json:"c,omitzero"`
	Turn    string `json:"t,omitzero"`
	Since   int64  `json:"a,omitzero"` // when the wait for this move began; 0 while stopped
	buzzing

	Chooser     string `json:"e,omitzero"`  // the player whose word it is: a setter, or a writer
	Writer      string `json:"wr,omitzero"` // their name, if they wrote it before the match
	LastGuesser string `json:"lg,omitzero"` // the newest seat that may guess, if later ones may not

	Outcome wire.Outcome      `json:"o,omitzero"`
	Winner  string            `json:"i,omitzero"`
	Skipped bool              `json:"x,omitzero"`
	Gains   map[string][]gain `json:"gn,omitempty"` // once over, by player
	Result  *result           `json:"rs,omitzero"`  // once over, if the players are to spell the word
	Page    string            `json:"pg,omitzero"`  // where the round's marks are stored, if they are

	mode mode
}

func (r *round) clone() *round {
	c := *r
	c.mode = r.mode.clone()
	return &c
}

// game is the shared board.
func (r *round) game() game.Game {
	progress := game.Progress{Used: r.Used, Chances: r.Chances, Solved: r.Outcome == wire.Won}
	return game.Resume(languageOf(r.Language), r.Word, progress).Accepting(r.Also)
}

func (r *round) firstSolver() string {
	if len(r.Solvers) == 0 {
		return ""
	}
	return r.Solvers[0]
}

// beginRound deals the next round. If replay names places in the own list, it
// is the first of a match of those words.
func (e *edit) beginRound(replay []int) (wire.Event, *wire.Error) {
	if e.betweenMatches() {
		e.beginMatch(replay)
	}
	e.catchUpOnWritten()
	number := e.roundNumber() + 1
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
	e.noteAbsent()
	e.PausedAt, e.StartsAt = 0, 0
	e.Turns++
	refusal := e.mode().deal(e)
	e.Round.Pack = e.Settings.Pack // after the deal, which may have had to take another
	return wire.Event{Kind: wire.Started, Round: number}, refusal
}

// dealWord gives the round a word that a player wrote, or the next of the deck.
func (e *edit) dealWord() *wire.Error {
	if writer := e.nextWriter(); writer != nil {
		e.dealWritten(writer)
		return nil
	}
	entry, refusal := e.draw()
	if refusal == nil {
		e.seal(entry)
	}
	return refusal
}

// seal fixes the round's word under a fresh salt.
func (e *edit) seal(entry wire.Entry) {
	r := e.Round
	r.Word, r.Also = entry.Word, entry.Also
	r.Clue, r.Category = r.blankOut(entry.Clue, entry), r.blankOut(entry.Category, entry)
	r.Salt = hex.EncodeToString(e.env.randomBytes(saltBytes))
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
	e.closeRound(winner)
	e.awardLuck()
	e.keepForDebrief()
	e.countRound()
}

// abandonRound closes a round that earns nothing. It does not count towards the
// match either, unless the match is a list that has to come to an end.
func (e *edit) abandonRound() {
	e.Round.Skipped = true
	e.closeRound("")
	if e.Length > 0 {
		e.countRound()
	}
}

func (e *edit) closeRound(winner string) {
	r := e.Round
	r.Outcome, r.Winner, r.Turn, r.Typing, e.PausedAt = wire.Lost, winner, "", nil, 0
	if winner != "" {
		r.Outcome = wire.Won
	}
	e.noteAttendance()
	e.mode().close(e)
	e.payWriter()
	e.settle()
	e.recordRound()
}

// checkRoundNumber refuses a command that was meant for another round.
func (t *table) checkRoundNumber(cmd wire.Command) *wire.Error {
	if cmd.Round != nil && *cmd.Round != t.roundNumber() {
		return wire.Refuse(wire.StaleRound, "That was meant for round %d, and this is round %d.", *cmd.Round, t.roundNumber())
	}
	return nil
}

// checkRound also refuses a command that came before the first round.
func (t *table) checkRound(cmd wire.Command) *wire.Error {
	if t.Round == nil {
		return wire.Refuse(wire.NotPlaying, "The game has not started yet.")
	}
	return t.checkRoundNumber(cmd)
}

// checkInRound also refuses a command that came after its round or its turn. An
// answer that was on its way when the last call began still counts.
func (t *table) checkInRound(cmd wire.Command) *wire.Error {
	switch refusal := t.checkRound(cmd); {
	case refusal != nil:
		return refusal
	case !t.inRound():
		return wire.Refuse(wire.NotPlaying, "This round is over.")
	case cmd.TurnNumber != nil && *cmd.TurnNumber != t.Turns && (cmd.Type != wire.Solve || !t.inLastCall()):
		return wire.Refuse(wire.StaleRound, "That was meant for a turn that has ended.").Because(wire.StaleTurn)
	}
	return nil
}

func (e *edit) move(mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.List != 0 {
		return e.doHomework(mover, cmd)
	}
	if refusal := e.checkInRound(cmd); refusal != nil {
		return noEvent, refusal
	}
	if e.paused() {
		return noEvent, wire.Refuse(wire.NotPlaying, "The game is paused.").Because(wire.GamePaused)
	}
	mover.Timeouts = 0
	if e.inLastCall() {
		return e.moveInLastCall(mover, cmd)
	}
	return e.mode().move(e, mover, cmd)
}

// endTurn goes on without the awaited moves.
func (e *edit) endTurn(late []*seat) {
	e.Turns++
	e.mode().endTurn(e, late)
}
