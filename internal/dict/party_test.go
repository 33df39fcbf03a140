package dict_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

func partyPack(t *testing.T) *dict.Pack {
	t.Helper()
	pack, found := dict.Builtin().Pack("en-party")
	if !found {
		t.Fatal("there is no pack en-party")
	}
	return pack
}

func TestPartyWordsFillManyCategoriesOfSimilarSize(t *testing.T) {
	pack := partyPack(t)
	var sizes []int
	total := 0
	for _, category := range pack.Categories(0) {
		sizes = append(sizes, len(category.Entries))
		total += len(category.Entries)
	}
	if total < 2000 || total != len(pack.Words(0)) || len(sizes) < 20 {
		t.Fatalf("%d of %d words are in %d categories, want all of 2,000 or more in 20 or more", total, len(pack.Words(0)), len(sizes))
	}
	if 4*slices.Max(sizes) > 5*slices.Min(sizes) {
		t.Errorf("the largest category is over a quarter larger than the smallest: %v", sizes)
	}
}

func TestPartyWordsAndCluesFitAPhone(t *testing.T) {
	for _, e := range partyPack(t).Words(0) {
		if letters := lang.English.Letters(e.Word); letters < 5 || len(e.Word) > 30 {
			t.Errorf("%s has %d letters in %d cells, want at least 5 in at most 30", e.Word, letters, len(e.Word))
		}
		if e.Clue == "" || len(e.Clue) > 50 {
			t.Errorf("the clue of %s has %d characters, want 1 to 50", e.Word, len(e.Clue))
		}
	}
}

func TestNoPartyWordOrClueComesTwiceInAnySpelling(t *testing.T) {
	seen := map[string]string{}
	for _, e := range partyPack(t).Words(0) {
		for _, text := range []string{e.Word, e.Clue} {
			spelled := strings.TrimSuffix(lang.English.Spell(text), "S")
			if other, found := seen[spelled]; found {
				t.Errorf("%q repeats %q", text, other)
			}
			seen[spelled] = text
		}
	}
}

// stems returns the words of a text without their endings, leaving out those that carry no meaning.
func stems(text string) []string {
	const empty = "THE AND FOR YOU YOUR NOT OUT ALL ONE"
	var stems []string
	for _, word := range strings.FieldsFunc(lang.English.Clean(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) < 3 || slices.Contains(strings.Fields(empty), word) {
			continue
		}
		for _, ending := range []string{"S", "ING", "ED", "ER", "E"} {
			if stem := strings.TrimSuffix(word, ending); len(stem) >= 4 || ending == "S" && len(stem) == 3 {
				word = stem
			}
		}
		stems = append(stems, word)
	}
	return stems
}

// The halves of a compound count too: "snow" would give SNOWMAN away.
func TestNoPartyClueSharesAStemWithItsAnswer(t *testing.T) {
	holds := func(long, short string) bool {
		return long == short || len(short) >= 4 && (strings.HasPrefix(long, short) || strings.HasSuffix(long, short))
	}
	for _, e := range partyPack(t).Words(0) {
		for _, answer := range stems(e.Word) {
			for _, clue := range stems(e.Clue) {
				if holds(answer, clue) || holds(clue, answer) {
					t.Errorf("%s: %q has %s", e.Word, e.Clue, clue)
				}
			}
		}
	}
}

func TestCategoriesKeepToALength(t *testing.T) {
	pack := dict.NewPack("test", "Test", lang.English, []dict.Entry{
		{Word: "OTTER", Category: "Animals"}, {Word: "PIE", Category: "Food"}, {Word: "OWL", Category: "Animals"}, {Word: "LOOSE"},
	})
	for length, want := range map[int]string{0: "Animals OTTER OWL Food PIE", 3: "Food PIE Animals OWL", 5: "Animals OTTER", 4: ""} {
		var got []string
		for _, category := range pack.Categories(length) {
			got = append(got, category.Name)
			for _, e := range category.Entries {
				got = append(got, e.Word)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("length %d: got %v, want %s", length, got, want)
		}
	}
}

// A category shows in every round, so one on these packs would change rooms that asked for nothing new.
func TestOnlyPartyAndPicturePacksHaveCategories(t *testing.T) {
	for _, pack := range dict.Builtin().Packs() {
		if has := len(pack.Categories(0)) > 0; has != (strings.HasSuffix(pack.ID, "-party") || pack.Pictures) {
			t.Errorf("%s has categories: %t", pack.ID, has)
		}
	}
}
