package room

import (
	"math"
	"slices"
	"strconv"

	"hangmand/internal/wire"
)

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

func (t *table) dissolveTeams() {
	t.TeamTurns = [maxTeams]string{}
	for i := range t.Seats {
		t.Seats[i].Team = 0
	}
}

// setTeam moves the sender or, for the host, anyone.
func (e *edit) setTeam(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	target := sender
	if cmd.Player != "" && cmd.Player != sender.ID {
		refusal := e.checkHost(sender, cmd.Type)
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

// teamScores is nil without teams. Once a match is over it goes by the standings.
func (t *table) teamScores() map[string]int {
	if t.Settings.Teams == 0 {
		return nil
	}
	members, spec := t.Standings, t.spec()
	if members == nil {
		for s := range t.players() {
			members = append(members, s.standing())
		}
	}
	if t.Round != nil {
		spec = modes[t.Round.Mode]
	}
	scores := make(map[string]int, t.Settings.Teams)
	for team := 1; team <= t.Settings.Teams; team++ {
		score, size := 0, 0
		for _, member := range members {
			if member.Team == team {
				score, size = score+member.Score, size+1
			}
		}
		if spec.atOnce && size > 0 {
			score = int(math.Round(float64(score) / float64(size)))
		}
		scores[strconv.Itoa(team)] = score
	}
	return scores
}
