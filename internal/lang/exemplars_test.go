package lang_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"hangmand/internal/lang"
)

func exemplars(t *testing.T) map[string]string {
	t.Helper()
	data, err := os.ReadFile("testdata/exemplars.txt")
	if err != nil {
		t.Fatal(err)
	}
	byCode := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if code, characters, found := strings.Cut(line, "\t"); found {
			byCode[code] = characters
		}
	}
	return byCode
}

func TestEachAlphabetAgreesWithCLDR(t *testing.T) {
	byCode := exemplars(t)
	for _, l := range lang.All() {
		// A language in Latin letters has all of A to Z, for borrowed words.
		needed := slices.Clone(lang.English.Alphabet())
		for _, r := range byCode[l.Code] {
			if !unicode.IsLetter(r) || r == 'ʼ' { // the Ukrainian apostrophe shows from the start
				continue
			}
			key, found := l.Key(string(r))
			if !found {
				t.Errorf("%s: no key reveals %c", l.Code, r)
			}
			needed = append(needed, key)
		}
		for _, key := range l.Alphabet() {
			if !slices.Contains(needed, key) {
				t.Errorf("%s: the key %s is not a letter of the language", l.Code, key)
			}
		}
		if byCode[l.Code] == "" {
			t.Errorf("%s is not in testdata/exemplars.txt", l.Code)
		}
	}
}

func TestOnlyArabicHebrewAndPersianRunFromTheRight(t *testing.T) {
	for _, l := range lang.All() {
		if l.RTL != slices.Contains([]string{"ar", "he", "fa"}, l.Code) {
			t.Errorf("%s: RTL is %t", l.Code, l.RTL)
		}
	}
}
