package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// match is the progress through a fixed number of rounds. What its fields point
// to is replaced, never changed in place.
type match struct {
	Begun  bool `json:"mb,omitzero"`
	Played int  `json:"p,omitzero"`
	// Length is set where the words decide the number of rounds, and Settings.Rounds does not.
	Length int `json:"ml,omitzero"`
	// Replay and Missed are places in the own list, from 1: the words of a match
	// of missed words, and those that were missed in this one.
	Replay []int `json:"mr,omitempty"`
	Missed []int `json:"mm,omitempty"`

	HasWritten bool `json:"mw,omitzero"` // it deals the players' own words
	Added      int  `json:"mx,omitzero"` // the rounds beyond Settings.Rounds that those take

	TeamPoints [maxTeams]int `json:"mt,omitzero"` // from the rounds that are over
	Awards     []wire.Award  `json:"ma,omitempty"`
	Past       []pastRound   `json:"md,omitempty"`
	Podium     *podium       `json:"mp,omitzero"`  // once it is over
	NewWords   bool          `json:"mn,omitzero"`  // were chosen after that
	Rematch    []string      `json:"mq,omitempty"` // who has asked for one
}

// podium is how a match ended. It is a copy, so that the winner stays the winner
// whoever leaves or joins, and however the settings and the teams change.
type podium struct {
	Length     int             `json:"l"`
	Standings  []wire.Standing `json:"s,omitempty"`
	TeamScores map[string]int  `json:"t,omitempty"`
}

// matchLength is 0 for an endless game.
func (t *table) matchLength() int { return cmp.Or(t.Length, t.Settings.Rounds+t.Added) }

func (t *table) matchOver() bool { return t.Podium != nil }

func (t *table) betweenMatches() bool { return !t.Begun || t.matchOver() }

func (t *table) isFinale() bool { return t.Settings.Finale && t.Played == t.matchLength()-1 }

func (t *table) resetMatch() {
	t.match = match{}
	for i := range t.Seats {
		t.Seats[i].Score = 0
	}
}

// beginMatch starts from no points. If replay names places in the own list, the
// match is of those words.
func (e *edit) beginMatch(replay []int) {
	e.resetMatch()
	e.Begun = true
	switch {
	case len(replay) > 0:
		e.Replay, e.Length = replay, len(replay)
	case e.Settings.PlayOnce && e.hasOwnList():
		size := e.pool(e.env, e.Settings.Length).Size
		e.Length = min(size, maxRounds)
		if e.Length == size {
			e.Deck.skipToNextPass(size)
		}
	}
	e.takeWritten()
}

// countRound counts the round that has just ended, and ends the match with its last.
func (t *table) countRound() {
	if t.matchLength() == 0 {
		return
	}
	if t.Played++; t.Played < t.matchLength() {
		return
	}
	t.Podium = t.podiumNow()
	// A group's table is a rivalry, which nobody leads by playing alone or against bots.
	if t.mode().hidesMarks() || t.Settings.Group && t.Podium.people() < 2 {
		return
	}
	for _, winner := range t.Podium.winners() {
		if s := t.seat(winner.ID); s != nil {
			s.Wins++
		}
	}
}

func (t *table) podiumNow() *podium {
	p := &podium{Length: t.matchLength(), TeamScores: t.teamScores()}
	for _, s := range t.contestants() {
		p.Standings = append(p.Standings, wire.Standing{
			ID: s.ID, Name: s.Name, Score: s.Score, Team: s.Team, Avatar: s.Avatar, Bot: s.Bot, Crowd: s.Audience,
		})
	}
	slices.SortStableFunc(p.Standings, func(a, b wire.Standing) int { return cmp.Compare(b.Score, a.Score) })
	return p
}

func (p *podium) people() int {
	return len(without(p.Standings, func(s wire.Standing) bool { return s.Bot != "" || s.Crowd }))
}

// winners are all who share the best score, or whose team does. Nobody wins with none.
func (p *podium) winners() []wire.Standing {
	scoreOf := func(s wire.Standing) int {
		if p.TeamScores != nil {
			return p.TeamScores[teamKey(s.Team)]
		}
		return s.Score
	}
	best := 1
	for _, s := range p.Standings {
		best = max(best, scoreOf(s))
	}
	return without(p.Standings, func(s wire.Standing) bool { return scoreOf(s) < best })
}

// askRematch lets a guest tell the host that they would play again.
func (e *edit) askRematch(asker *seat, _ wire.Command) (wire.Event, *wire.Error) {
	switch {
	case !e.matchOver():
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "The match is not over.")
	case slices.Contains(e.Rematch, asker.ID):
		return noEvent, nil
	}
	e.Rematch = append(slices.Clip(e.Rematch), asker.ID)
	return asker.event(wire.RematchAsked), nil
}

// missedByMany says which words are worth playing again. In a class of thirty
// somebody misses nearly every word, so it takes a quarter of those who tried.
func missedByMany(missed, tried int) bool { return missed > 0 && 4*missed >= tried }

func (t *table) noteMissed(place int) { t.Missed = append(slices.Clip(t.Missed), place) }

func (t *table) matchView() wire.Match {
	view := wire.Match{Played: t.Played, Fresh: !t.Begun, NewWords: t.NewWords, TakesWords: t.takesWords()}
	if t.Length > 0 || t.Added > 0 {
		view.Length = t.matchLength()
	}
	if !t.matchOver() {
		return view
	}
	view.Over, view.Length, view.Missed = true, t.Podium.Length, len(t.Missed)
	view.Standings, view.Awards = slices.Clone(t.Podium.Standings), slices.Clone(t.Awards)
	view.Rematch = append([]string(nil), t.Rematch...)
	for _, past := range t.Past {
		view.Words = append(view.Words, wire.PlayedWord{Round: past.Number, Word: past.Word})
	}
	return view
}
