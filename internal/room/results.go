package room

import (
	"slices"
	"strconv"

	"hangmand/internal/wire"
)

// reportRounds is how far back a teacher's report reaches.
const reportRounds = 100

// Result is a page of marks, such as a finished word's. Results are stored beside the
// state and not in it, since every move rewrites the state. One replaces any earlier
// Result of the same name, which bounds how many a room has.
type Result struct {
	Name     string
	Data     []byte
	Replaces int // the bytes of the Result that it amends, which need not be paid for again
}

// result is a round, or one player's word in a round of many.
type result struct {
	Number  int            `json:"n"`
	Word    string         `json:"w"`
	Outcome wire.Outcome   `json:"o"`
	Missed  []string       `json:"m,omitempty"`
	Winner  string         `json:"i,omitzero"`
	Series  int            `json:"c,omitzero"` // the number of that round of many
	Spell   bool           `json:"s,omitzero"` // the players were to spell it
	Players []playerResult `json:"p,omitempty"`
}

type playerResult struct {
	ID   string `json:"i"`
	Name string `json:"n"`
	mark
}

// of returns a word's result for one player alone.
func (r result) of(s *seat, m mark) result {
	r.Players = []playerResult{{s.ID, s.Name, m}}
	if m.Outcome != wire.Unfinished {
		r.Outcome, r.Missed = m.Outcome, m.Missed
	}
	return r
}

// attempt is the part that one player had in a round.
type attempt struct {
	outcome wire.Outcome
	keys    []string
	refused []WrongWord
}

func (a attempt) begun() bool { return a.outcome == wire.Won || len(a.keys)+len(a.refused) > 0 }

// sharedAttempt is a player's part in the shared board: its outcome, and their own tries.
func (r *round) sharedAttempt(s *seat) attempt {
	a := attempt{outcome: r.Outcome, refused: without(r.Refused, func(wrong WrongWord) bool { return wrong.Player != s.ID })}
	for i, guesser := range r.Guessers {
		if guesser == s.ID {
			a.keys = append(a.keys, r.Used[i])
		}
	}
	return a
}

// recordRound notes the round that just ended for the teacher's report, for a match
// of the missed words, and for the spelling that follows it.
func (e *edit) recordRound() {
	r := e.Round
	if r.Word == "" || !e.Settings.Teacher && !e.spells() && r.Place == 0 && !e.Unplayed {
		return
	}
	played := e.roundResult()
	e.noteRealUse(played) // in any room, since it may be kept as a group
	missed := len(without(played.Players, func(p playerResult) bool { return p.Outcome == wire.Won }))
	if r.Place > 0 && (played.Outcome != wire.Won || missedByMany(missed, len(played.Players))) {
		e.noteMissed(r.Place)
	}
	if played.Spell {
		r.Result = &played
	}
	switch {
	case e.isClass():
		// Only a word's first round is marked. A rematch, or the missed words again, is practice.
		if list, refusal := e.classList(e.Class.Lesson); refusal == nil && !slices.Contains(e.Class.Marked, r.Place) {
			r.Page = list.pageName(r.Place)
			if !r.Skipped {
				e.Class.Marked = append(slices.Clip(e.Class.Marked), r.Place)
			}
		}
	case e.Settings.Teacher || e.spells():
		for _, earlier := range e.InlineResults {
			e.record(roundPageName(earlier.Number), earlier)
		}
		e.InlineResults, r.Page = nil, roundPageName(r.Number)
	}
	if r.Page != "" {
		e.record(r.Page, e.pageOf(played))
	}
}

func roundPageName(number int) string { return "r" + strconv.Itoa(number%reportRounds) }

// pageOf leaves out, in a class, all that its lists and seats hold already.
func (t *table) pageOf(played result) any {
	if !t.isClass() {
		return played
	}
	marks := map[string]shortMark{}
	for _, p := range played.Players {
		marks[p.ID] = shortMark(p.mark)
	}
	return marks
}

func (t *table) roundResult() result {
	r, board := t.Round, t.Round.game()
	played := result{Number: r.Number, Word: r.Word, Outcome: r.Outcome, Missed: board.Wrong(), Winner: t.nameOf(r.Winner)}
	if played.Spell = t.spells(); r.Skipped {
		played.Outcome, played.Spell = wire.Skipped, false
	}
	for s := range t.players() {
		a, tookPart := t.attemptOf(s)
		// A pupil who made no move has not got the word wrong, but may still spell it.
		satIdle := t.Settings.Teacher && t.spec().atOnce && !a.begun() && !played.Spell && !r.Skipped
		if !tookPart || satIdle {
			continue
		}
		// A class plays a skipped word again for its mark, and nobody has been asked to spell it.
		if r.Skipped && (a.outcome != wire.Won || t.isClass()) {
			a.outcome = wire.Skipped
		}
		board.Used = a.keys
		played.Players = append(played.Players, playerResult{s.ID, s.Name, mark{Outcome: a.outcome, Missed: board.Wrong(), Answers: wordsOf(a.refused)}})
		if len(r.Used) == 0 { // all was played on boards of their own
			played.Missed = union(played.Missed, board.Wrong())
		}
	}
	return played
}

func (e *edit) record(name string, page any) {
	e.HasResults = true
	e.change.Results = append(e.change.Results, Result{Name: name, Data: wire.Marshal(page)})
}

// amend is record for a page that this round has stored before.
func (e *edit) amend(name string, before, after any) {
	e.change.Results = append(e.change.Results, Result{Name: name, Data: wire.Marshal(after), Replaces: len(wire.Marshal(before))})
}

func (e *edit) dropResults() {
	e.change.ClearResults = e.HasResults
	e.HasResults, e.InlineResults = false, nil
	if e.Round != nil {
		e.Round.Page = ""
	}
}

func union(keys, more []string) []string {
	for _, key := range more {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
