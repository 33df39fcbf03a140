package room

import (
	"encoding/json"

	"hangmand/internal/wire"
)

// Rulebook is the page's copy of the rules that it states: web/app/net/rules.json.
func Rulebook() ([]byte, error) {
	return json.MarshalIndent(map[string]any{
		"party":           party,
		"lastCallSeconds": lastCallSeconds,
		"pictures":        pictureChoices,
		"listWords":       maxRounds,
		"wordLength":      wire.MaxWordLength,
		"points":          points,
		"settings":        wire.Declared,
	}, "", "  ")
}
