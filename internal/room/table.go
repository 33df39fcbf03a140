package room

import (
	"maps"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// table is all that is stored of a room. It is written on every guess, so its
// keys are short and its zeros are left out.
type table struct {
	Code     string        `json:"c"`
	Seq      int64         `json:"n,omitzero"`
	Quick    bool          `json:"q,omitzero"`
	Personal bool          `json:"pe,omitzero"` // one person's room of a day's word: see today.go
	Settings wire.Settings `json:"o"`
	Deck     deck          `json:"d"`

	Seats       []seat       `json:"s,omitempty"` // in turn order, which is the order of their ids
	Joins       int          `json:"j,omitzero"`  // seats ever given: an id is never used twice
	Host        string       `json:"h,omitzero"`
	Owner       string       `json:"ow,omitzero"`
	AbsentOwner *absentOwner `json:"ah,omitzero"`
	ListOwner   tokenHash    `json:"lo,omitzero"`  // who gave the own list, or was handed it
	VotesOut    []voteOut    `json:"vo,omitempty"` // replaced, never changed in place
	Kicked      []ban        `json:"k,omitempty"`
	Locked      bool         `json:"l,omitzero"`

	Watchers       map[string]int `json:"w,omitempty"` // by node
	WatchersMoved  bool           `json:"x,omitzero"`  // since the last update
	PassKey        string         `json:"y,omitzero"`  // signs the watchers' passes: see pass.go
	PassGeneration int            `json:"yg,omitzero"`
	OwnerNetwork   addressTag     `json:"on,omitzero"` // only while there is an audience

	Round      *round           `json:"r,omitzero"`
	LastMover  string           `json:"m,omitzero"`
	LastSetter string           `json:"t,omitzero"`
	Turns      int              `json:"tn,omitzero"` // rises whenever a move that is on its way would come too late
	TeamTurns  [maxTeams]string `json:"tt,omitzero"` // who had each team's latest turn
	match
	StartsAt int64 `json:"a,omitzero"`
	PausedAt int64 `json:"z,omitzero"` // by the host

	Class class   `json:"cl,omitzero"`
	Chat  chatLog `json:"cht,omitempty"`

	Unplayed   bool `json:"up,omitzero"` // see lifetime.go
	HasResults bool `json:"hr,omitzero"`
	// InlineResults were stored in the state, by format 1. They move out when the
	// next round ends, since only a commit can write results.
	InlineResults []result `json:"e,omitempty"`
}

// clone copies whatever an edit may change in place.
func (t *table) clone() table {
	c := *t
	c.Seats = slices.Clone(t.Seats)
	c.Kicked = slices.Clone(t.Kicked)
	c.Watchers = maps.Clone(t.Watchers)
	if t.Round != nil {
		c.Round = t.Round.clone()
	}
	return c
}

func (t *table) phase() wire.Phase {
	switch {
	case t.Round == nil:
		return wire.Lobby
	case t.Round.Outcome != "":
		return wire.Over
	case t.mode().choosing(t):
		return wire.Setting
	default:
		return wire.Playing
	}
}

func (t *table) inRound() bool { return t.Round != nil && t.Round.Outcome == "" }

func (t *table) hasOwnList() bool { return t.Settings.WordCount > 0 }

// paused reports whether play is held, by the host or by a teacher's absence.
func (t *table) paused() bool { return t.PausedAt != 0 || t.teacherAway() }

// teaches reports whether a seat leads the room instead of playing in it.
func (t *table) teaches(s *seat) bool { return t.Settings.Teacher && s.ID == t.Host }

func (t *table) teacherAway() bool {
	if !t.Settings.Teacher || t.spec().selfPaced {
		return false
	}
	teacher := t.seat(t.Host)
	return teacher == nil || !teacher.connected()
}

// running reports whether clocks and bots may go on: never for an empty room.
func (t *table) running() bool { return !t.paused() && t.count((*seat).isActivePerson) > 0 }

// roundNumber is 0 in the lobby.
func (t *table) roundNumber() int {
	if t.Round == nil {
		return 0
	}
	return t.Round.Number
}

// languageOf looks up a code that was checked when it was set or decoded.
func languageOf(code string) *lang.Language {
	language, _ := lang.Get(code)
	return language
}
