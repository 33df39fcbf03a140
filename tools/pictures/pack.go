package main

import (
	"cmp"
	_ "embed" // for pictures.txt
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hangmand/internal/lang"
	"hangmand/internal/room/rude"
	"hangmand/tools/internal/cldr"
)

//go:embed pictures.txt
var chosen string

const (
	dropped = "-"

	// A longer name is a description, and does not fit a phone.
	maxParts  = 3
	maxLength = 22
)

var aside = regexp.MustCompile(`\s*\(.*\)`)

// keyOf returns an emoji as CLDR lists it.
func keyOf(emoji string) string { return strings.ReplaceAll(emoji, "\ufe0f", "") }

func parseCorrections(text string) (map[string]string, error) {
	corrections := map[string]string{}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		emoji, word, _ := strings.Cut(line, "\t")
		if word = strings.TrimSpace(word); word == "" || lang.Length(emoji) != 1 || !strings.Contains(chosen, keyOf(emoji)) {
			return nil, fmt.Errorf("line %d of the corrections is not an emoji of pictures.txt, a tab and a word: %q", i+1, line)
		}
		corrections[keyOf(emoji)] = word
	}
	return corrections, nil
}

// packOf returns the lines of a pack, and a remark on each picture whose name would not do.
func packOf(language *lang.Language, annotations map[string]cldr.Annotation, corrections map[string]string) (body string, leftOut []string) {
	var out strings.Builder
	taken := map[string]bool{}
	for line := range strings.Lines(chosen) {
		if strings.HasPrefix(line, "## ") {
			out.WriteString(line)
		}
		if line[0] == '#' {
			continue
		}
		for picture := range strings.FieldsSeq(line) {
			emoji, wordy := strings.CutSuffix(picture, "*")
			word := lang.CleanText(cmp.Or(corrections[keyOf(emoji)], nameOf(annotations, keyOf(emoji), wordy)))
			if word == dropped {
				continue
			}
			if fault := faultOf(language, word, taken); fault != "" {
				leftOut = append(leftOut, fmt.Sprintf("%s %s (%s)", emoji, word, fault))
				continue
			}
			taken[language.Spell(word)] = true
			fmt.Fprintf(&out, "%s\t%s\n", word, emoji)
		}
	}
	return out.String(), leftOut
}

// nameOf returns CLDR's name for an emoji. Of a wordy one it takes the word that
// is a keyword of the fewest emoji: "fox", since "face" is a keyword of hundreds.
func nameOf(annotations map[string]cldr.Annotation, emoji string, wordy bool) string {
	annotation := annotations[emoji]
	name := aside.ReplaceAllString(strings.Join(annotation.Names, ""), "")
	parts := slices.DeleteFunc(strings.Fields(name), func(part string) bool { return !slices.Contains(annotation.Keywords, part) })
	if !wordy || len(parts) == 0 {
		return name
	}
	uses := map[string]int{}
	for _, other := range annotations {
		for _, keyword := range other.Keywords {
			uses[keyword]++
		}
	}
	const commonKeyword = 30
	if rarest := slices.MinFunc(parts, func(a, b string) int { return uses[a] - uses[b] }); uses[rarest] < commonKeyword {
		return rarest
	}
	return name
}

func faultOf(language *lang.Language, word string, taken map[string]bool) string {
	err := language.Playable(language.Clean(word))
	switch {
	case err != nil:
		return err.Error()
	case len(strings.Fields(word)) > maxParts || lang.Length(language.Clean(word)) > maxLength:
		return "too long"
	case strings.ContainsAny(word, `0123456789,/"«»„“`):
		return "not a plain name"
	case taken[language.Spell(word)]:
		return "another picture has this name"
	case rude.In(language.Code).Found(language.Clean(word)):
		return "the rude filter flags it"
	}
	return ""
}
