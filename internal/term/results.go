package term

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hangmand/internal/wire"
)

// outcome says how the round ended for this player.
func (v view) outcome() line {
	r := v.Round
	switch {
	case r.Words > 0:
		return line{normal, "All the words are closed."}
	case r.Word == "":
		return line{normal, "The round ended with no word."}
	case r.Skipped || r.Setter == v.you:
		return line{normal, reveal(r.Word)}
	case r.Outcome != wire.Won || r.Winner == v.you:
		return verdict(r.Outcome == wire.Won, r.Word)
	case v.Progress[v.you].Outcome == wire.Won:
		return styled(good, "You found it, in place %d. %s", v.Progress[v.you].Place, reveal(r.Word))
	case r.Winner == "":
		return styled(good, "The room found it. %s", reveal(r.Word))
	default:
		return styled(normal, "Another player found it. %s", reveal(r.Word))
	}
}

// results follow the outcome of a round.
func (v view) results() []line {
	lines := slices.Concat(v.gains(), v.scores())
	if v.Match.Over {
		lines = append(lines, v.matchResult()...)
	}
	return lines
}

func (v view) gains() []line {
	var gains []string
	for _, p := range v.rankedBy(v.Round.Points) {
		if points := v.Round.Points[p.ID]; points > 0 {
			gains = append(gains, fmt.Sprintf("%s +%d", p.Name, points))
		}
	}
	if gains == nil {
		return nil
	}
	return []line{styled(normal, "This round: %s", strings.Join(gains, ", "))}
}

func (v view) rankedBy(points map[string]int) []wire.Player {
	ranked := slices.Clone(v.Players)
	slices.SortStableFunc(ranked, func(a, b wire.Player) int { return cmp.Compare(points[b.ID], points[a.ID]) })
	return ranked
}

// scores lists everyone, the highest score first, and then the teams.
func (v view) scores() []line {
	var entries []string
	members := map[int][]string{}
	for _, p := range v.rankedBy(v.Scores) {
		entries = append(entries, fmt.Sprintf("%s%s %d", p.Name, v.tag(p), v.Scores[p.ID]))
		if p.Team > 0 {
			members[p.Team] = append(members[p.Team], p.Name)
		}
	}
	lines := []line{styled(normal, "Scores: %s", strings.Join(entries, ", "))}
	for _, team := range slices.Sorted(maps.Keys(members)) {
		lines = append(lines, styled(normal, "Team %d (%s): %d", team, strings.Join(members[team], ", "), v.TeamScores[strconv.Itoa(team)]))
	}
	return lines
}

func (v view) tag(p wire.Player) string {
	switch {
	case p.Bot != "":
		return " (bot)"
	case !p.Connected:
		return " (away)"
	case p.Idle:
		return " (idle)"
	case p.ID == v.Host:
		return " (host)"
	default:
		return ""
	}
}

// matchResult gives the final standings and names the winner, which is a team if there are teams.
func (v view) matchResult() []line {
	var lines []line
	standings := v.Match.Standings
	place := 0
	for i, s := range standings {
		if i == 0 || s.Score != standings[i-1].Score {
			place = i + 1
		}
		lines = append(lines, styled(normal, "%d. %s %d", place, s.Name, s.Score))
	}
	switch {
	case len(v.TeamScores) > 0:
		standings = nil
		for _, team := range slices.Sorted(maps.Keys(v.TeamScores)) {
			standings = append(standings, wire.Standing{Name: "Team " + team, Score: v.TeamScores[team]})
		}
	case standings == nil: // an older server sends none
		for _, p := range v.Players {
			standings = append(standings, wire.Standing{Name: p.Name, Score: v.Scores[p.ID]})
		}
	}
	return append(lines, winnerOf(standings))
}

func winnerOf(standings []wire.Standing) line {
	best := 0
	for _, s := range standings {
		best = max(best, s.Score)
	}
	var winners []string
	for _, s := range standings {
		if best > 0 && s.Score == best {
			winners = append(winners, s.Name)
		}
	}
	switch len(winners) {
	case 0:
		return line{strong, "The match is over, and nobody scored."}
	case 1:
		return styled(strong, "%s wins the match.", winners[0])
	default:
		return styled(strong, "The match is a tie between %s.", strings.Join(winners, " and "))
	}
}
