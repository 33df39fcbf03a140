package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// CleanText tidies free text such as a clue: NFC, no control or invisible
// characters, single spaces and none at the ends. It keeps the case.
func CleanText(text string) string {
	if isTidy(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	last, gap := ' ', false
	for i, r := range text {
		switch {
		case unicode.IsSpace(r):
			last, gap = ' ', out.Len() > 0
		case !isInvisible(r) || shapes(last, r) || isKeycap(last, text[i:]):
			if gap {
				out.WriteByte(' ')
			}
			out.WriteRune(r)
			gap = false
			if !isInvisible(r) {
				last = r
			}
		}
	}
	return norm.NFC.String(out.String())
}

// Length counts the characters of a text as a reader sees them.
func Length(text string) int {
	if isSimple(text) {
		return utf8.RuneCountInString(text)
	}
	return uniseg.GraphemeClusterCount(text)
}

// isTidy reports cheaply, for most words, that CleanText has nothing to do.
func isTidy(text string) bool {
	return isSimple(text) && strings.Trim(text, " ") == text && !strings.Contains(text, "  ")
}

// isSimple reports that each rune is a visible character of its own, already in
// NFC: printable ASCII, or an everyday letter of one of our scripts.
func isSimple(text string) bool {
	for _, r := range text {
		simple := ' ' <= r && r <= '~' || 'À' <= r && r <= 'ſ' || 'Έ' <= r && r <= 'ώ' || 'Ѐ' <= r && r <= 'џ' ||
			'Ș' <= r && r <= 'ț' || isBareRTL(r)
		if !simple {
			return false
		}
	}
	return true
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille ||
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// shapes reports that an invisible rune changes how the character before it is
// drawn, as it does in emoji, in Persian and in the scripts of India.
func shapes(before, invisible rune) bool {
	const firstTag, lastTag = '\U000E0020', '\U000E007F'
	if before == '🏴' && firstTag <= invisible && invisible <= lastTag {
		return true
	}
	if !unicode.In(invisible, unicode.Join_Control, unicode.Variation_Selector) {
		return false
	}
	if strings.ContainsRune(textLikeEmoji, before) {
		return unicode.Is(unicode.Variation_Selector, invisible)
	}
	if unicode.In(before, unicode.L, unicode.M) {
		return !unicode.In(before, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Inherited, unicode.Common)
	}
	// Emoji that are newer than Go's tables are not symbols yet, but all lie in these blocks.
	const firstEmoji, lastEmoji = '\U0001F000', '\U0001FAFF'
	return before > unicode.MaxLatin1 && unicode.IsSymbol(before) || firstEmoji <= before && before <= lastEmoji
}

// textLikeEmoji are everyday signs and letters, until U+FE0F makes emoji of them.
const textLikeEmoji = "©®‼⁉ℹ〰〽"

// isKeycap reports that the text after a character draws it as a key, as in 1️⃣.
func isKeycap(before rune, rest string) bool {
	return strings.ContainsRune("#*0123456789", before) && strings.HasPrefix(rest, "\uFE0F\u20E3")
}

// splitLigatures undoes the ligatures that text copied from a PDF is full of.
// The Dutch Ĳ is among them: it is typed, and so guessed, as I and J.
// So are the Croatian digraphs.
var splitLigatures = strings.NewReplacer(
	"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st", "ĳ", "ij", "Ĳ", "IJ",
	"Ǆ", "DŽ", "ǅ", "Dž", "ǆ", "dž", "Ǉ", "LJ", "ǈ", "Lj", "ǉ", "lj", "Ǌ", "NJ", "ǋ", "Nj", "ǌ", "nj",
).Replace

// plainForm maps a typographer's form of a character to the one on a keyboard.
func plainForm(r rune) rune {
	switch r {
	case '’', '‘', 'ʼ', 'ʻ', '´', '′':
		return '\''
	case '‐', '‑':
		return '-'
	}
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}
