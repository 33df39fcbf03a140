package lang_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/lang"
)

func get(t *testing.T, code string) *lang.Language {
	t.Helper()
	l, ok := lang.Get(code)
	if !ok {
		t.Fatalf("no language %q", code)
	}
	return l
}

func TestEachKeyboardIsItsAlphabetAndFitsAPhone(t *testing.T) {
	for _, l := range lang.All() {
		keys := slices.Concat(l.Keyboard...)
		if !slices.Equal(slices.Sorted(slices.Values(keys)), slices.Sorted(slices.Values(l.Alphabet()))) {
			t.Errorf("%s: keyboard %v, alphabet %v", l.Code, keys, l.Alphabet())
		}
		if slices.ContainsFunc(l.Keyboard, func(row []string) bool { return len(row) > 12 }) {
			t.Errorf("%s: a row has more than 12 keys", l.Code)
		}
		for _, key := range keys {
			if got, _ := l.Key(key); got != key {
				t.Errorf("%s: key %s stands for %q", l.Code, key, got)
			}
		}
	}
}

func TestWordsAsNativePlayersExpectThem(t *testing.T) {
	// In keys, "." is a cell that shows from the start.
	for _, c := range []struct{ language, typed, shown, keys string }{
		{"en", "naïve café", "NAÏVE CAFÉ", "NAIVE.CAFE"},
		{"en", "cœur", "CŒUR", "COUR"},
		{"en", "Straße", "STRAẞE", "STRASE"},
		{"en", "Łódź phở", "ŁÓDŹ PHỞ", "LODZ.PHO"},
		{"en", "rock ’n’\u00a0 ro\u00adll", "ROCK 'N' ROLL", "ROCK..N..ROLL"},
		{"en", "R2‑D2", "R2-D2", "R..D."},
		{"en", "ﬁsh ｏｋ", "FISH OK", "FISH.OK"},
		{"en", "q\u0303a 👩‍🚀", "Q\u0303A 👩‍🚀", "QA.."},
		{"es", "¿pingüino o n\u0303andú?", "¿PINGÜINO O ÑANDÚ?", ".PINGUINO.O.ÑANDU."},
		{"es", "1º año", "1º AÑO", "...AÑO"},
		{"fr", "l’œuf d’été", "L'ŒUF D'ÉTÉ", "L.OUF.D.ETE"},
		{"de", "Größe Café", "GRÖẞE CAFÉ", "GRÖẞE.CAFE"},
		{"pt", "coração", "CORAÇÃO", "CORACAO"},
		{"it", "città", "CITTÀ", "CITTA"},
		{"nl", "ĳsbeer zeeën", "IJSBEER ZEEËN", "IJSBEER.ZEEEN"},
		{"sv", "räksmörgås idé øl", "RÄKSMÖRGÅS IDÉ ØL", "RÄKSMÖRGÅS.IDE.ÖL"},
		{"pl", "żółć", "ŻÓŁĆ", "ŻÓŁĆ"},
		{"tr", "ışık iğne", "IŞIK İĞNE", "IŞIK.İĞNE"},
		{"tr", "kâğıt millî", "KÂĞIT MİLLÎ", "KAĞIT.MİLLİ"},
		{"ru", "ёлка йод", "ЁЛКА ЙОД", "ЕЛКА.ЙОД"},
		{"ru", "мо\u0301ре", "МО\u0301РЕ", "МОРЕ"},
		{"el", "ήλιος", "ΗΛΙΟΣ", "ΗΛΙΟΣ"},
		{"el", "\u0301 να \u0301 το", "ΝΑ ΤΟ", "ΝΑ.ΤΟ"},
		{"el", "τσάι πρωτεΐνη είναι", "ΤΣΑΪ ΠΡΩΤΕΪΝΗ ΕΙΝΑΙ", "ΤΣΑΙ.ΠΡΩΤΕΙΝΗ.ΕΙΝΑΙ"},
		{"uk", "мʼяч п’ять ґанок їжак", "М'ЯЧ П'ЯТЬ ҐАНОК ЇЖАК", "М.ЯЧ.П.ЯТЬ.ҐАНОК.ЇЖАК"},
		{"bg", "ѝ ъгъл йод", "Ѝ ЪГЪЛ ЙОД", "И.ЪГЪЛ.ЙОД"},
		{"cs", "kůň chřest věž", "KŮŇ CHŘEST VĚŽ", "KUN.CHŘEST.VEŽ"},
		{"sk", "kôň päť ľad", "KÔŇ PÄŤ ĽAD", "KÔN.PÄT.LAD"},
		{"hu", "szőlő tűz kút", "SZŐLŐ TŰZ KÚT", "SZÖLÖ.TÜZ.KUT"},
		{"ro", "ţară şi pâine în oraș", "ȚARĂ ȘI PÂINE ÎN ORAȘ", "ȚARĂ.ȘI.PÂINE.ÎN.ORAȘ"},
		{"hr", "ǆep ǉiǉan đak ćuk", "DŽEP LJILJAN ĐAK ĆUK", "DŽEP.LJILJAN.ĐAK.ĆUK"},
		{"sl", "žaba ćevap", "ŽABA ĆEVAP", "ŽABA.ČEVAP"},
		{"da", "blåbær idé öl", "BLÅBÆR IDÉ ÖL", "BLÅBÆR.IDE.ØL"},
		{"nb", "fôr søt", "FÔR SØT", "FOR.SØT"},
		{"fi", "šakki yö", "ŠAKKI YÖ", "SAKKI.YÖ"},
		{"et", "õun šokolaad", "ÕUN ŠOKOLAAD", "ÕUN.ŠOKOLAAD"},
		{"lt", "ąžuolas eglė", "ĄŽUOLAS EGLĖ", "ĄŽUOLAS.EGLĖ"},
		{"ca", "goril·la coŀlegi braç", "GORIL·LA COL·LEGI BRAÇ", "GORIL.LA.COL.LEGI.BRAC"},
		{"id", "kupu-kupu", "KUPU-KUPU", "KUPU.KUPU"},
		{"ar", "مَدْرَسَةٌ", "مدرسة", "مدرسه"},
		{"ar", "أسد إبرة آلة لؤلؤ ذئب ماء مقهى", "أسد إبرة آلة لؤلؤ ذئب ماء مقهى", "اسد.ابره.اله.لولو.ذيب.ماا.مقهي"},
		{"ar", "کبـــیر", "كبير", "كبير"},
		{"ar", "\ufeb3\ufefc\ufee1", "سلام", "سلام"},
		{"he", "שָׁלוֹם", "שלום", "שלומ"},
		{"he", "ג׳ירפה מלך", "ג׳ירפה מלך", "ג.ירפה.מלכ"},
		{"fa", "كيك آب", "کیک آب", "کیک.اب"},
		{"fa", "لاک\u200c\u200cپشت", "لاک\u200cپشت", "لاکپشت"},
	} {
		l := get(t, c.language)
		word := l.Clean(c.typed)
		if err := l.Playable(word); word != c.shown || err != nil {
			t.Errorf("%s %q: shown as %q (%v), want %q", c.language, c.typed, word, err, c.shown)
		}
		var keys strings.Builder
		for _, cell := range l.Cells(word) {
			keys.WriteString(cmp.Or(cell.Key, "."))
		}
		if keys.String() != c.keys || l.Letters(word) != lang.Length(strings.ReplaceAll(c.keys, ".", "")) {
			t.Errorf("%s %q: keys %s for %d letters, want %s", c.language, c.typed, &keys, l.Letters(word), c.keys)
		}
	}
}

