package library_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/lang"
)

func TestTheDailyWordIsTheSameOnEveryNodeAndOnlyAStandInRepeatsWithinAYear(t *testing.T) {
	const firstDay, days, year = 20_000, 4000, 366
	here, there := library.New(dict.Builtin()), library.New(new(dict.Shelf))
	for _, language := range lang.All() {
		lastSeen, early := map[string]int{}, map[string]bool{}
		for day := firstDay; day < firstDay+days; day++ {
			entry := here.Daily(language.Code, day)
			if other := there.Daily(language.Code, day); !reflect.DeepEqual(other, entry) {
				t.Fatalf("%s, day %d: one node has %v, another %v", language.Code, day, entry, other)
			}
			if since := day - lastSeen[entry.Word]; since <= year {
				// A pack of pictures has no word to spare, so two stand in for its two festival words.
				if early[entry.Word] = true; language == lang.English || since < year/2 || len(early) > 2 {
					t.Fatalf("%s: %s came again after %d days", language.Code, entry.Word, since)
				}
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

func TestNoFestivalsWordComesOutOfSeason(t *testing.T) {
	const firstDay, days = 20_000, 60_000 // long enough for each word's turn to fall in every month
	december, october := []time.Month{time.December}, []time.Month{time.October}
	english := map[string][]time.Month{
		"CHRISTMAS TREE": december, "SANTA CLAUS": december, "ADVENT CALENDAR": december, "NEW YEAR'S EVE": december, "DREIDEL": december,
		"HALLOWEEN": october, "JACK-O'-LANTERN": october, "TRICK OR TREAT": october, "THANKSGIVING": {time.November},
		"VALENTINE": {time.February}, "EASTER BUNNY": {time.March, time.April}, "APRIL FOOL": {time.April},
	}
	words := library.New(dict.Builtin())
	for _, language := range lang.All() {
		seasons := map[string][]time.Month{"🎄": december, "🎅": december}
		if language == lang.English {
			seasons = english
		}
		seen := map[string]bool{}
		for day := firstDay; day < firstDay+days; day++ {
			entry, month := words.Daily(language.Code, day), time.Date(1970, 1, 1+day, 0, 0, 0, 0, time.UTC).Month()
			for _, text := range []string{entry.Word, entry.Clue} {
				if season := seasons[text]; season != nil {
					if seen[text] = true; !slices.Contains(season, month) {
						t.Fatalf("%s: %s came in %s", language.Code, entry.Word, month)
					}
				}
			}
		}
		if len(seen) != len(seasons) {
			t.Errorf("%s: only %v came in season", language.Code, seen)
		}
	}
}
