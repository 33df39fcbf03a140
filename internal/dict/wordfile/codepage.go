package wordfile

import (
	"bytes"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// codePages holds what Windows saves in for the languages that Windows-1252 cannot spell.
var codePages = map[string]*charmap.Charmap{
	"pl": charmap.Windows1250, "cs": charmap.Windows1250, "sk": charmap.Windows1250, "hu": charmap.Windows1250,
	"ro": charmap.Windows1250, "hr": charmap.Windows1250, "sl": charmap.Windows1250,
	"ru": charmap.Windows1251, "uk": charmap.Windows1251, "bg": charmap.Windows1251,
	"el": charmap.Windows1253, "tr": charmap.Windows1254, "he": charmap.Windows1255,
	"ar": charmap.Windows1256, "fa": charmap.Windows1256, "et": charmap.Windows1257, "lt": charmap.Windows1257,
}

// chooseCodePage returns the given language's own page. Otherwise it tries every language,
// since the clues may be in another than the words: the right page gives pairs of letters
// that the language has. Windows-1252 is by far the commonest, so another must do much better.
func chooseCodePage(data []byte, given string) *charmap.Charmap {
	const fewestPairs = 4
	if page := codePages[given]; page != nil {
		return page
	}
	sample := legacySample(data)
	best, most, western := charmap.Windows1252, 0, 0
	for _, language := range lang.All() {
		if page := codePages[language.Code]; page == nil {
			western = max(western, countPairs(sample, charmap.Windows1252, language))
		} else if pairs := countPairs(sample, page, language); pairs > most {
			best, most = page, pairs
		}
	}
	if most < fewestPairs || most*2 <= western*3 {
		return charmap.Windows1252
	}
	return best
}

// legacySample returns the first words that are not UTF-8.
func legacySample(data []byte) []byte {
	var sample []byte
	for word := range bytes.FieldsSeq(data) {
		if !utf8.Valid(word) {
			sample = append(append(sample, ' '), word[:min(len(word), sampleBytes)]...)
		}
		if len(sample) >= sampleBytes {
			break
		}
	}
	return append(sample, ' ')
}

// countPairs counts the pairs around bytes beyond ASCII that the language's words have.
func countPairs(sample []byte, page *charmap.Charmap, language *lang.Language) int {
	known, count := letterPairs()[language], 0
	letters := make([]rune, len(sample))
	for i, b := range sample {
		letters[i] = ' '
		if r := page.DecodeByte(b); unicode.IsLetter(r) {
			letters[i], _ = utf8.DecodeRuneInString(language.Clean(string(r)))
		}
		if i > 0 && max(sample[i-1], b) >= utf8.RuneSelf && known[[2]rune{letters[i-1], letters[i]}] {
			count++
		}
	}
	return count
}

// letterPairs holds the pairs of capitals in each language's general pack. A space is a word's edge.
var letterPairs = sync.OnceValue(func() map[*lang.Language]map[[2]rune]bool {
	all := map[*lang.Language]map[[2]rune]bool{}
	for _, language := range lang.All() {
		pairs := map[[2]rune]bool{}
		for _, entry := range dict.Builtin().General(language.Code).Words(0) {
			last := ' '
			for _, r := range entry.Word + " " {
				pairs[[2]rune{last, r}], last = true, r
			}
		}
		all[language] = pairs
	}
	return all
})
