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
		return refusal == nil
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
	if refusal != nil {
		return nil, refusal
	}
	var results []result
	for _, name := range slices.Sorted(maps.Keys(env.Results)) {
		var r result
		if json.Unmarshal(env.Results[name], &r) == nil && r.Series == series {
			results = append(results, r)
		}
	}
	results = append(results, t.mode().unrecorded(t, env)...)
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(a.Number, b.Number) })
	return reportOf(results, t.contestants()), nil
}

// reportOf joins the results of each word, which come in the words' order. It lists
// the seats under today's names, also those that have done nothing yet.
func reportOf(results []result, seats []*seat) wire.ClassReport {
	report := wire.ClassReport{Rounds: []wire.ReportedRound{}}
	players := map[string]wire.ReportedPlayer{}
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
