package wire

import (
	"encoding/json"
	"maps"
	"reflect"
)

// Merge is a JSON Merge Patch (RFC 7396) of a Room. It carries the sections in
// which a move changes one entry out of fifty.
type Merge struct {
	Progress   json.RawMessage `json:"progress,omitzero"`
	TeamScores json.RawMessage `json:"teamScores,omitzero"`
}

const null = "null" // in a merge patch, removes what it names

// diffEntries returns the merge patch of one section, or nil if it is unchanged.
func diffEntries[Entry any](before, after map[string]Entry) json.RawMessage {
	switch {
	case len(before) == 0 && len(after) == 0:
		return nil
	case len(after) == 0:
		return json.RawMessage(null)
	}
	changes := map[string]json.RawMessage{}
	for key := range before {
		if _, kept := after[key]; !kept {
			changes[key] = json.RawMessage(null)
		}
	}
	for key, entry := range after {
		if old, known := before[key]; !known {
			changes[key] = Marshal(entry)
		} else if !reflect.DeepEqual(old, entry) {
			changes[key] = replacing(Marshal(old), Marshal(entry))
		}
	}
	if len(changes) == 0 {
		return nil
	}
	return Marshal(changes)
}

// replacing returns an entry whole, with a null for each field that it has lost:
// a client merges objects, and would otherwise keep those.
func replacing(old, entry json.RawMessage) json.RawMessage {
	var oldFields, fields map[string]json.RawMessage
	if json.Unmarshal(old, &oldFields) != nil || json.Unmarshal(entry, &fields) != nil {
		return entry // not an object
	}
	for name := range oldFields {
		if fields[name] == nil {
			fields[name] = json.RawMessage(null)
		}
	}
	return Marshal(fields)
}

// mergeEntries applies a patch from diffEntries to a copy of its section. Since
// entries come whole, each simply takes the place of the old one.
func mergeEntries[Entry any](section map[string]Entry, patch json.RawMessage) map[string]Entry {
	var changes map[string]*Entry
	if patch == nil || json.Unmarshal(patch, &changes) != nil {
		return section
	}
	if changes == nil {
		return nil
	}
	merged := make(map[string]Entry, len(section))
	maps.Copy(merged, section)
	for key, entry := range changes {
		if entry == nil {
			delete(merged, key)
		} else {
			merged[key] = *entry
		}
	}
	return merged
}
