package room

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// HashList identifies an own list.
func HashList(list []wire.Entry) string {
	hash := sha256.New()
	for _, entry := range list {
		fmt.Fprintf(hash, "%q%q", entry.Word, entry.Clue)
		if entry.Category != "" { // a list with none keeps its hash from format 1
			fmt.Fprintf(hash, "/%q", entry.Category)
		}
		if len(entry.Also) > 0 {
			fmt.Fprintf(hash, "%q", entry.Also)
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func (e *edit) useList(entries []wire.Entry) *wire.Error {
	list, refusal := cleanList(languageOf(e.Settings.Language), entries)
	if refusal != nil {
		return refusal
	}
	if hash := HashList(list); hash != e.from.ListHash() {
		e.change.List, e.Deck = list, deck{Hash: hash, Seed: e.env.randomSeed()}
	}
	e.env.List = list
	e.Settings.Pack, e.Settings.WordCount = "", len(list)
	e.Settings.OtherForms = slices.ContainsFunc(list, func(entry wire.Entry) bool { return len(entry.Also) > 0 })
	return nil
}

// cleanList keeps the playable entries, each once, in their order.
func cleanList(language *lang.Language, entries []wire.Entry) ([]wire.Entry, *wire.Error) {
	if len(entries) > wire.MaxListEntries {
		return nil, wire.Refuse(wire.BadSettings, "A room's list has at most %d entries.", wire.MaxListEntries)
	}
	var list []wire.Entry
	seen := make(map[string]bool, len(entries))
	for i, entry := range entries {
		if len(entry.Clue) > wire.MaxTextBytes {
			return nil, wire.Refuse(wire.BadSettings, "The clue of entry %d takes more than %d bytes.", i+1, wire.MaxTextBytes).
				Because(wire.TextTooLong)
		}
		category, refusal := cleanText("A category", entry.Category, wire.MaxTitleLength)
		if refusal != nil {
			return nil, wire.Refuse(wire.BadSettings, "The category of entry %d has more than %d characters.", i+1, wire.MaxTitleLength).
				Because(wire.TextTooLong)
		}
		if len(entry.Also) > wire.MaxOtherForms {
			return nil, wire.Refuse(wire.BadSettings, "Entry %d has more than %d other forms.", i+1, wire.MaxOtherForms)
		}
		if len(entry.Word) > wire.MaxTextBytes {
			continue
		}
		if word := language.Clean(entry.Word); !seen[word] && language.Playable(word) == nil {
			seen[word] = true
			also := cleanForms(language, word, entry.Also)
			list = append(list, wire.Entry{Word: word, Clue: lang.CleanText(entry.Clue), Category: category, Also: also})
		}
	}
	if len(list) == 0 {
		return nil, wire.Refuse(wire.NoWords, "None of these words can be played in %s.", language.Name)
	}
	return list, nil
}

// cleanForms keeps the playable other forms of a word, each once.
func cleanForms(language *lang.Language, word string, forms []string) (kept []string) {
	for _, form := range forms {
		if len(form) > wire.MaxTextBytes {
			continue
		}
		if form = language.Clean(form); form != word && !slices.Contains(kept, form) && language.Playable(form) == nil {
			kept = append(kept, form)
		}
	}
	return kept
}
