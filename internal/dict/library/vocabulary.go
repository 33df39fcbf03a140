package library

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/bot/solver"
	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// A vocabulary is the words that a bot or a debrief takes a board to be hiding.
type vocabulary struct {
	name     string
	language *lang.Language
	index    *solver.Index
}

// newVocabulary indexes the words of some packs, each once. A pack that is nil,
// or in another language, is passed over.
func newVocabulary(language *lang.Language, packs ...*dict.Pack) vocabulary {
	var names, words []string
	seen := map[string]bool{}
	for _, pack := range packs {
		if pack == nil || pack.Language != language {
			continue
		}
		names = append(names, pack.Name)
		for _, entry := range pack.Words(0) {
			if !seen[entry.Word] {
				seen[entry.Word], words = true, append(words, entry.Word)
			}
		}
	}
	return vocabulary{cmp.Or(strings.Join(names, " + "), language.Name), language, solver.NewIndex(language, slices.Values(words))}
}
