package room_test

import (
	"bytes"
	"encoding/json"

	"hangmand/internal/wire"
)

// checkMerged compares the sections that change by merge with what any client of
// RFC 7396 would make of them. wire.Room.Apply takes a short cut, and could hide a
// patch that only it reads rightly.
func (a *auditor) checkMerged(view *wire.Room) {
	a.t.Helper()
	if a.merged == nil {
		return // there has been no merge
	}
	if got, want := toJSON(a.merged), toJSON(mergedSectionsOf(view)); !bytes.Equal(got, want) {
		a.t.Fatalf("a welcome has\n%s\nbut the merges gave\n%s", want, got)
	}
}

func mergedSectionsOf(view *wire.Room) any {
	return mergePatch(nil, toJSON(struct {
		Progress   map[string]wire.Progress `json:"progress,omitempty"`
		TeamScores map[string]int           `json:"teamScores,omitempty"`
	}{view.Progress, view.TeamScores}))
}

// mergePatch is RFC 7396.
func mergePatch(target any, patch json.RawMessage) any {
	var members map[string]json.RawMessage
	if json.Unmarshal(patch, &members) != nil {
		return patch // not an object, so it replaces the target
	}
	object, isObject := target.(map[string]any)
	if !isObject {
		object = map[string]any{}
	}
	for name, member := range members {
		if string(member) == "null" {
			delete(object, name)
		} else {
			object[name] = mergePatch(object[name], member)
		}
	}
	return object
}
