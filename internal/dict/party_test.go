package dict_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// A writtenParty is what the tests need to know of a party pack with written clues.
type writtenParty struct {
	least   int    // entries
	empty   string // words of three letters or more that carry no meaning
	endings string // taken off a word in this order
}

var writtenParties = map[string]writtenParty{
	"en": {2000, "THE AND FOR YOU YOUR NOT OUT ALL ONE", "S ING ED ER E"},
	"es": {1000, "LOS LAS DEL UNA UNO CON SIN POR PARA QUE COMO MAS", "S ANDO IENDO AR ER IR A E O"},
	"de": {1000, "DER DIE DAS DEN DEM DES EIN EINE EINEN EINEM UND MIT AUF AUS IST NICHT SICH", "S CHEN ER EN E"},
	"fr": {1000, "LES DES UNE AUX QUI QUE PAS EST SON SES SUR DANS POUR AVEC", "S ANT ER IR E"},
	"pt": {1000, "DOS DAS NOS NAS UMA COM SEM POR PARA QUE NAO COMO MAIS", "S ANDO ENDO AR ER IR A E O"},
}

func partyPack(t *testing.T, language string) *dict.Pack {
	t.Helper()
	pack, found := dict.Builtin().Pack(language + "-party")
	if !found {
		t.Fatalf("there is no pack %s-party", language)
	}
	return pack
}

func eachWrittenParty(t *testing.T, check func(*testing.T, *dict.Pack, writtenParty)) {
	t.Helper()
	for language, party := range writtenParties {
		t.Run(language, func(t *testing.T) { check(t, partyPack(t, language), party) })
	}
}

func categoryNames(pack *dict.Pack) (names []string) {
	for _, category := range pack.Categories(0) {
		names = append(names, category.Name)
	}
	return names
}

func TestPartyWordsFillManyCategoriesOfSimilarSize(t *testing.T) {
	translated := categoryNames(partyPack(t, "en"))
	eachWrittenParty(t, func(t *testing.T, pack *dict.Pack, party writtenParty) {
		var sizes []int
		total := 0
		for _, category := range pack.Categories(0) {
			sizes = append(sizes, len(category.Entries))
			total += len(category.Entries)
		}
		if total < party.least || total != len(pack.Words(0)) || len(sizes) < 20 {
			t.Fatalf("%d of %d words are in %d categories, want all of %d or more in 20 or more", total, len(pack.Words(0)), len(sizes), party.least)
		}
		if 4*slices.Max(sizes) > 5*slices.Min(sizes) {
			t.Errorf("the largest category is over a quarter larger than the smallest: %v", sizes)
		}
		if names := categoryNames(pack); !slices.Equal(names, translated) {
			t.Errorf("the categories are %q, want those that the page translates: %q", names, translated)
		}
	})
}

func TestPartyWordsAndCluesFitAPhone(t *testing.T) {
	eachWrittenParty(t, func(t *testing.T, pack *dict.Pack, _ writtenParty) {
		for _, e := range pack.Words(0) {
			if letters, cells := pack.Language.Letters(e.Word), lang.Length(e.Word); letters < 5 || cells > 30 {
				t.Errorf("%s has %d letters in %d cells, want at least 5 in at most 30", e.Word, letters, cells)
			}
			if length := lang.Length(e.Clue); length == 0 || length > 50 {
				t.Errorf("the clue of %s has %d characters, want 1 to 50", e.Word, length)
			}
		}
	})
}

func TestNoPartyWordOrClueComesTwiceInAnySpelling(t *testing.T) {
	eachWrittenParty(t, func(t *testing.T, pack *dict.Pack, _ writtenParty) {
		seen := map[string]string{}
		for _, e := range pack.Words(0) {
			for _, text := range []string{e.Word, e.Clue} {
				spelled := strings.TrimSuffix(pack.Language.Spell(text), "S")
				if other, found := seen[spelled]; found {
					t.Errorf("%q repeats %q", text, other)
				}
				seen[spelled] = text
			}
		}
	})
}

// stems returns the words of a text without their accents and endings, leaving out those that carry no meaning.
func (p writtenParty) stems(text string) []string {
	var stems []string
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		word = lang.English.Spell(word)
		if len(word) < 3 || slices.Contains(strings.Fields(p.empty), word) {
			continue
		}
		for ending := range strings.FieldsSeq(p.endings) {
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
	eachWrittenParty(t, func(t *testing.T, pack *dict.Pack, party writtenParty) {
		for _, e := range pack.Words(0) {
			for _, answer := range party.stems(e.Word) {
				for _, clue := range party.stems(e.Clue) {
					if holds(answer, clue) || holds(clue, answer) {
						t.Errorf("%s: %q has %s", e.Word, e.Clue, clue)
					}
				}
			}
		}
	})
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
