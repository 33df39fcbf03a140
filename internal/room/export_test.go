package room

import (
	"encoding/json"
	"maps"
	"slices"

	"hangmand/internal/wire"
)

// Rulebook is the page's copy of the rules that it states: web/app/net/rules.json.
func Rulebook() ([]byte, error) {
	var writtenIn []wire.Mode
	for _, mode := range slices.Sorted(maps.Keys(modes)) {
		if modes[mode].takesWritten {
			writtenIn = append(writtenIn, mode)
		}
	}
	return json.MarshalIndent(map[string]any{
		"party":           party,
		"lastCallSeconds": lastCallSeconds,
		"pictures":        pictureChoices,
		"listWords":       maxRounds,
		"wordLength":      wire.MaxWordLength,
		"writtenIn":       writtenIn,
		"points":          points,
		"settings":        wire.Declared,
	}, "", "  ")
}
