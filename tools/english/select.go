package main

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	//go:embed excluded.txt
	excludedList string
	//go:embed everyday.txt
	everydayList string
	//go:embed familiar.txt
	familiarList string
)

// familiarity is who can be expected to know a word.
type familiarity int

const (
	everyday familiarity = iota // a child
	common                      // anyone who reads: SCOWL's sizes 10 and 20
	familiar                    // most adults
)

// Small letters only, which leaves out names, abbreviations and possessives.
var plainWord = regexp.MustCompile(`^[a-z]{3,13}$`)

// selectWords takes the base words of SCOWL's two commonest sizes, less the
// excluded ones, and adds those that were picked from the next size.
func selectWords(scowl string) (map[string]familiarity, error) {
	commonest, err := readSizes(scowl, 10, 20)
	if err != nil {
		return nil, err
	}
	known, err := readSizes(scowl, 10, 20, 35)
	if err != nil {
		return nil, err
	}

	words := map[string]familiarity{}
	for word := range commonest {
		if !isInflected(word, known) {
			words[word] = common
		}
	}
	for _, word := range listed(excludedList) {
		delete(words, word)
	}
	for _, word := range listed(familiarList) {
		words[word] = familiar
		if commonest[word] {
			words[word] = common
		}
	}
	for _, word := range listed(everydayList) {
		words[word] = everyday
	}

	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(words)), func(word string) bool { return known[word] })
	if len(unknown) > 0 {
		return nil, fmt.Errorf("picked, but not in SCOWL up to size 35: %s", strings.Join(unknown, " "))
	}
	return words, nil
}

// readSizes returns the plain words of some of SCOWL's sizes, in American spelling.
func readSizes(scowl string, sizes ...int) (map[string]bool, error) {
	words := map[string]bool{}
	for _, size := range sizes {
		for _, spelling := range []string{"english", "american"} {
			data, err := os.ReadFile(filepath.Join(scowl, fmt.Sprintf("%s-words.%d", spelling, size)))
			if err != nil {
				return nil, fmt.Errorf("is the scowl package installed? %w", err)
			}
			for word := range strings.FieldsSeq(string(data)) {
				if plainWord.MatchString(word) {
					words[word] = true
				}
			}
		}
	}
	return words, nil
}

// listed returns the words of one of the lists, without its comments.
func listed(list string) []string {
	var words []string
	for line := range strings.Lines(list) {
		if !strings.HasPrefix(line, "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

// isInflected reports a known word with an ending: a plural, a tense, a
// comparison or an adverb. It errs towards yes, since the picks can bring a word back.
func isInflected(word string, known map[string]bool) bool {
	if stem, ok := strings.CutSuffix(word, "er"); ok && known[stem+"est"] {
		return true
	}
	return slices.ContainsFunc(stems(word), func(stem string) bool { return known[stem] })
}

// stems returns what a word might be a form of.
func stems(word string) []string {
	var found []string
	if stem, ok := strings.CutSuffix(word, "s"); ok && !strings.HasSuffix(stem, "s") {
		found = append(found, stem)
	}
	if stem, ok := strings.CutSuffix(word, "ier"); ok {
		found = append(found, stem+"y")
	}
	if stem, ok := strings.CutSuffix(word, "ly"); ok {
		found = append(found, stem+"le", strings.TrimSuffix(stem, "al")) // gently, basically
	}
	for _, ending := range []string{"es", "ed", "ing", "est", "ly"} {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || stem == "" {
			continue
		}
		found = append(found, stem, stem+"e")
		last := len(stem) - 1
		if stem[last] == 'i' {
			found = append(found, stem[:last]+"y") // carried
		} else if last > 0 && stem[last] == stem[last-1] {
			found = append(found, stem[:last]) // running
		}
	}
	return found
}
