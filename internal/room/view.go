package room

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"

	"hangmand/internal/wire"
)

// View is the room as everyone in it sees it. Only its Keyboard is shared, and
// must not be changed.
func (s *State) View() *wire.Room { return s.table.view() }

// Board is what only this player may see, or nil.
func (s *State) Board(string, Env) *wire.Board { return nil }

// view is built up from what is public, so a field that is added to the table
// stays secret until it is named here.
func (t *table) view() *wire.Room {
	view := &wire.Room{
		Code:     t.Code,
		Quick:    t.Quick,
		Host:     t.Host,
		Phase:    t.phase(),
		Settings: wire.Settings(t.Settings),
		Players:  make([]wire.Player, len(t.Seats)),
		Keyboard: languageOf(t.Settings.Language).Keyboard,
		Scores:   make(map[string]int, len(t.Seats)),
		Match:    wire.Match{Played: t.Played, Over: t.matchOver()},
		StartsAt: t.StartsAt,
		Paused:   t.paused(),
		Locked:   t.Locked,
		Kicked:   make([]wire.Player, len(t.Kicked)),
	}
	for _, watchers := range t.Watchers {
		view.Watchers += watchers
	}
	for i := range t.Seats {
		s := &t.Seats[i]
		view.Players[i] = wire.Player{ID: s.ID, Name: s.Name, Connected: s.connected(), Idle: s.Idle, Bot: s.Bot}
		view.Scores[s.ID] = s.Score
	}
	for i, banned := range t.Kicked {
		view.Kicked[i] = wire.Player{ID: banned.ID, Name: banned.Name}
	}
	if t.Round != nil {
		view.Round = t.Round.view(t.deadline())
	}
	return view
}

func (r *round) view(deadline int64) *wire.Round {
	board := r.game()
	view := &wire.Round{
		Number:      r.Number,
		Mode:        r.Mode,
		Mask:        board.Mask(),
		Used:        append([]string{}, r.Used...),
		Wrong:       board.Wrong(),
		Chances:     r.Chances,
		FullChances: r.FullChances,
		Turn:        r.Turn,
		Deadline:    deadline,
		Commitment:  r.commitment(),
		Clue:        r.Clue,
		Stocks:      maps.Clone(r.Stocks),
		Setter:      r.Setter,
		Votes:       r.tallies(),
	}
	if r.Outcome != "" {
		view.Outcome, view.Winner, view.Skipped = r.Outcome, r.Winner, r.Skipped
		view.Word, view.Salt = r.Word, r.Salt
	}
	return view
}

func (r *round) commitment() string {
	if r.Salt == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(r.Salt + ":" + r.Word))
	return hex.EncodeToString(sum[:])
}
