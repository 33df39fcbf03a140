package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hangmand/internal/wire"
)

// NeedsResults reports whether Ask would read Env.Results to answer a query.
func (s *State) NeedsResults(player string, cmd wire.Command) bool {
	t := &s.table
	asker := t.seat(player)
	switch {
	case !t.HasResults || asker == nil:
		return false
	case cmd.Type == wire.Report && !t.isClass():
		_, refusal := t.mode().report(t, asker)
		return refusal == nil || t.spells() && t.Round != nil
	}
	return cmd.Type == wire.Report || cmd.Type == wire.Marks || cmd.Type == wire.Table
}

func (t *table) checkTeacher(asker *seat) *wire.Error {
	if !t.teaches(asker) {
		return wire.Refuse(wire.NotHost, "Only a teacher gets the report.")
	}
	return nil
}

func (t *table) report(asker *seat, cmd wire.Command, env Env) (any, *wire.Error) {
	if t.isClass() {
		return t.listReport(asker, cmp.Or(cmd.List, t.Class.Lesson), env)
	}
	series, refusal := t.mode().report(t, asker)
	switch {
	case refusal == nil:
		return reportOf(append(resultsOf(series, env), t.mode().unrecorded(t, env)...), t.contestants()), nil
	case t.spells() && t.Round != nil:
		return t.ownReport(asker, series, env), nil
	}
	return nil, refusal
}

// ownReport has the words of this match that a speller has finished, so that any device can bring back their misses.
func (t *table) ownReport(asker *seat, series int, env Env) wire.ClassReport {
	first := 0
	if series == 0 && t.matchLength() > 0 {
		if first = t.Round.Number - t.Played; !t.inRound() {
			first++
		}
	}
	var own []result
	for _, r := range resultsOf(series, env) {
		for _, p := range r.Players {
			if p.ID == asker.ID && p.counts() && r.Number >= first {
				own = append(own, r.of(asker, p.mark))
			}
		}
	}
	return reportOf(own, []*seat{asker})
}

// resultsOf reads the pages of one round of many words or, for 0, of the ordinary rounds.
func resultsOf(series int, env Env) (results []result) {
	for _, name := range slices.Sorted(maps.Keys(env.Results)) {
		var r result
		if json.Unmarshal(env.Results[name], &r) == nil && r.Series == series {
			results = append(results, r)
		}
	}
	return results
}

// reportOf joins the results of each word, in the words' order. It lists
// the seats under today's names, also those that have done nothing yet.
func reportOf(results []result, seats []*seat) wire.ClassReport {
	report := wire.ClassReport{Rounds: []wire.ReportedRound{}}
	players := map[string]wire.ReportedPlayer{}
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(a.Number, b.Number) })
	for _, r := range results {
		if n := len(report.Rounds); n == 0 || report.Rounds[n-1].Number != r.Number {
			report.Rounds = append(report.Rounds, wire.ReportedRound{Number: r.Number, Word: r.Word, Outcome: r.Outcome, Missed: []string{}, Winner: r.Winner})
		}
		round := &report.Rounds[len(report.Rounds)-1]
		round.Missed = union(round.Missed, r.Missed)
		if round.Outcome != wire.Won && r.Outcome != wire.Unplayed {
			round.Outcome = r.Outcome
		}
		for _, p := range r.Players {
			word := wire.ReportedWord{
				Number: r.Number, Word: r.Word, Outcome: p.Outcome, Missed: append([]string{}, p.Missed...),
				Answers: p.Answers, Typed: p.Typed, Spelled: p.Spelled, Right: p.right(r.Spell),
			}
			players[p.ID] = wire.ReportedPlayer{ID: p.ID, Name: p.Name, Words: append(players[p.ID].Words, word)}
		}
	}
	for _, s := range seats {
		players[s.ID] = wire.ReportedPlayer{ID: s.ID, Name: s.Name, Words: append([]wire.ReportedWord{}, players[s.ID].Words...)}
	}
	for _, id := range slices.SortedFunc(maps.Keys(players), compareIDs) {
		report.Players = append(report.Players, players[id])
	}
	return report
}
