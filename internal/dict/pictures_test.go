package dict_test

import (
	"slices"
	"testing"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

func TestEachLanguageHasAPackOfPictures(t *testing.T) {
	translated := partyPack(t, "en").Categories(0)
	for _, l := range lang.All() {
		id := l.Code + "-party"
		if _, written := writtenParties[l.Code]; written {
			id = l.Code + "-pictures"
		}
		pack, found := dict.Builtin().Pack(id)
		if !found || !pack.Pictures || len(pack.Words(0)) < 250 {
			t.Fatalf("%s is missing, or has fewer than 250 pictures", id)
		}
		seen := map[string]bool{}
		for _, e := range pack.Words(0) {
			first, _ := utf8.DecodeRuneInString(e.Clue)
			if lang.Length(e.Clue) != 1 || !unicode.Is(unicode.So, first) || seen[e.Clue] {
				t.Errorf("%s: the clue of %s is not a picture of its own: %q", id, e.Word, e.Clue)
			}
			seen[e.Clue] = true
			if !slices.ContainsFunc(translated, func(c dict.Category) bool { return c.Name == e.Category }) {
				t.Errorf("%s: the page has no name for the category %q of %s", id, e.Category, e.Word)
			}
		}
	}
}
