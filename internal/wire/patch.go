package wire

import (
	"maps"
	"slices"
)

// Patch holds the sections of a Room that changed, whole; the others are nil.
type Patch struct {
	Host     *string        `json:"host,omitzero"`
	Phase    *Phase         `json:"phase,omitzero"`
	Watchers *int           `json:"watchers,omitzero"`
	Settings *Settings      `json:"settings,omitzero"`
	Players  []Player       `json:"players,omitzero"`
	Keyboard [][]string     `json:"keyboard,omitzero"`
	Scores   map[string]int `json:"scores,omitzero"`
	Round    *Round         `json:"round,omitzero"`
	Match    *Match         `json:"match,omitzero"`
	StartsAt *int64         `json:"startsAt,omitzero"`
	Paused   *bool          `json:"paused,omitzero"`
	Locked   *bool          `json:"locked,omitzero"`
	Kicked   []Player       `json:"kicked,omitzero"`
}

// Diff returns the patch that turns one view into the next. The slices and
// maps of after must not be nil, even when they are empty.
func Diff(before, after *Room) Patch {
	patch := Patch{
		Host:     ifChanged(before.Host, after.Host),
		Phase:    ifChanged(before.Phase, after.Phase),
		Watchers: ifChanged(before.Watchers, after.Watchers),
		Settings: ifChanged(before.Settings, after.Settings),
		Match:    ifChanged(before.Match, after.Match),
		StartsAt: ifChanged(before.StartsAt, after.StartsAt),
		Paused:   ifChanged(before.Paused, after.Paused),
		Locked:   ifChanged(before.Locked, after.Locked),
	}
	if !slices.Equal(before.Players, after.Players) {
		patch.Players = after.Players
	}
	if before.Settings.Language != after.Settings.Language {
		patch.Keyboard = after.Keyboard
	}
	if !maps.Equal(before.Scores, after.Scores) {
		patch.Scores = after.Scores
	}
	if !before.Round.equal(after.Round) {
		patch.Round = after.Round
	}
	if !slices.Equal(before.Kicked, after.Kicked) {
		patch.Kicked = after.Kicked
	}
	return patch
}

// Apply is what Object.assign(room, patch) is to a browser.
func (r *Room) Apply(patch Patch) {
	assign(&r.Host, patch.Host)
	assign(&r.Phase, patch.Phase)
	assign(&r.Watchers, patch.Watchers)
	assign(&r.Settings, patch.Settings)
	assign(&r.Match, patch.Match)
	assign(&r.StartsAt, patch.StartsAt)
	assign(&r.Paused, patch.Paused)
	assign(&r.Locked, patch.Locked)
	if patch.Players != nil {
		r.Players = patch.Players
	}
	if patch.Keyboard != nil {
		r.Keyboard = patch.Keyboard
	}
	if patch.Scores != nil {
		r.Scores = patch.Scores
	}
	if patch.Round != nil {
		r.Round = patch.Round
	}
	if patch.Kicked != nil {
		r.Kicked = patch.Kicked
	}
}

func (r *Round) equal(o *Round) bool {
	if r == nil || o == nil {
		return r == o
	}
	return r.Number == o.Number && r.Mode == o.Mode && r.Turn == o.Turn && r.Deadline == o.Deadline &&
		r.Chances == o.Chances && r.FullChances == o.FullChances &&
		r.Commitment == o.Commitment && r.Clue == o.Clue && r.Setter == o.Setter &&
		r.Outcome == o.Outcome && r.Word == o.Word && r.Salt == o.Salt &&
		r.Winner == o.Winner && r.Skipped == o.Skipped &&
		slices.Equal(r.Mask, o.Mask) && slices.Equal(r.Used, o.Used) && slices.Equal(r.Wrong, o.Wrong) &&
		maps.Equal(r.Stocks, o.Stocks) &&
		slices.EqualFunc(r.Votes, o.Votes, func(a, b Tally) bool {
			return a.Letter == b.Letter && slices.Equal(a.Players, b.Players)
		})
}

func ifChanged[T comparable](before, after T) *T {
	if before == after {
		return nil
	}
	return new(after)
}

func assign[T any](section, changed *T) {
	if changed != nil {
		*section = *changed
	}
}
