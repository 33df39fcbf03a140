package room

import (
	"slices"

	"hangmand/internal/wire"
)

// maxLessons is how many rounds a teacher's report reaches back.
const maxLessons = 100

// lesson is wire.ReportedRound under shorter keys; the two convert.
type lesson struct {
	Number  int          `json:"n"`
	Word    string       `json:"w"`
	Outcome wire.Outcome `json:"o"`
	Missed  []string     `json:"m,omitempty"`
	Winner  string       `json:"i,omitzero"`
}

// teaches reports whether a seat leads the room instead of playing in it.
func (t *table) teaches(s *seat) bool { return t.Settings.Teacher && s.ID == t.Host }

func (t *table) teacherAway() bool {
	if !t.Settings.Teacher {
		return false
	}
	teacher := t.seat(t.Host)
	return teacher == nil || !teacher.connected()
}

// recordLesson adds the round that just ended to the teacher's report.
func (t *table) recordLesson() {
	r := t.Round
	if !t.Settings.Teacher || r.Word == "" {
		return
	}
	taught := lesson{Number: r.Number, Word: r.Word, Outcome: r.Outcome, Missed: r.game().Wrong(), Winner: t.nameOf(r.Winner)}
	t.Lessons = lastOf(append(slices.Clip(t.Lessons), taught), maxLessons)
}

func (t *table) report(asker *seat) (any, *wire.Error) {
	if !t.teaches(asker) {
		return nil, wire.Refuse(wire.NotHost, "Only a teacher gets the report.")
	}
	report := wire.ClassReport{Rounds: make([]wire.ReportedRound, len(t.Lessons))}
	for i, taught := range t.Lessons {
		taught.Missed = append([]string{}, taught.Missed...)
		report.Rounds[i] = wire.ReportedRound(taught)
	}
	return report, nil
}

// peek shows the answer to those who do not guess: the teacher and the setter.
func (t *table) peek(asker *seat, cmd wire.Command) (any, *wire.Error) {
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if !t.teaches(asker) && asker.ID != t.Round.Setter {
		return nil, wire.Refuse(wire.NotHost, "Only a teacher or the setter may look at the answer.")
	}
	if t.Round.Word == "" {
		return nil, wire.Refuse(wire.NotPlaying, "No word has been chosen.")
	}
	return wire.Entry{Word: t.Round.Word, Clue: t.Round.Clue}, nil
}
