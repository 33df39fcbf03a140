package wordfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxWordBytes = 512 // a longer cell is no word in any form
	maxParts     = 8
	formMarks    = ",;/،؛" // the last two are Arabic's and Persian's
)

var (
	// A note beside a word: its gender, its part of speech, or how it is said.
	note = regexp.MustCompile(`(?:\s+(?:[mfnv]|adj|adv|pl)\.)?(?:\s+\([^()]*\))?$|\s*\[[^\[\]]*\]|\s*\{[^{}]*\}|\s+/[^/ ][^/]*/$`)
	// A part that may be left out, as in "accident(ally)" or "(to) run".
	optional = regexp.MustCompile(`\(-?([^()]*)\)`)
	// A German verb, marked where it comes apart: "ein/kaufen".
	separableVerb = regexp.MustCompile(`(?i)(^|\s)(ab|an|auf|aus|bei|dar|durch|ein|fern|fest|fort|frei|heim|her|heraus|herein|hin|hinaus|hoch|kennen|los|mit|nach|statt|teil|über|um|unter|vor|vorbei|weg|weiter|wieder|zu|zurück|zusammen)[/|·](\p{Ll}{2,}(?:en|ln|rn)|tun|sein)\b`)
	// A noun of either gender, as in "el/la estudiante".
	twoArticles = regexp.MustCompile(`^(\p{Ll}{1,3})/(\p{Ll}{1,3})( \pL+)$`)
)

// formsOf returns the form of a word that is played, and the others that solve it too.
func formsOf(text string, hasClue bool) (first string, others []string) {
	if len(text) > maxWordBytes || !strings.ContainsAny(text, formMarks+"([{|·.") {
		return text, nil
	}
	text = separableVerb.ReplaceAllString(text, "$1$2$3")
	var forms []string
	for _, part := range alternatives(withoutNotes(text), hasClue) {
		part = withoutNotes(part)
		if len(forms) > 0 && isEnding(forms[0], part) {
			part = withEnding(forms[0], part)
		}
		short, long := optional.ReplaceAllString(part, ""), optional.ReplaceAllString(part, "$1")
		forms = append(forms, strings.TrimSpace(short), long)
	}
	if !strings.ContainsFunc(forms[0], unicode.IsLetter) {
		return text, nil
	}
	return forms[0], forms[1:]
}

func withoutNotes(text string) string { return strings.TrimSpace(note.ReplaceAllString(text, "")) }

// alternatives cuts "big/large" or "colour, color" apart, but not "AC/DC" or "no pain, no gain".
func alternatives(text string, hasClue bool) []string {
	outside := optional.ReplaceAllStringFunc(text, func(inside string) string { return strings.Repeat(" ", len(inside)) })
	at := strings.IndexAny(outside, formMarks)
	if at < 0 {
		return []string{text}
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	mark := text[at : at+size]
	if m := twoArticles.FindStringSubmatch(text); m != nil && hasClue {
		return []string{m[1] + m[3], m[2] + m[3]}
	}
	if strings.Count(text, mark) != strings.Count(outside, mark) {
		return []string{text}
	}
	parts := strings.SplitN(text, mark, maxParts)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	first := withoutNotes(parts[0])
	isAlternative := func(other string) bool {
		other = withoutNotes(other)
		switch {
		case mark == "/" && (strings.Contains(text, " / ") || isEnding(first, other)):
			return true
		case strings.HasPrefix(other, "-") || isSpelledLike(first, other):
			return true
		case mark == "/":
			return min(len(first), len(other)) > 2 && strings.Count(first, " ") == strings.Count(other, " ") && strings.Count(first, " ") < 2
		}
		// Beside a clue, "big, large" is two answers. A title such as "Hello, Dolly" has capitals.
		return hasClue && (!hasCapital(other) && isOneWord(first) && isOneWord(other) || isPlural(first, other))
	}
	if slices.Contains(parts, "") || slices.ContainsFunc(parts[1:], func(other string) bool { return !isAlternative(other) }) {
		return []string{text}
	}
	return parts
}

func isOneWord(text string) bool { return !isPhrase(strings.TrimPrefix(text, "to ")) }

// isPlural reports the second half of "das Haus, die Häuser" or "das Jubiläum, Jubiläen".
func isPlural(first, other string) bool {
	article, noun, _ := strings.Cut(first, " ")
	before, plural, hasArticle := strings.Cut(other, " ")
	if !hasArticle {
		plural = before
	}
	return !hasCapital(article) && hasCapital(noun) && !isPhrase(noun) && !isPhrase(plural) && strings.HasPrefix(plural, noun[:1])
}

// isSpelledLike reports two different spellings of a word, which may have an article before it.
// They start with the same letter, and most of the longer one is in the other too.
func isSpelledLike(first, other string) bool {
	aWords, bWords := strings.Fields(strings.ToLower(first)), strings.Fields(strings.ToLower(other))
	if len(aWords) != len(bWords) || len(aWords) == 0 || len(aWords) > 2 {
		return false
	}
	a, b := []rune(aWords[len(aWords)-1]), []rune(bWords[len(bWords)-1])
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start > 0 && (start+end)*5 >= max(len(a), len(b))*3 && !slices.Equal(a, b)
}

// isEnding reports the second half of "Hund, -e" or "amigo/a".
func isEnding(first, other string) bool {
	return strings.HasPrefix(other, "-") || utf8.RuneCountInString(other) <= 2 && utf8.RuneCountInString(first) >= 4 && !hasCapital(other)
}

// withEnding adds an ending to a word. One vowel takes the place of another.
func withEnding(word, ending string) string {
	const vowels = "aeiouy"
	ending = strings.TrimPrefix(ending, "-")
	// A longer ending starts again from a letter of the word, as in "acteur, -trice". A German noun's does not.
	if len(ending) >= 3 && !hasCapital(word) {
		letter, _ := utf8.DecodeRuneInString(ending)
		if at := strings.LastIndex(word, string(letter)); at > 0 && at >= len(word)-len(ending) && word[at:] != string(letter) {
			return word[:at] + ending
		}
	}
	if ending != "" && strings.Contains(vowels, ending[:1]) && strings.LastIndexAny(word, vowels) == len(word)-1 && word != "" {
		word = word[:len(word)-1]
	}
	return word + ending
}
