package dict_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"hangmand/internal/dict"
	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/room/rude"
)

func eachPack(t *testing.T, check func(*testing.T, *dict.Pack)) {
	t.Helper()
	for _, pack := range dict.Builtin().Packs() {
		t.Run(pack.ID, func(t *testing.T) { check(t, pack) })
	}
}

func TestEveryShippedWordCanBeWonWithTheKeysShown(t *testing.T) {
	eachPack(t, func(t *testing.T, pack *dict.Pack) {
		keys := slices.Concat(pack.Language.Keyboard...)
		for _, e := range pack.Words(0) {
			if err := pack.Language.Playable(e.Word); err != nil {
				t.Fatalf("%s: %v", e.Word, err)
			}
			g := game.New(pack.Language, e.Word, len(keys))
			for _, key := range keys {
				if next, hits, err := g.Guess(key); err == nil && hits > 0 {
					g = next
				}
			}
			if !g.Won() {
				t.Errorf("every key leaves %s as %v", e.Word, g.Mask())
			}
		}
	})
}

func TestNoShippedWordRepeats(t *testing.T) {
	eachPack(t, func(t *testing.T, pack *dict.Pack) {
		seen := map[string]bool{}
		for _, e := range pack.Words(0) {
			if seen[e.Word] {
				t.Errorf("%s comes twice", e.Word)
			}
			seen[e.Word] = true
		}
	})
}

func TestNothingShippedIsRude(t *testing.T) {
	eachPack(t, func(t *testing.T, pack *dict.Pack) {
		filter := rude.In(pack.Language.Code)
		for _, e := range pack.Words(0) {
			if filter.Found(e.Word) || filter.Found(e.Clue) {
				t.Errorf("%q is flagged", e)
			}
		}
	})
}

func TestNoClueGivesItsWordAway(t *testing.T) {
	parts := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	eachPack(t, func(t *testing.T, pack *dict.Pack) {
		for _, e := range pack.Words(0) {
			clue := parts(pack.Language.Clean(e.Clue))
			for _, part := range parts(e.Word) {
				telling := len(part) > 3 || part == e.Word // not the "and" or "of" in a phrase
				if telling && slices.ContainsFunc(clue, func(word string) bool { return strings.HasPrefix(word, part) }) {
					t.Errorf("%q has %s in its clue", e, part)
				}
			}
		}
	})
}

func TestPackSizes(t *testing.T) {
	shelf := dict.Builtin()
	least := map[string]int{"en-easy": 300, "en-medium": 1000, "en-hard": 1000}
	for _, l := range lang.All() {
		least[l.Code] = 400
	}
	least["en"] = 5000
	for id, n := range least {
		if pack, ok := shelf.Pack(id); !ok || len(pack.Words(0)) < n {
			t.Errorf("pack %s is missing or has fewer than %d words", id, n)
		}
	}

	themes := slices.DeleteFunc(slices.Clone(shelf.Packs()), func(p *dict.Pack) bool { return least[p.ID] > 0 })
	if len(themes) < 8 {
		t.Errorf("%d themed packs, want at least 8", len(themes))
	}
	for _, pack := range themes {
		words := pack.Words(0)
		if len(words) < 100 || slices.ContainsFunc(words, func(e dict.Entry) bool { return e.Clue == "" }) {
			t.Errorf("pack %s needs 100 words or more, each with a clue", pack.ID)
		}
	}
}

func TestEachLanguageOffersItsGeneralPackFirst(t *testing.T) {
	shelf := dict.Builtin()
	for _, l := range lang.All() {
		first := slices.IndexFunc(shelf.Packs(), func(p *dict.Pack) bool { return p.Language == l })
		if pack := shelf.Packs()[first]; pack != shelf.General(l.Code) || pack.Name == "" {
			t.Errorf("%s leads with %q, named %q", l.Code, pack.ID, pack.Name)
		}
	}
}
