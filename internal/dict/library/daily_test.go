package library_test

import (
	"reflect"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/lang"
)

func TestTheDailyWordIsTheSameOnEveryNodeAndRepeatsWithinNoYear(t *testing.T) {
	const firstDay, days, year = 20_000, 4000, 366
	here, there := library.New(dict.Builtin()), library.New(new(dict.Shelf))
	for _, language := range lang.All() {
		lastSeen := map[string]int{}
		for day := firstDay; day < firstDay+days; day++ {
			entry := here.Daily(language.Code, day)
			if other := there.Daily(language.Code, day); !reflect.DeepEqual(other, entry) {
				t.Fatalf("%s, day %d: one node has %v, another %v", language.Code, day, entry, other)
			}
			if since := day - lastSeen[entry.Word]; since <= year {
				t.Fatalf("%s: %s came again after %d days", language.Code, entry.Word, since)
			}
			if language.Letters(entry.Word) < 3 || entry.Clue == "" {
				t.Fatalf("%s: %v is too short, or has no clue", language.Code, entry)
			}
			lastSeen[entry.Word] = day
		}
	}
}

// Nodes of two releases serve side by side during an upgrade, and must deal the same word.
func TestTheDailyWordIsThatOfEarlierReleases(t *testing.T) {
	words := library.New(dict.Builtin())
	want := map[string]string{"en": "CHIMNEY", "es": "FUEGOS ARTIFICIALES", "de": "SCHLITTSCHUH", "fr": "FEU D'ARTIFICE", "pt": "PATINS DE GELO", "it": "TRAMONTO"}
	for language, word := range want {
		if got := words.Daily(language, 20_000).Word; got != word {
			t.Errorf("%s: got %s, want %s", language, got, word)
		}
	}
}
