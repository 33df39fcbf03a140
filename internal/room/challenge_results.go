package room

import "hangmand/internal/wire"

// attemptOf counts a player in their team's mean once they have finished a word.
func (m *challenge) attemptOf(_ *table, s *seat) (attempt, bool) {
	p := m.Paths[s.ID]
	return attempt{}, p != nil && p.wordsDone() > 0
}

// gainsOf is the whole score, so there is no need to store more with every move.
func (m *challenge) gainsOf(s *seat) []gain {
	if p := m.Paths[s.ID]; p != nil && s.Score > 0 {
		return []gain{{wire.ForWord, p.Found, s.Score}}
	}
	return nil
}

// report is also for an owner who plays, once its answers are no use to them.
func (m *challenge) report(t *table, asker *seat) (int, *wire.Error) {
	switch {
	case asker.ID != t.Owner:
		return t.Round.Number, t.checkTeacher(asker)
	case t.inRound() && m.hasWordLeft(asker.ID):
		return t.Round.Number, wire.Refuse(wire.NotHost, "The report comes when you have played all your words.").Because(wire.WordUnfinished)
	}
	return t.Round.Number, nil
}

func (*challenge) resultOf(t *table, s *seat, p *path, entry wire.Entry) result {
	word := result{Series: t.Round.Number, Number: p.Index + 1, Word: entry.Word, Outcome: wire.Unplayed, Spell: t.spells()}
	return word.of(s, p.mark(t.Round, entry))
}

// unrecorded gives every word its place in the report, and adds the words in hand.
func (m *challenge) unrecorded(t *table, env Env) (results []result) {
	for i := range m.Words {
		if entry, found := m.entry(t, env, i); found {
			results = append(results, result{Number: i + 1, Word: entry.Word, Outcome: wire.Unplayed})
		}
	}
	for _, s := range t.contestants() {
		if p := m.Paths[s.ID]; p != nil && p.ownBoard.begun() && !p.done() {
			if entry, found := m.entry(t, env, p.Index); found {
				results = append(results, m.resultOf(t, s, p, entry))
			}
		}
	}
	return results
}

func (m *challenge) close(e *edit) {
	for i, word := range m.Words {
		if m.Finds[i] > 0 {
			e.Round.Outcome = wire.Won
		}
		if word.Place > 0 && missedByMany(m.Plays[i]-m.Finds[i], m.Plays[i]) {
			e.noteMissed(word.Place)
		}
	}
}
