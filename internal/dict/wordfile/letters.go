package wordfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// accented holds the capitals that a language writes, beyond those that have keys.
var accented = map[string]string{
	"es": "ÁÉÍÓÚÜ", "fr": "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ", "pt": "ÁÂÃÀÇÉÊÍÓÔÕÚÜ", "it": "ÀÈÉÌÍÒÓÙÚ", "nl": "ÁÄÉÈÊËÍÏÓÖÚÜ",
	"sv": "ÀÉ", "tr": "ÂÎÛ", "cs": "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ", "sk": "ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ", "hu": "ÁÉÍÓÖŐÚÜŰ", "ro": "ĂÂÎȘȚŞŢ",
	"da": "É", "nb": "ÀÉÓÒÔ", "fi": "ŠŽ", "ca": "ÀÇÉÈÍÏÓÒÚÜĿ·", "id": "É",
}

// foreignLetterTest returns a test for the characters that a language does not write. They can be
// played, since a key reveals its letter with any accent, but they may well come of a wrong encoding.
func foreignLetterTest(language *lang.Language, decoded bool) func(dict.Entry) bool {
	own := strings.Join(language.Alphabet(), "") + accented[language.Code] + "ªº"
	isForeign := func(r rune) bool {
		if r < utf8.RuneSelf || strings.ContainsRune(own, r) {
			return false
		}
		// A wrong encoding also turns letters into signs, as in "ksi¹¿ka".
		return unicode.Is(unicode.Latin, r) || decoded && !unicode.In(r, unicode.L, unicode.M, unicode.Pd, unicode.Pi, unicode.Pf)
	}
	return func(e dict.Entry) bool { return strings.ContainsFunc(strings.TrimLeft(e.Word, "¿¡"), isForeign) }
}
