package term

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hangmand/internal/wire"
)

// podium describes a finished match. It reads the standings and not the players,
// who may have left or changed teams since.
func (v view) podium() (lines []line) {
	if !v.Match.Over {
		return nil
	}
	standings := v.Match.Standings
	members := map[string][]string{}
	place := 0
	for i, s := range standings {
		if i == 0 || s.Score != standings[i-1].Score {
			place = i + 1
		}
		lines = append(lines, styled(normal, "%d. %s %d", place, s.Name, s.Score))
		team := strconv.Itoa(s.Team)
		members[team] = append(members[team], s.Name)
	}
	if len(v.TeamScores) > 0 { // then a team wins
		standings = nil
		for _, team := range slices.Sorted(maps.Keys(v.TeamScores)) {
			lines = append(lines, v.teamLine(team, members[team]))
			standings = append(standings, wire.Standing{Name: "Team " + team, Score: v.TeamScores[team]})
		}
	}
	return slices.Concat(lines, []line{winnerOf(standings)}, v.awards(), v.matchWins(), v.rematchRequests())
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
		return styled(strong, "The match is a tie between %s.", listOf(winners))
	}
}

func (v view) awards() (lines []line) {
	for _, a := range v.Match.Awards {
		switch a.Kind {
		case wire.Boldest:
			lines = append(lines, styled(speech, "Boldest: %s, for %s with %s hidden.", a.Name, a.Word, count(a.Value, "cell", "cells")))
		case wire.Quickest:
			lines = append(lines, styled(speech, "Quickest: %s, for %s in %.1f s.", a.Name, a.Word, float64(a.Value)/1000))
		case wire.Luckiest:
			lines = append(lines, styled(speech, "Luckiest: %s, for %s in %s at odds of %d%%.", a.Name, a.Letter, a.Word, a.Value))
		}
	}
	return lines
}

func (v view) matchWins() []line {
	wins := map[string]int{}
	for _, p := range v.Players {
		wins[p.ID] = p.Wins
	}
	var entries []string
	for _, p := range rankedBy(v.Players, wins) {
		if p.Wins > 0 {
			entries = append(entries, fmt.Sprintf("%s %d", p.Name, p.Wins))
		}
	}
	if entries == nil {
		return nil
	}
	return []line{styled(normal, "Matches won: %s", strings.Join(entries, ", "))}
}

func (v view) rematchRequests() []line {
	var names []string
	for _, p := range v.Players {
		if slices.Contains(v.Match.Rematch, p.ID) {
			names = append(names, p.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []line{styled(normal, "%s asked for a rematch.", listOf(names))}
}
