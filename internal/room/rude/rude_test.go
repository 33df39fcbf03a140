package rude_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"hangmand/internal/lang"
	"hangmand/internal/room/rude"
)

var english = rude.In("en")

func TestDisguisesAreSeenThrough(t *testing.T) {
	for disguise, texts := range map[string][]string{
		"none":         {"shit", "oh shit, sorry", "bitch's", "you-bitch", "kill yourself"},
		"case":         {"SHIT", "sHiT"},
		"accents":      {"shít", "fück", "shi\u0301t", "s\u0336h\u0336i\u0336t\u0336"},
		"digits":       {"sh1t", "5h17", "a$$", "b!tch", "f*ck", "n1gg3r"},
		"decoration":   {"shit123", "99shit", "xX_shit_Xx", "shit!!!", "*shit*", "no!shit"},
		"run together": {"BigShit", "ShitLord", "fuckface", "mrfuck"},
		"stretching":   {"shiiiit", "fuuuuuck", "assssss"},
		"spacing":      {"s h i t", "f.u.c.k", "a s s", "what a s-h-i-t", "fu ck", "nig ger"},
		"invisibles":   {"sh\u200bit", "sh\u00adit"},
		"look-alikes":  {"\u0455hit", "fu\u0441k", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "xyй"},
		"vowel marks":  {"قَحْبَة", "שַׁרְמוּטָה"},
		"other forms":  {"قحبه", "شرمـــوطة", "كسكش", "کس\u200cکش", "בןזונה", "muişti", "\ufed7\ufea4\ufe92\ufe94"},
	} {
		for _, text := range texts {
			if !english.Found(text) {
				t.Errorf("%s: %q passes", disguise, text)
			}
		}
	}
}

func TestEveryLanguageIsFilteredInEveryRoom(t *testing.T) {
	samples := map[string]string{
		"en": "asshole", "es": "¡Gilipollas!", "fr": "enculé", "de": "SCHEIẞE", "pt": "caralho", "it": "vaffanculo",
		"nl": "klootzak", "sv": "jävla", "pl": "spierdalaj", "tr": "SİKTİR", "ru": "Пиздец", "el": "ΜΑΛΑΚΑΣ",
		"uk": "піздець", "cs": "zkurvysyn", "sk": "skurvený", "hu": "faszfej", "ro": "muiști", "bg": "шибаняк", "hr": "pizdarija",
		"sl": "pizdun", "da": "pikhoved", "nb": "drittsekk", "fi": "haistavittu", "et": "türapea", "lt": "bybiagalvis",
		"ca": "malparit", "id": "ngentot", "ar": "شرموطة", "he": "שרמוטה", "fa": "کسکش",
	}
	for _, spoken := range lang.All() {
		if samples[spoken.Code] == "" {
			t.Fatalf("add a word of lists/%s.txt to the samples here", spoken.Code)
		}
		for _, room := range lang.All() {
			if !rude.In(room.Code).Found(samples[spoken.Code]) {
				t.Errorf("%s %q passes in a room in %s", spoken.Code, samples[spoken.Code], room.Code)
			}
		}
	}
}

func TestOrdinaryNamesAndWordsPassInEveryRoom(t *testing.T) {
	ordinary := strings.Split(`Scunthorpe|Penistone|Sussex|Essex|Cockburn|Hancock|Dickens|Cassandra|Assad|Nazir|Matsushita|Amina|
		Fukuoka|Niger|Nigeria|Montenegro|Pakistan|Japan|McAssey|Titus|classic|assassin|bass|grape|therapist|analysis|cocktail|
		shiitake|snigger|sniggering|raccoon|cucumber|button|spice|title|pen is|it's hit|push it|as s|who re|c l a s s|
		g r a p e|cl4ss|pa$$|455|1337|try E, A or S|computadora|disputa|cono|pique-niquer|homoncule|cul-de-sac|putte|Marsch|höra|
		blyatom|sık|şık|got|хлеба|рубля|оскорблять|команда|γάμων|μαλακός|👩‍👩‍👧|漢字|
		محمد|فاطمة|كسر|عکس|تکون|מזונות|שלום`, "|")
	for _, room := range lang.All() {
		for _, text := range ordinary {
			if rude.In(room.Code).Found(text) {
				t.Errorf("%q is flagged in %s", strings.TrimSpace(text), room.Code)
			}
		}
	}
}

func TestAWordMayBeRudeInOnlyOneLanguage(t *testing.T) {
	for _, c := range []struct{ word, rudeIn, fineIn string }{
		{"slut", "en", "sv"}, {"dick", "en", "de"}, {"retard", "en", "fr"},
		{"hora", "sv", "es"}, {"föda", "pt", "sv"}, {"con", "fr", "it"}, {"bite", "fr", "en"}, {"fick", "de", "sv"},
		{"kys", "en", "da"}, {"horný", "en", "sk"}, {"spasti", "de", "hr"}, {"pakis", "en", "id"}, {"ÇIPA", "pl", "tr"},
		{"cabrons", "ca", "fr"}, {"ribanceira", "hu", "pt"}, {"Öjebyn", "sk", "sv"},
	} {
		if !rude.In(c.rudeIn).Found(c.word) || rude.In(c.fineIn).Found(c.word) {
			t.Errorf("%q should be flagged in %s and pass in %s", c.word, c.rudeIn, c.fineIn)
		}
	}
}

func TestMaskHidesOnlyTheRudeWords(t *testing.T) {
	for text, want := range map[string]string{
		"well played":           "well played",
		"oh Shit, it was CLASS": "oh ****, it was CLASS",
		"fucking hard, shit":    "******* hard, ****",
		"s h i t happens":       "* * * * happens",
		"fu ck fuck":            "** ** ****",
		"ну сука 🙂":             "ну **** 🙂",
		"shi\u0301t":            "****",
	} {
		if got := english.Mask(text); got != want {
			t.Errorf("Mask(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzMask(f *testing.F) {
	for _, seed := range []string{"", "a s s e t", "sh1t!Shit", "fu ck ing", "\u0301a\u200b", "**** i*!1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("the server refuses such text")
		}
		masked := english.Mask(text)
		if changed := masked != text; changed != english.Found(text) {
			t.Errorf("Mask(%q) = %q, but Found says %v", text, masked, !changed)
		}
		if len(masked) > len(text) || !utf8.ValidString(masked) {
			t.Errorf("Mask(%q) = %q, which is longer or not UTF-8", text, masked)
		}
	})
}

func BenchmarkMask(b *testing.B) {
	for name, text := range map[string]string{
		"chat":      "Try the E, I think that it is a kind of animal",
		"2KiB-junk": strings.Repeat("*1!a", 512),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				english.Mask(text)
			}
		})
	}
}