func TestKey(t *testing.T) {
	for _, c := range []struct{ language, guess, key string }{
		{"en", "e", "E"}, {"en", " é ", "E"}, {"en", "e\u0301", "E"}, {"en", "ñ", "N"},
		{"es", "ñ", "Ñ"}, {"de", "ß", "ẞ"}, {"tr", "i", "İ"}, {"tr", "ı", "I"}, {"ru", "ё", "Е"}, {"el", "ς", "Σ"}, {"el", "ΐ", "Ι"},
		{"en", "", ""}, {"en", "ab", ""}, {"en", "7", ""}, {"en", "_", ""}, {"en", "🙂", ""}, {"en", "ж", ""}, {"ru", "a", ""}, {"en", "\xff", ""},
	} {
		if key, ok := get(t, c.language).Key(c.guess); key != c.key || ok != (c.key != "") {
			t.Errorf("%s: Key(%q) = %q, %v; want %q", c.language, c.guess, key, ok, c.key)
		}
	}
}

func TestSame(t *testing.T) {
	for _, c := range []struct {
		language, a, b string
		same           bool
	}{
		{"en", "Ice-cream!", "icecream", true}, {"en", "cafe", "CAFÉ", true}, {"en", "r2d2", "R2-D2", true},
		{"de", "STRASSE", "Straße", true}, {"de", "Aepfel", "Äpfel", true}, {"fr", "COEUR", "cœur", true},
		{"ru", "елка", "ЁЛКА", true}, {"el", "ήλιος", "ΗΛΙΟΣ", true}, {"sv", "æg", "ÄG", true},
		{"tr", "kitap", "KİTAP", true}, {"tr", "KITAP", "KİTAP", true}, {"tr", "KİTAP", "KİTAP", true}, {"tr", "Inek", "İNEK", true},
		{"tr", "KIRMIZI BIBER", "KIRMIZI BİBER", true}, {"tr", "kıtap", "KİTAP", false}, {"tr", "KİZ", "KIZ", false},
		{"da", "blaabaer", "BLÅBÆR", true}, {"ca", "gorilla", "GORIL·LA", true}, {"uk", "мяч", "М'ЯЧ", true}, {"ro", "ţară", "ȚARĂ", true},
		{"ar", "ابره", "إِبْرَة", true}, {"he", "שלומ", "שָׁלוֹם", true}, {"fa", "لاك پشت", "لاک\u200cپشت", true},
		{"uk", "ганок", "ҐАНОК", false}, {"fa", "کل", "گل", false},
		{"en", "rd", "R2-D2", false}, {"en", "catж", "CAT", false}, {"de", "Apfel", "Äpfel", false},
		{"fr", "cour", "cœur", false}, {"es", "ano", "año", false}, {"tr", "sik", "sık", false},
	} {
		if got := get(t, c.language).Same(c.a, c.b); got != c.same {
			t.Errorf("%s: Same(%q, %q) = %v", c.language, c.a, c.b, got)
		}
	}
}

