package room

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"hangmand/internal/wire"
)

// View is the room as everyone in it sees it. Only its Keyboard is shared, and
// must not be changed.
func (s *State) View() *wire.Room { return s.table.view(&wire.Room{}) }

// view is built up from what is public, so a field that is added to the table
// stays secret until it is named here. It shares the players and the scores of
// the last view if those still hold, which spares building and comparing them.
func (t *table) view(last *wire.Room) *wire.Room {
	live := t.liveSeats()
	view := &wire.Room{
		Code:     t.Code,
		Quick:    t.Quick,
		Host:     t.Host,
		Owner:    t.Owner,
		Phase:    t.phase(),
		Settings: t.Settings,
		Players:  t.playersView(live, last.Players),
		Keyboard: languageOf(t.Settings.Language).Keyboard,
		Scores:   scoresView(live, last.Scores),
		Match:    t.matchView(),
		StartsAt: t.StartsAt,
		Paused:   t.paused(),
		Locked:   t.Locked,
		Kicked:   make([]wire.Player, len(t.Kicked)),

		TeamScores: t.teamScores(),
	}
	for _, watchers := range t.Watchers {
		view.Watchers += watchers
	}
	for i, banned := range t.Kicked {
		view.Kicked[i] = wire.Player{ID: banned.ID, Name: banned.Name}
	}
	if t.Round != nil {
		view.Round = t.roundView()
		t.mode().show(t, view)
	}
	if t.mode().hidesMarks() {
		hideMarks(view)
	}
	t.showGroup(view)
	return view
}

func (t *table) playersView(seats []seat, last []wire.Player) []wire.Player {
	unchanged := last != nil && len(last) == len(seats)
	for i := 0; unchanged && i < len(last); i++ {
		unchanged = last[i] == t.playerView(&seats[i])
	}
	if unchanged {
		return last
	}
	players := make([]wire.Player, len(seats))
	for i := range players {
		players[i] = t.playerView(&seats[i])
	}
	return players
}

func (t *table) playerView(s *seat) wire.Player {
	player := wire.Player{
		ID: s.ID, Name: s.Name, Connected: s.connected(), Idle: s.Idle, Bot: s.Bot, Crowd: s.Audience, Team: s.Team, Avatar: s.Avatar, Wins: s.Wins,
		// In a match it would tell whose word has just been dealt.
		Wrote: s.hasWritten() && t.takesWords(),
	}
	if len(t.VotesOut) > 0 {
		player.VotesOut, _ = t.countVotesOut(s)
	}
	return player
}

func scoresView(seats []seat, last map[string]int) map[string]int {
	unchanged := last != nil && len(last) == len(seats)
	for i := 0; unchanged && i < len(seats); i++ {
		score, listed := last[seats[i].ID]
		unchanged = listed && score == seats[i].Score
	}
	if unchanged {
		return last
	}
	scores := make(map[string]int, len(seats))
	for i := range seats {
		scores[seats[i].ID] = seats[i].Score
	}
	return scores
}

// hideMarks leaves a view with its shape, and with nothing that says how anybody did.
func hideMarks(view *wire.Room) {
	view.Scores, view.TeamScores = map[string]int{}, nil
	for _, player := range view.Players {
		view.Scores[player.ID] = 0
	}
	for player := range view.Round.Points {
		view.Round.Points[player], view.Round.Gains[player] = 0, []wire.Gain{}
	}
	for i := range view.Match.Standings {
		view.Match.Standings[i].Score = 0
	}
	slices.SortFunc(view.Match.Standings, func(a, b wire.Standing) int { return compareIDs(a.ID, b.ID) })
}

func (t *table) roundView() *wire.Round {
	r, board := t.Round, t.Round.game()
	view := &wire.Round{
		Number:      r.Number,
		Mode:        r.Mode,
		Mask:        board.Mask(),
		Used:        append([]string{}, r.Used...),
		Wrong:       board.Wrong(),
		Chances:     r.Chances,
		FullChances: r.FullChances,
		Turn:        r.Turn,
		Deadline:    t.deadline(),
		Commitment:  r.commitment(),
		Category:    r.Category,
		TurnNumber:  t.Turns,
		Moves:       t.moves(),
		Written:     r.Writer != "",
		Double:      r.Double,
	}
	t.showBuzzing(view)
	if r.ClueIn == 0 || r.Outcome != "" {
		view.Clue = r.Clue
	}
	if r.Outcome != "" {
		view.Outcome, view.Winner, view.Skipped = r.Outcome, r.Winner, r.Skipped
		view.Word, view.Salt = r.Word, r.Salt
		r.showGains(view)
		if view.Written {
			view.Writer = &wire.Writer{ID: r.Chooser, Name: r.Writer}
		}
	}
	return view
}

// moves says who may do what, so that no client has to know the modes' rules.
func (t *table) moves() wire.Moves {
	moves := wire.Moves{}
	paused := t.paused() && t.inRound()
	for i := range t.Seats {
		s := &t.Seats[i]
		if t.inRound() && t.Round.Word != "" && t.mayPeek(s) {
			moves[wire.Peek] = append(moves[wire.Peek], s.ID)
		}
		for _, move := range t.movesOf(s) {
			if !paused || move.Class() == wire.Asking {
				moves[move] = append(moves[move], s.ID)
			}
		}
	}
	return moves
}

func (t *table) movesOf(s *seat) []wire.CommandType {
	switch {
	case t.takesLetters() && t.plays(s):
		return t.mode().moves(t, s)
	case t.inLastCall() && t.hasTry(s):
		return []wire.CommandType{wire.Solve}
	case t.Round.hasYetToSpell(s):
		return []wire.CommandType{wire.Spell}
	}
	return nil
}

func (r *round) commitment() string {
	if r.Salt == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(r.Salt + ":" + r.Word))
	return hex.EncodeToString(sum[:])
}
