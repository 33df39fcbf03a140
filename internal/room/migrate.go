package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"hangmand/internal/wire"
)

// This file is all that knows formats 1 and 2. Format 1 is format 2 with fewer
// fields, so one migration serves both.

// format2Settings gives each setting's name by the key that it was stored under.
var format2Settings = map[string]string{
	"m": "mode", "l": "language", "n": "length", "c": "chances", "t": "turnSeconds", "x": "maxPlayers", "u": "public",
	"w": "wrongWord", "h": "chat", "p": "pack", "k": "wordCount", "o": "inOrder", "r": "rounds", "g": "gentle",
	"f": "filter", "e": "teacher", "bz": "buzz", "ca": "clueAfter", "fi": "finale", "ns": "nextSeconds", "tm": "teams",
	"ct": "categories", "bl": "blind", "hv": "holdVote", "po": "playOnce", "dy": "daily", "ti": "title", "kh": "keepHost",
	"au": "audience", "vs": "voteSeconds", "sc": "seatsClosed", "cl": "clueLanguage", "of": "otherForms",
}

// format2ModeKeys are the fields of a mode's state, which stood among the round's.
var format2ModeKeys = []string{"k", "d", "v", "bl", "bk", "ln", "cw", "cp", "cb", "cn", "cf"}

// format2Pictures are the languages whose party pack was then their pictures.
var format2Pictures = []string{"de", "es", "fr", "pt"}

// format2 holds the fields that today's table lacks.
type format2 struct {
	AwaitsHost bool            `json:"mh"`
	Standings  []wire.Standing `json:"ms"`
	Seats      []struct {
		Gain int `json:"r"`
	} `json:"s"`
	Round struct {
		Finishers int    `json:"fn"` // of a race
		First     string `json:"fs"`
	} `json:"r"`
}

// migrate reads a room of format 1 or 2.
func migrate(data []byte) (t table, err error) {
	var old format2
	if err := json.Unmarshal(data, &old); err != nil {
		return t, err
	}
	if data, err = reshape(data); err != nil {
		return t, err
	}
	if _, err := t.decode(data); err != nil {
		return t, err
	}
	if err := t.validate(); err != nil {
		return t, err
	}
	if len(old.Seats) != len(t.Seats) || old.Round.Finishers < 0 || old.Round.Finishers > maxSeats {
		return t, errors.New("the seats are impossible")
	}
	if s := &t.Settings; s.Pack == s.Language+"-party" && slices.Contains(format2Pictures, s.Language) {
		s.Pack = s.Language + "-pictures"
	}
	t.PassKey = "" // early releases gave the key itself to every watcher, who could sign passes with it
	t.migrateOwner()
	if t.Round != nil {
		t.migrateRound(old)
		t.migrateMatch(old)
	}
	return t, nil
}

// reshape moves and drops keys until today's types can read the room.
func reshape(data []byte) ([]byte, error) {
	type object = map[string]json.RawMessage
	var room object
	var parts struct {
		Settings object   `json:"o"`
		Deck     object   `json:"d"`
		Seats    []object `json:"s"`
		Round    object   `json:"r"`
	}
	if err := errors.Join(json.Unmarshal(data, &room), json.Unmarshal(data, &parts)); err != nil {
		return nil, err
	}
	settings, modeState := object{}, object{}
	for key, value := range parts.Settings {
		settings[cmp.Or(format2Settings[key], key)] = value
	}
	for _, key := range format2ModeKeys {
		if value, found := parts.Round[key]; found {
			modeState[key] = value
			delete(parts.Round, key)
		}
	}
	for _, seat := range parts.Seats {
		delete(seat, "r")
	}
	delete(parts.Round, "fn")
	delete(parts.Round, "fs")
	delete(parts.Deck, "c")
	delete(room, "mh")
	for key, part := range map[string]any{"o": settings, "d": parts.Deck, "s": parts.Seats, "r": parts.Round, "ms": modeState} {
		room[key] = wire.Marshal(part)
	}
	return json.Marshal(room)
}

// migrateOwner follows a format in which Owner was only who was last handed the
// room, and empty for the first seat.
func (t *table) migrateOwner() {
	t.Owner = cmp.Or(t.Owner, seatID(1))
	if t.absence() == waits {
		t.Owner = t.Host
	}
	if t.hasOwnList() {
		t.ListOwner = t.ownerToken()
	}
	if t.Quick {
		t.Owner = ""
	} else if t.absence() == passesOn || t.seat(t.Owner) == nil {
		t.Owner = t.Host
	}
}

func (t *table) migrateRound(old format2) {
	r := t.Round
	r.Pack = t.Settings.Pack
	switch m := r.mode.(type) {
	case *race:
		r.Solvers = make([]string, old.Round.Finishers) // those who have left stay empty
		for player, l := range m.Lanes {
			if 0 < l.Place && l.Place <= len(r.Solvers) {
				r.Solvers[l.Place-1] = player
			}
		}
		if len(r.Solvers) > 0 {
			r.Solvers[0] = old.Round.First
		}
	case *challenge:
		m.Slots = min(m.Slots, maxSeats) // they went round after so many
		// The page gave every class the filter. Without it, the teacher was a friend who sent their own words.
		t.Settings.OpenMarks = t.Settings.Teacher && !t.Settings.Filter && t.hasOwnList()
		m.Private = t.Settings.Teacher && !t.Settings.OpenMarks
	}
	if !t.inRound() {
		r.Gains = map[string][]gain{}
	}
	for i := range t.Seats {
		s := &t.Seats[i]
		var gains []gain
		if earned := old.Seats[i].Gain; earned != 0 {
			gains = []gain{{Reason: wire.ForEarlier, Points: earned}}
		}
		if t.inRound() {
			s.Gains = gains
		} else if !t.teaches(s) {
			r.Gains[s.ID] = gains
		}
	}
}

// migrateMatch keeps the team scores that the room showed, which went by the
// members' whole scores, and by the standings once it had some.
func (t *table) migrateMatch(old format2) {
	scored := t.first(func(s *seat) bool { return s.Score > 0 }) != nil
	t.Begun = !old.AwaitsHost && (t.inRound() || scored || t.Played+t.Length > 0 || t.Settings.NextSeconds > 0)
	shown := *t
	if old.Standings != nil {
		shown.Seats, shown.Host = nil, ""
		for _, s := range old.Standings {
			shown.Seats = append(shown.Seats, seat{ID: s.ID, Score: s.Score, Team: s.Team})
		}
	}
	var thisRound [maxTeams]int
	if t.inRound() {
		thisRound = t.teamPoints()
	}
	for team, score := range shown.teamPointsFromScores() {
		t.TeamPoints[team] = score - thisRound[team]
	}
	if t.matchLength() > 0 && t.Played >= t.matchLength() && !t.inRound() {
		t.Podium = t.podiumNow()
		if old.Standings != nil {
			t.Podium.Standings = old.Standings
		}
	}
}
