package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"hangmand/internal/wire"
)

// reportRounds is how far back a teacher's report reaches.
const reportRounds = 100

// Result is a finished word, for the report. Results are stored beside the state
// and not in it, since every move rewrites the state. One replaces any earlier
// Result of the same name, which bounds how many a room has.
type Result struct {
	Name string
	Data []byte
}

// result is a Result's data: a round, or one player's word in a round of many.
type result struct {
	Number  int            `json:"n"`
	Word    string         `json:"w"`
	Outcome wire.Outcome   `json:"o"`
	Missed  []string       `json:"m,omitempty"`
	Winner  string         `json:"i,omitzero"`
	Series  int            `json:"c,omitzero"` // the number of that round of many
	Players []playerResult `json:"p,omitempty"`
}

type playerResult struct {
	ID      string       `json:"i"`
	Name    string       `json:"n"`
	Outcome wire.Outcome `json:"o"`
	Missed  []string     `json:"m,omitempty"`
}

// attempt is the part that one player had in a round.
type attempt struct {
	outcome wire.Outcome
	keys    []string
}

// sharedAttempt is a player's part in the shared board: its outcome, and their own letters.
func (r *round) sharedAttempt(s *seat) attempt {
	a := attempt{outcome: r.Outcome}
	for i, guesser := range r.Guessers {
		if guesser == s.ID {
			a.keys = append(a.keys, r.Used[i])
		}
	}
	return a
}

// recordRound notes the round that just ended for the teacher's report, and for
// a match of the missed words.
func (e *edit) recordRound() {
	r := e.Round
	if r.Word == "" || !e.Settings.Teacher && r.Place == 0 {
		return
	}
	played := e.roundResult()
	missed := 0
	for _, p := range played.Players {
		if p.Outcome != wire.Won {
			missed++
		}
	}
	if r.Place > 0 && (played.Outcome != wire.Won || missedByMany(missed, len(played.Players))) {
		e.noteMissed(r.Place)
	}
	if e.Settings.Teacher {
		for _, earlier := range append(slices.Clip(e.InlineResults), played) {
			e.record("r"+strconv.Itoa(earlier.Number%reportRounds), earlier)
		}
		e.InlineResults = nil
	}
}

func (t *table) roundResult() result {
	r, board := t.Round, t.Round.game()
	played := result{Number: r.Number, Word: r.Word, Outcome: r.Outcome, Missed: board.Wrong(), Winner: t.nameOf(r.Winner)}
	if r.Skipped {
		played.Outcome = wire.Skipped
	}
	for s := range t.players() {
		a, tookPart := t.attemptOf(s)
		if !tookPart {
			continue
		}
		if r.Skipped && a.outcome != wire.Won {
			a.outcome = wire.Skipped
		}
		board.Used = a.keys
		played.Players = append(played.Players, playerResult{ID: s.ID, Name: s.Name, Outcome: a.outcome, Missed: board.Wrong()})
		if len(r.Used) == 0 { // all was played on boards of their own
			played.Missed = union(played.Missed, board.Wrong())
		}
	}
	return played
}

func (e *edit) record(name string, r result) {
	e.HasResults = true
	e.noteRealUse(r)
	e.change.Results = append(e.change.Results, Result{Name: name, Data: wire.Marshal(r)})
}

func (e *edit) dropResults() {
	e.change.ClearResults = e.HasResults
	e.HasResults, e.InlineResults = false, nil
}

// NeedsResults reports whether Ask would read Env.Results to answer a query.
func (s *State) NeedsResults(player string, cmd wire.Command) bool {
	t := &s.table
	asker := t.seat(player)
	if cmd.Type != wire.Report || !t.HasResults || asker == nil {
		return false
	}
	_, refusal := t.mode().report(t, asker)
	return refusal == nil
}

func (t *table) checkTeacher(asker *seat) *wire.Error {
	if !t.teaches(asker) {
		return wire.Refuse(wire.NotHost, "Only a teacher gets the report.")
	}
	return nil
}

func (t *table) report(asker *seat, env Env) (any, *wire.Error) {
	series, refusal := t.mode().report(t, asker)
	if refusal != nil {
		return nil, refusal
	}
	report := wire.ClassReport{Rounds: []wire.ReportedRound{}}
	players := map[string]wire.ReportedPlayer{}
	for _, r := range t.resultsOf(series, env) {
		if n := len(report.Rounds); n == 0 || report.Rounds[n-1].Number != r.Number {
			report.Rounds = append(report.Rounds, wire.ReportedRound{Number: r.Number, Word: r.Word, Missed: []string{}, Winner: r.Winner})
		}
		round := &report.Rounds[len(report.Rounds)-1]
		round.Missed = union(round.Missed, r.Missed)
		if round.Outcome != wire.Won {
			round.Outcome = r.Outcome
		}
		for _, p := range r.Players {
			word := wire.ReportedWord{Number: r.Number, Word: r.Word, Outcome: p.Outcome, Missed: append([]string{}, p.Missed...)}
			players[p.ID] = wire.ReportedPlayer{ID: p.ID, Name: p.Name, Words: append(players[p.ID].Words, word)}
		}
	}
	for _, s := range t.contestants() { // under today's names, and also those who have done nothing yet
		players[s.ID] = wire.ReportedPlayer{ID: s.ID, Name: s.Name, Words: append([]wire.ReportedWord{}, players[s.ID].Words...)}
	}
	for _, id := range slices.SortedFunc(maps.Keys(players), compareIDs) {
		report.Players = append(report.Players, players[id])
	}
	return report, nil
}

// resultsOf returns, in order, the results of one series, or for 0 those of the latest rounds.
func (t *table) resultsOf(series int, env Env) (results []result) {
	if series == 0 {
		results = slices.Clone(t.InlineResults)
	}
	for _, name := range slices.Sorted(maps.Keys(env.Results)) {
		var r result
		if json.Unmarshal(env.Results[name], &r) == nil && r.Series == series {
			results = append(results, r)
		}
	}
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(a.Number, b.Number) })
	return results
}

func union(keys, more []string) []string {
	for _, key := range more {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
