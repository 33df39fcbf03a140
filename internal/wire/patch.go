package wire

import (
	"maps"
	"reflect"
)

// Patch holds the sections of a Room that changed, whole; the others are nil.
type Patch struct {
	Host     *string        `json:"host,omitzero"`
	Owner    *string        `json:"owner,omitzero"`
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
	Members  []Member       `json:"members,omitzero"`
	Lists    []List         `json:"lists,omitzero"`
	Lesson   *int           `json:"lesson,omitzero"`
}

// inRoom gives, for each field of Patch, the index of its namesake in Room.
// Diff and Apply go by this table, so neither can forget a field.
var inRoom = func() (indexes []int) {
	for field := range reflect.TypeFor[Patch]().Fields() {
		section, _ := reflect.TypeFor[Room]().FieldByName(field.Name)
		indexes = append(indexes, section.Index[0])
	}
	return indexes
}()

// Diff returns what turns one view into the next. The result shares memory with
// after, whose patched slices and maps must not be nil even when they are empty.
func Diff(before, after *Room) (Patch, Merge) {
	var patch Patch
	from, to, changes := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem(), reflect.ValueOf(&patch).Elem()
	for i, section := range inRoom {
		value := to.Field(section)
		if equal(from.Field(section), value) {
			continue
		}
		if value.Type() != changes.Field(i).Type() {
			value = value.Addr()
		}
		changes.Field(i).Set(value)
	}
	return patch, Merge{
		Progress:   diffEntries(before.Progress, after.Progress),
		TeamScores: diffEntries(before.TeamScores, after.TeamScores),
	}
}

// equal compares two sections. It spares the slow DeepEqual those that most events
// leave alone, or that a guess is sure to change.
func equal(before, after reflect.Value) bool {
	switch before.Kind() {
	case reflect.String, reflect.Bool, reflect.Int, reflect.Int64:
		return before.Equal(after)
	}
	switch before, after := before.Addr().Interface(), after.Addr().Interface(); section := before.(type) {
	case *map[string]int:
		return maps.Equal(*section, *after.(*map[string]int))
	case **Round:
		from, to := *section, *after.(**Round)
		guessed := from != nil && to != nil && len(from.Used) != len(to.Used)
		return !guessed && reflect.DeepEqual(from, to)
	default:
		return reflect.DeepEqual(before, after)
	}
}

// Apply brings a view up to date with one event. It replaces sections and never
// changes one in place, so a shallow copy of the Room keeps the old view.
func (r *Room) Apply(patch Patch, merge Merge) {
	room, changes := reflect.ValueOf(r).Elem(), reflect.ValueOf(patch)
	for i, section := range inRoom {
		value := changes.Field(i)
		if value.IsNil() {
			continue
		}
		if value.Type() != room.Field(section).Type() {
			value = value.Elem()
		}
		room.Field(section).Set(value)
	}
	r.Progress = mergeEntries(r.Progress, merge.Progress)
	r.TeamScores = mergeEntries(r.TeamScores, merge.TeamScores)
}