func TestPlayable(t *testing.T) {
	for word, want := range map[string]lang.Problem{
		"OX":                                 "",
		strings.Repeat("É", 60):              "",
		strings.Repeat("A", 61):              lang.TooLong,
		"AB" + strings.Repeat("\u0336", 300): lang.TooLong,
		"A":                                  lang.TooShort,
		"12-3":                               lang.NoLetters,
		"A_B":                                lang.BadCharacter,
		"AB_\u0301":                          lang.BadCharacter,
		"CAF\uFFFD":                          lang.BadCharacter,
		"\u0301AB":                           lang.BadCharacter,
		"CОW":                                lang.WrongAlphabet, // its О is Cyrillic
		"猫CAT":                               lang.UnsupportedScript,
	} {
		var got lang.Problem
		if err, ok := errors.AsType[*lang.Error](lang.English.Playable(word)); ok {
			got = err.Code
		}
		if got != want {
			t.Errorf("Playable(%.20q) = %q, want %q", word, got, want)
		}
	}
}

func TestCleanText(t *testing.T) {
	for text, want := range map[string]string{
		"  Two\t\n words ":         "Two words",
		"cafe\u200b\u0301":         "café",
		"a\x1b\u202eb\u200d\u3164": "ab",
		"\u2800 \ufeff":            "",
		"👩‍👩‍👧 ❤️‍🔥":               "👩‍👩‍👧 ❤️‍🔥",
		"می\u200cروم":              "می\u200cروم",
	} {
		if got := lang.CleanText(text); got != want {
			t.Errorf("CleanText(%+q) = %+q, want %+q", text, got, want)
		}
	}
}

// A cleaned word stays as it is, and a playable one is won by the keys shown and solved by itself.
func FuzzWords(f *testing.F) {
	for i, seed := range []string{"Straße", "e\u0301ﬁ", "τσάι", "i\u0307ı", "a\u200d🙂\u200d", "ёж-1"} {
		f.Add(seed, uint8(i*2+1))
	}
	for i, seed := range []string{"\ufefbـَا\u200d", "\ufb2aָם\u200c", "ي\u200c\u0654ك"} {
		f.Add(seed, uint8(27+i))
	}
	f.Fuzz(func(t *testing.T, text string, pick uint8) {
		l := lang.All()[int(pick)%len(lang.All())]
		word := l.Clean(text)
		if l.Playable(word) != nil {
			return
		}
		if again := l.Clean(word); again != word || !l.Same(word, text) {
			t.Errorf("%s: %+q cleans to %+q, and that to %+q", l.Code, text, word, again)
		}
		var joined strings.Builder
		for _, cell := range l.Cells(word) {
			joined.WriteString(cell.Text)
			if cell.Key != "" && !slices.Contains(l.Alphabet(), cell.Key) || cell.Key == "" && strings.ContainsAny(cell.Text, strings.Join(l.Alphabet(), "")) {
				t.Errorf("%s: %+q has the cell %+q", l.Code, word, cell)
			}
		}
		if joined.String() != word {
			t.Errorf("%s: the cells of %+q spell %+q", l.Code, word, &joined)
		}
	})
}
