package lang

import (
	"maps"
	"strings"
	"unicode"
)

// English is the default language.
var English = languages[0]

const (
	latin  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	qwerty = "QWERTYUIOP ASDFGHJKL ZXCVBNM"
)

var languages = build([]definition{
	{code: "en", name: "English", alphabet: latin, keyboard: qwerty},
	{
		code: "es", name: "Español",
		alphabet: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", keyboard: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
	},
	{
		code: "fr", name: "Français",
		alphabet: latin, keyboard: "AZERTYUIOP QSDFGHJKLM WXCVBN",
	},
	{
		code: "de", name: "Deutsch",
		alphabet: latin + "ÄÖÜẞ", keyboard: "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMẞ",
		spellings: map[rune]string{'Ä': "AE", 'Ö': "OE", 'Ü': "UE"},
	},
	{code: "pt", name: "Português", alphabet: latin, keyboard: qwerty},
	{code: "it", name: "Italiano", alphabet: latin, keyboard: qwerty},
	{code: "nl", name: "Nederlands", alphabet: latin, keyboard: qwerty},
	{
		code: "sv", name: "Svenska",
		alphabet: latin + "ÅÄÖ", keyboard: "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM",
		folds:     map[rune]string{'Æ': "Ä", 'Ø': "Ö"},
		spellings: map[rune]string{'Æ': "Ä"},
	},
	{
		code: "pl", name: "Polski",
		alphabet: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", keyboard: qwerty + " ĄĆĘŁŃÓŚŹŻ",
	},
	{
		code: "tr", name: "Türkçe",
		alphabet: "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", keyboard: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
		folds:    map[rune]string{'Î': "İ"},
		capitals: turkishCapitals,
	},
	{
		// Ё has no key: most Russian text writes it as Е, so a guesser could not know which to try.
		code: "ru", name: "Русский",
		alphabet: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", keyboard: "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ",
	},
	{
		code: "el", name: "Ελληνικά",
		alphabet: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", keyboard: "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
		capitals: greekCapitals,
	},
	{
		code: "uk", name: "Українська",
		alphabet: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", keyboard: "ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮҐ",
	},
	// In Czech, Slovak and Hungarian a letter has a key if a dictionary gives it a section.
	{code: "cs", name: "Čeština", alphabet: "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ", keyboard: "QWERTZUIOPŠ ASDFGHJKLČŘ YXCVBNMŽ"},
	{code: "sk", name: "Slovenčina", alphabet: "AÄBCČDEFGHIJKLMNOÔPQRSŠTUVWXYZŽ", keyboard: "QWERTZUIOPÄ ASDFGHJKLÔ YXCVBNMŠČŽ"},
	{
		code: "hu", name: "Magyar",
		alphabet: "ABCDEFGHIJKLMNOÖPQRSTUÜVWXYZ", keyboard: "QWERTZUIOPÖ ASDFGHJKLÜ YXCVBNM",
		folds: map[rune]string{'Ő': "Ö", 'Ű': "Ü"},
	},
	{
		code: "ro", name: "Română",
		alphabet: "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", keyboard: "QWERTYUIOPĂÎ ASDFGHJKLȘȚ ZXCVBNMÂ",
		capitals: romanianCapitals,
	},
	{code: "bg", name: "Български", alphabet: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", keyboard: "ЯВЕРТЪУИОПШЩ АСДФГХЙКЛЮЧ ЗЬЦЖБНМ"},
	{
		code: "hr", name: "Hrvatski",
		alphabet: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ", keyboard: "QWERTZUIOPŠĐ ASDFGHJKLČĆŽ YXCVBNM",
		folds: map[rune]string{'Ð': "Đ"}, // the Icelandic letter, which looks the same
	},
	{
		code: "sl", name: "Slovenščina",
		alphabet: "ABCČDEFGHIJKLMNOPQRSŠTUVWXYZŽ", keyboard: "QWERTZUIOPŠ ASDFGHJKLČŽ YXCVBNM",
		folds: map[rune]string{'Ć': "Č"},
	},
	{
		code: "da", name: "Dansk",
		alphabet: latin + "ÆØÅ", keyboard: "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM",
		folds: danishFolds, spellings: danishSpellings,
	},
	{
		code: "nb", name: "Norsk bokmål",
		alphabet: latin + "ÆØÅ", keyboard: "QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM",
		folds: danishFolds, spellings: danishSpellings,
	},
	{
		code: "fi", name: "Suomi",
		alphabet: latin + "ÅÄÖ", keyboard: "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM",
		folds:     map[rune]string{'Æ': "Ä", 'Ø': "Ö"},
		spellings: map[rune]string{'Æ': "Ä"},
	},
	{code: "et", name: "Eesti", alphabet: "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY", keyboard: "QWERTYUIOPÜÕ ASDFGHJKLÖÄ ZXCVBNMŠŽ"},
	{code: "lt", name: "Lietuvių", alphabet: "AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ", keyboard: "ĄČĘĖĮŠŲŪŽ " + qwerty},
	{code: "ca", name: "Català", alphabet: latin, keyboard: qwerty, capitals: catalanCapitals},
	{code: "id", name: "Bahasa Indonesia", alphabet: latin, keyboard: qwerty},
	{
		// ة goes with ه, which is how it is often typed.
		code: "ar", name: "العربية",
		alphabet: "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", keyboard: "ضصثقفغعهخحج شسيبلاتنمك ظطذدزرو",
		folds: map[rune]string{
			'ء': "ا", 'ٱ': "ا", 'ة': "ه", 'ى': "ي",
			'پ': "ب", 'چ': "ج", 'ڤ': "ف", 'گ': "ك", // in borrowed words
		},
		capitals: arabicLetters,
	},
	{
		code: "he", name: "עברית",
		alphabet: "אבגדהוזחטיכלמנסעפצקרשת", keyboard: "קראטופ שדגכעיחל זסבהנמצת",
		folds:    map[rune]string{'ך': "כ", 'ם': "מ", 'ן': "נ", 'ף': "פ", 'ץ': "צ"},
		capitals: unpointed,
	},
	{
		code: "fa", name: "فارسی",
		alphabet: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", keyboard: "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطژزرذدپو",
		folds:    map[rune]string{'ء': "ا", 'ٱ': "ا", 'ة': "ه", 'ۀ': "ه", 'ئ': "ی"},
		capitals: persianLetters,
	},
})

// Latin letters that Unicode does not take apart into a base and an accent.
var (
	latinFolds = map[rune]string{
		'Æ': "A", 'Ð': "D", 'Đ': "D", 'Ħ': "H", 'Ł': "L", 'Ŀ': "L", 'Ŋ': "N", 'Ø': "O", 'Œ': "O", 'ẞ': "S", 'Þ': "T", 'Ŧ': "T",
	}
	latinSpellings = map[rune]string{'Æ': "AE", 'Œ': "OE", 'ẞ': "SS", 'Þ': "TH"}
)

// Danish and Norwegian share these.
var (
	danishFolds     = map[rune]string{'Ä': "Æ", 'Ö': "Ø"}
	danishSpellings = map[rune]string{'Ä': "AE", 'Ö': "OE", 'Ø': "OE", 'Å': "AA"}
)

// definition is a language as data. A letter that it does not mention folds to its base.
type definition struct {
	code, name string
	alphabet   string
	keyboard   string              // rows, parted by spaces, each from the left; at most 12 keys each, to fit a phone
	folds      map[rune]string     // letters that another key than their base reveals
	spellings  map[rune]string     // what a whole-word guess may write for a letter
	capitals   func(string) string // nil for the usual ones
}

func build(definitions []definition) []*Language {
	built := make([]*Language, len(definitions))
	for i, d := range definitions {
		l := &Language{
			Code:      d.code,
			Name:      d.name,
			alphabet:  strings.Split(d.alphabet, ""),
			keys:      map[rune]string{},
			spellings: map[rune]string{},
			capitals:  d.capitals,
		}
		first := []rune(d.alphabet)[0]
		l.RTL = unicode.In(first, unicode.Arabic, unicode.Hebrew)
		if l.capitals == nil {
			l.capitals = usualCapitals
		}
		for row := range strings.FieldsSeq(d.keyboard) {
			l.Keyboard = append(l.Keyboard, strings.Split(row, ""))
		}
		if unicode.Is(unicode.Latin, first) {
			maps.Copy(l.keys, latinFolds)
			maps.Copy(l.spellings, latinSpellings)
		}
		maps.Copy(l.keys, d.folds)
		maps.Copy(l.spellings, d.spellings)
		for _, letter := range d.alphabet {
			l.keys[letter] = string(letter)
		}
		for r := range l.asciiKeys {
			l.asciiKeys[r] = l.keys[rune(r)]
		}
		l.grammar = grammars[d.code].spelledIn(l)
		built[i] = l
	}
	return built
}
