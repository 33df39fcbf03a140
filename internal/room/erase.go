package room

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// A group's results go with their member, and a class's marks with their pupil or their list.

// ErasesResults reports whether Apply would erase results for a command. Env.Results
// must then be exactly this state's, since a lesson's page holds other pupils' marks too.
func (s *State) ErasesResults(player string, cmd wire.Command) bool {
	t := &s.table
	sender := t.seat(player)
	if sender == nil || !t.Settings.Group || !t.HasResults {
		return false
	}
	switch cmd.Type {
	case wire.Leave:
		return sender.Days.Slot != 0
	case wire.Kick, wire.DropList:
		return t.checkPower(sender, cmd.Type) == nil
	}
	return false
}

// eraseStrayResults erases those that belong to no seat.
func (e *edit) eraseStrayResults() {
	if !e.Settings.Group {
		return
	}
	isGone := func(player string) bool { return e.seat(player) == nil }
	if r := e.Round; r != nil && r.Result != nil { // or the next spelling would store them again
		kept := *r.Result
		kept.Players = without(kept.Players, func(p playerResult) bool { return isGone(p.ID) })
		r.Result = &kept
	}
	for _, name := range slices.Sorted(maps.Keys(e.env.Results)) {
		switch _, part, _ := strings.Cut(name, "."); {
		case strings.HasPrefix(name, "d"): // a member's day
			var day dayPage
			if json.Unmarshal(e.env.Results[name], &day) == nil && day.Member != "" && isGone(day.Member) {
				e.shrinkPage(name, nil)
			}
		case !e.isClass():
		case strings.HasPrefix(part, "p"): // a pupil's homework
			if isGone(part) {
				e.shrinkPage(name, nil)
			}
		default: // one word of a lesson
			var marks map[string]json.RawMessage
			_ = json.Unmarshal(e.env.Results[name], &marks) // one that cannot be read stays as it is
			before := len(marks)
			if maps.DeleteFunc(marks, func(pupil string, _ json.RawMessage) bool { return isGone(pupil) }); len(marks) < before {
				e.shrinkPage(name, marks)
			}
		}
	}
}

// shrinkPage takes nil to erase it all: a store can replace a page, but not remove one.
func (e *edit) shrinkPage(name string, rest any) {
	e.change.Results = append(e.change.Results, Result{Name: name, Data: wire.Marshal(rest), Replaces: len(e.env.Results[name])})
}
