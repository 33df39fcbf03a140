package room

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"hangmand/internal/wire"
)

// maxTeams is the top of the setting's range, as a constant for the arrays by team.
const maxTeams = 4

// repairTeams puts each player who has no team in the smallest. A teacher has none.
func (t *table) repairTeams() {
	if t.Settings.Teams == 0 {
		return
	}
	sizes := make([]int, t.Settings.Teams+1) // by team; the first counts those with none
	for i := range t.Seats {
		s := &t.Seats[i]
		if t.teaches(s) {
			s.Team = 0
		}
		sizes[s.Team]++
	}
	for s := range t.players() {
		if s.Team == 0 {
			s.Team = 1 + slices.Index(sizes[1:], slices.Min(sizes[1:]))
			sizes[s.Team]++
		}
	}
}

// dealTeams makes the teams anew. In mid-match each starts from its members' scores.
func (t *table) dealTeams() {
	t.TeamTurns = [maxTeams]string{}
	for i := range t.Seats {
		t.Seats[i].Team = 0
	}
	t.repairTeams()
	t.TeamPoints = t.teamPointsFromScores()
}

// setTeam moves the sender or, for the host, anyone.
func (e *edit) setTeam(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	target := sender
	if cmd.Player != "" && cmd.Player != sender.ID {
		refusal := e.checkPower(sender, cmd.Type)
		if refusal == nil {
			target, refusal = e.target(cmd.Player)
		}
		if refusal != nil {
			return noEvent, refusal
		}
	}
	switch {
	case cmd.Team < 1 || cmd.Team > e.Settings.Teams:
		return noEvent, wire.Refuse(wire.BadRequest, "There is no team %d in this room.", cmd.Team)
	case e.teaches(target):
		return noEvent, wire.Refuse(wire.BadRequest, "The teacher is in no team.")
	case e.inRound():
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "Teams change between rounds.")
	case target.Team == cmd.Team:
		return noEvent, nil
	}
	target.Team = cmd.Team
	return target.event(wire.TeamChanged), nil
}

// nextToMove returns the first match after the seat id. With teams it is in the
// following team, whose members take their team's turns in order. A word's setter
// is chosen as if there were no teams, so that everybody gets to set one.
func (t *table) nextToMove(after string, match func(*seat) bool) *seat {
	if t.Settings.Teams == 0 || t.phase() == wire.Setting {
		return t.next(after, match)
	}
	team := 0
	if s := t.seat(after); s != nil {
		team = s.Team
	} else if after != "" {
		team = 1 + slices.Index(t.TeamTurns[:], after) // they have just left
	}
	for range t.Settings.Teams {
		team = team%t.Settings.Teams + 1
		if s := t.next(t.TeamTurns[team-1], func(s *seat) bool { return s.Team == team && match(s) }); s != nil {
			return s
		}
	}
	return nil
}

func (t *table) noteTeamTurn(s *seat) {
	if s.Team != 0 && t.phase() != wire.Setting {
		t.TeamTurns[s.Team-1] = s.ID
	}
}

// teamScores is nil without teams.
func (t *table) teamScores() map[string]int {
	if t.matchOver() {
		return maps.Clone(t.Podium.TeamScores)
	}
	if t.Settings.Teams == 0 {
		return nil
	}
	earned := t.TeamPoints
	if t.inRound() {
		earned = t.teamPoints()
	}
	scores := make(map[string]int, t.Settings.Teams)
	for i := range t.Settings.Teams {
		scores[teamKey(i+1)] = earned[i]
	}
	return scores
}

func teamKey(team int) string { return strconv.Itoa(team) }

// teamPoints adds the latest round to those before it, counting only the members
// who played it. What a team has earned then stays, whoever joins, leaves or
// changes sides, and whatever mode comes next.
func (t *table) teamPoints() [maxTeams]int {
	gained := func(s *seat) int { return total(t.mode().gainsOf(s)) }
	played := func(s *seat) bool { _, tried := t.attemptOf(s); return tried }
	earned := t.byTeam(func(s *seat) (int, bool) { return gained(s), played(s) })
	// A word's writer gains without playing. That may raise a mean, and must not lower it.
	withWriter := t.byTeam(func(s *seat) (int, bool) { return gained(s), played(s) || gained(s) > 0 })
	for i := range earned {
		earned[i] = t.TeamPoints[i] + max(earned[i], withWriter[i])
	}
	return earned
}

func (t *table) teamPointsFromScores() [maxTeams]int {
	return t.byTeam(func(s *seat) (int, bool) { return s.Score, true })
}

// byTeam sums the points of the members who count, or where all play at once
// takes their rounded mean.
func (t *table) byTeam(pointsOf func(*seat) (points int, counts bool)) (earned [maxTeams]int) {
	if t.Settings.Teams == 0 || t.Round == nil {
		return earned
	}
	var members [maxTeams]int
	for _, s := range t.contestants() {
		if points, counts := pointsOf(s); counts && 0 < s.Team && s.Team <= maxTeams {
			earned[s.Team-1] += points
			members[s.Team-1]++
		}
	}
	for i, size := range members {
		if modes[t.Round.Mode].atOnce && size > 0 {
			earned[i] = int(math.Round(float64(earned[i]) / float64(size)))
		}
	}
	return earned
}
