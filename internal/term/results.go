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
	case r.Skipped || r.Setter == v.you || v.isOwnWord():
		return line{normal, reveal(r.Word)}
	case r.Outcome != wire.Won || r.Winner == v.you:
		return verdict(r.Outcome == wire.Won, r.Word)
	case v.Progress[v.you].Outcome == wire.Won:
		return styled(good, "You found it, in place %d. %s", v.Progress[v.you].Place, reveal(r.Word))
	case slices.Contains(r.Solvers, v.you):
		return styled(good, "You found it, in place %d. %s", 1+slices.Index(r.Solvers, v.you), reveal(r.Word))
	case r.Winner == "":
		return styled(good, "The room found it. %s", reveal(r.Word))
	default:
		return styled(normal, "Another player found it. %s", reveal(r.Word))
	}
}

// results follow the outcome of a round.
func (v view) results() []line {
	totals := v.podium()
	if totals == nil {
		totals = v.scores()
	}
	return slices.Concat(v.authorship(), v.wrongAnswers(), v.gains(), totals)
}

// gains gives a line to each player who scored, with what for.
func (v view) gains() (lines []line) {
	players := slices.Clone(v.Players)
	for _, gone := range v.Round.Departed {
		players = append(players, wire.Player{ID: gone.ID, Name: gone.Name})
	}
	for _, p := range rankedBy(players, v.Round.Points) {
		var reasons []string
		for _, gain := range v.Round.Gains[p.ID] {
			reasons = append(reasons, fmt.Sprintf("%d for %s", gain.Points, reasonFor(gain)))
		}
		if reasons != nil {
			lines = append(lines, styled(normal, "%s +%d: %s", p.Name, v.Round.Points[p.ID], strings.Join(reasons, ", ")))
		}
	}
	return lines
}

func reasonFor(gain wire.Gain) string {
	switch n := gain.Count; gain.Reason {
	case wire.ForLetters:
		return count(n, "letter", "letters")
	case wire.ForCells:
		return count(n, "cell", "cells")
	case wire.ForSolving:
		if n == 1 {
			return "solving first"
		}
		return fmt.Sprintf("solving in place %d", n)
	case wire.ForFriends:
		return count(n, "friend", "friends") + " who got it"
	case wire.ForMisses:
		return count(n, "miss", "misses") + " by the others"
	case wire.ForWord:
		if n > 0 { // in a challenge
			return count(n, "word", "words")
		}
		return "the word"
	case wire.ForChances:
		return count(n, "chance", "chances") + " left"
	case wire.ForPlace:
		return fmt.Sprintf("place %d", n)
	case wire.ForShown:
		return count(n, "cell", "cells") + " shown"
	case wire.ForFinale:
		return "the double final"
	default:
		return "other play"
	}
}

func rankedBy(players []wire.Player, points map[string]int) []wire.Player {
	ranked := slices.Clone(players)
	slices.SortStableFunc(ranked, func(a, b wire.Player) int { return cmp.Compare(points[b.ID], points[a.ID]) })
	return ranked
}

// scores lists everyone, the highest score first, and then the teams. Once the
// match is over the teams are left to the podium, which knows who played in them.
func (v view) scores() []line {
	var entries []string
	members := map[string][]string{}
	for _, p := range rankedBy(v.Players, v.Scores) {
		entries = append(entries, fmt.Sprintf("%s%s %d", p.Name, v.tag(p), v.Scores[p.ID]))
		if team := strconv.Itoa(p.Team); p.Team > 0 && !v.Match.Over {
			members[team] = append(members[team], p.Name)
		}
	}
	lines := []line{styled(normal, "Scores: %s", strings.Join(entries, ", "))}
	for _, team := range slices.Sorted(maps.Keys(members)) {
		lines = append(lines, v.teamLine(team, members[team]))
	}
	return lines
}

func (v view) teamLine(team string, members []string) line {
	return styled(normal, "Team %s (%s): %d", team, cmp.Or(strings.Join(members, ", "), "nobody"), v.TeamScores[team])
}

func (v view) tag(p wire.Player) string {
	switch {
	case p.Bot != "":
		return " (bot)"
	case !p.Connected:
		return " (away)"
	case p.Idle:
		return " (idle)"
	case v.standsIn(p.ID):
		return " (stand-in)"
	case p.ID == v.Host:
		return " (host)"
	default:
		return ""
	}
}
