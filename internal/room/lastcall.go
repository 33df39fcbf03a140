package room

import (
	"maps"
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

// With the setting buzz, each guesser has one try at the whole word, at any moment.
// The first right answer does not end the round. It starts the last call, in which
// the word stays secret while the others use their tries. The mode has no say in
// that, so it is the same in all of them.

const (
	lastCallSeconds = 12
	// maxTypingChanges bounds the events that one player's typing makes in a round.
	// It is even, so that they end as not typing.
	maxTypingChanges = 12
)

// buzzing is the state of the tries in a round.
type buzzing struct {
	LastCall bool           `json:"lc,omitzero"`  // has begun
	Barred   []string       `json:"br,omitempty"` // have answered wrongly, or given up
	Typing   map[string]int `json:"ty,omitempty"` // how often each has started or stopped; replaced, never changed in place
	// Withheld are wrong answers that could tell the word, kept until the round is over.
	Withheld []wire.WrongAnswer `json:"wh,omitempty"`
}

func (t *table) inLastCall() bool { return t.inRound() && t.Round.LastCall }

// checkTry refuses a seat that may not try the whole word now.
func (t *table) checkTry(s *seat) *wire.Error {
	switch {
	case t.hasTry(s):
		return nil
	case slices.Contains(t.Round.Solvers, s.ID):
		return wire.Refuse(wire.NotPlaying, "You already have this word.").Because(wire.BoardDone)
	case slices.Contains(t.Round.Barred, s.ID):
		return wire.Refuse(wire.NotYourTurn, "You have had your one try at this word.").Because(wire.WasBarred)
	}
	return refuseSittingOut()
}

// hasTry is never true of a bot or the audience, which play only letters.
func (t *table) hasTry(s *seat) bool {
	r := t.Round
	spent := slices.Contains(r.Solvers, s.ID) || slices.Contains(r.Barred, s.ID)
	return s.isPerson() && !spent && t.plays(s) && (r.LastCall || !t.waitsForTurn(s))
}

// buzz spends a player's try. The shared board stays as it is.
func (e *edit) buzz(mover *seat, typed string) (wire.Event, *wire.Error) {
	r, board := e.Round, e.Round.game()
	word, refusal := r.readWord(typed, board, r.Refused, true)
	if refusal != nil {
		return noEvent, refusal
	}
	solved, hidden, _ := board.Solve(word, 0) // readWord has ruled out the errors
	event := mover.event(wire.Solved)
	event.Correct = new(solved.Solved)
	if solved.Solved {
		e.addSolver(mover)
		if !r.LastCall {
			e.awardBoldness(mover, hidden)
			e.beginLastCall()
		}
	} else {
		e.bar(mover)
		event.Word = e.noteWrongAnswer(mover, word)
	}
	if e.repairLastCall(); solved.Solved && !e.inRound() {
		event.Word = r.Word
	}
	return event, nil
}

func (e *edit) addSolver(s *seat) {
	r := e.Round
	r.Solvers = append(slices.Clip(r.Solvers), s.ID)
	place := len(r.Solvers)
	e.pay(s, gain{wire.ForSolving, place, points.Solvers[min(place, len(points.Solvers))-1]})
}

// bar also drops those who have left, so that the list cannot outgrow the room.
func (t *table) bar(s *seat) {
	t.Round.Barred = slices.Concat(without(t.Round.Barred, func(id string) bool { return t.seat(id) == nil }), []string{s.ID})
}

// noteWrongAnswer returns as much of it as may be shown at once.
func (e *edit) noteWrongAnswer(s *seat, word string) string {
	r := e.Round
	shown := e.shownAnswer(word)
	if !r.LastCall && !r.anyForm(word, game.NearMiss) {
		e.noteRefused(s, word)
		return shown
	}
	if shown != "" {
		r.Withheld = lastOf(append(slices.Clip(r.Withheld), wire.WrongAnswer{Player: s.ID, Name: s.Name, Word: shown}), maxSeats)
	}
	return ""
}

func (e *edit) beginLastCall() {
	e.Round.LastCall, e.Round.Turn = true, ""
	e.Turns++
	e.closeToNewcomers()
	e.restartClock()
}

// moveInLastCall takes the place of the mode's move.
func (e *edit) moveInLastCall(mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Solve {
		return noEvent, wire.Refuse(wire.NotPlaying, "Somebody has the word, so no more letters are played.").Because(wire.LastCall)
	}
	if refusal := e.checkTry(mover); refusal != nil {
		return noEvent, refusal
	}
	return e.buzz(mover, cmd.Word)
}

// giveUp spares the others the wait for somebody who has no idea.
func (e *edit) giveUp(s *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkRound(cmd); refusal != nil {
		return noEvent, refusal
	}
	if !e.inLastCall() {
		return noEvent, wire.Refuse(wire.NotPlaying, "There is no last call just now.")
	}
	refusal := e.checkTry(s)
	e.bar(s)
	return s.event(wire.GaveUp), refusal
}

// repairLastCall ends the call early when nobody who is here can answer.
func (e *edit) repairLastCall() {
	if e.inLastCall() && e.first(e.awaits) == nil {
		e.endLastCall()
	}
}

func (e *edit) endLastCall() wire.Event {
	e.endRound(e.Round.firstSolver())
	return wire.Event{Kind: wire.LastCallOver}
}

// typing tells the others that somebody has begun or given up an answer. It is
// never refused for coming late, since nobody chose to send it.
func (e *edit) typing(s *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if !e.inRound() || !e.buzzes() || !e.hasTry(s) || e.isTyping(s) == cmd.On || e.Round.Typing[s.ID] >= maxTypingChanges {
		return noEvent, nil
	}
	changes := map[string]int{}
	maps.Copy(changes, e.Round.Typing)
	maps.DeleteFunc(changes, func(id string, _ int) bool { return e.seat(id) == nil })
	changes[s.ID]++
	e.Round.Typing = changes
	return s.event(wire.TypingChanged), nil
}

func (t *table) buzzes() bool { return t.Settings.Buzz && t.Settings.Mode.Uses("buzz") }

func (t *table) isTyping(s *seat) bool { return t.Round.Typing[s.ID]%2 == 1 }

func (t *table) showBuzzing(view *wire.Round) {
	r := t.Round
	view.Barred, view.LastCall = slices.Clone(r.Barred), t.inLastCall()
	if r.LastCall || !t.inRound() {
		view.Solvers = slices.Clone(r.Solvers)
	}
	if !t.inRound() {
		view.WrongAnswers = slices.Clone(r.Withheld)
		return
	}
	for s := range t.players() {
		if t.isTyping(s) && s.connected() && t.hasTry(s) {
			view.Typing = append(view.Typing, s.ID)
		}
	}
}
