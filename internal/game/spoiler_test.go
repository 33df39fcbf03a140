package game_test

import (
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/game"
	"hangmand/internal/lang"
)

// A likeness lists, parted by semicolons, texts that give a word away and texts that do not.
type likeness struct{ language, word, telling, harmless string }

func checkLikenesses(t *testing.T, tells func(*lang.Language, string, string) bool, tests []likeness) {
	t.Helper()
	for _, test := range tests {
		language, _ := lang.Get(test.language)
		for want, texts := range map[bool]string{true: test.telling, false: test.harmless} {
			for text := range strings.SplitSeq(texts, ";") {
				if tells(language, text, test.word) != want {
					t.Errorf("%q for %s: want %t", text, test.word, want)
				}
			}
		}
	}
}

func TestTells(t *testing.T) {
	checkLikenesses(t, game.Tells, []likeness{
		{"en", "CAT", "cat;a CÄT!;c a t;c.a.t;c!a!t;tac;c4t;c@7;cats;caaaat;MyCat;cat99;c\u200bat;сat;ｃａｔ", "category;bat;scatter;;!!!"},
		{"en", "HAT", "hat", "that was easy;what"},
		{"en", "SEAS", "xxseasxx", "that was easy"},
		{"en", "GOD", "gooood", "good"},
		{"en", "ELEPHANT", "elephent;its an elpehant;e l e p h a n t;3l3ph4nt;tnahpele;bigelephantfan;eleph ant", "element;big and grey"},
		{"en", "CHIMPANZEE", "chimpansey", "champion"},
		{"en", "WASHING MACHINE", "washing;a machine;wasching;washingmachine", "wash up;laundry"},
		{"en", "TOO MANY COOKS SPOIL THE BROTH", "too many cooks", "too slow;the end;so many"},
		{"es", "EL NIÑO", "nino;ninos;onin", "el fin"},
		{"de", "ÄPFEL", "apfel;a e p f e l;Äpfel", "Ampel"},
		{"fr", "CŒUR", "c o e u r;rueoc", "cours"},
		{"tr", "KİTAP", "KITAP;k i t a p", "kolay"},
		{"ru", "КОШКА", "к0шка;акшок;кошку", "мошка"},
		{"he", "לחם", "ל ח ם;םחל", "קל"},
	})
}

func TestNearMiss(t *testing.T) {
	checkLikenesses(t, game.NearMiss, []likeness{
		{"en", "ELEPHANT", "ELEPHENT;ELEPHNT;elefant;ELEPHANTS;ELEPAHNT;AN ELEPHANT", "ELEGANCE;RELEVANT;"},
		{"en", "WASHING MACHINE", "WASHING MASHINE;WOSHING MASHIN", "WASHING POWDERS;VENDING MACHINE"},
		{"en", "TIGER", "TIGRE;TIGAR;TIGGER", "TIMER;LIVER"},
		{"en", "MOUSE", "MUOSE", "HOUSE;MOUTH"},
		{"en", "CAT", "CATS;C4T", "BAT;COT;ACT"},
		{"en", "RAIN", "RIAN", "TRAIN;RUIN"},
		{"es", "EL PERRO", "PERRO;LA PERRO;EL PERO", "EL CARRO"},
		{"es", "PIÑA", "PINA", "PILA"},
	})
}

var banter = []string{
	"that was easy", "gg", "good game", "well played", "nice one", "lol", "hahaha", "no idea", "hurry up", "come on",
	"I got it!", "so close", "what is this", "one more round?", "too hard for me", "you can do it", "oh no", "wow",
	"my turn", "I am so bad at this", "how did you get that", "be right back", "3 2 1 go", "thanks everyone",
}

func TestBanterTellsHardlyAnyWord(t *testing.T) {
	pack, _ := dict.Builtin().Pack("en-party")
	words, refused := pack.Words(0), 0
	for _, text := range banter {
		var told []string
		for _, e := range words {
			if game.Tells(lang.English, text, e.Word) {
				told = append(told, e.Word)
			}
		}
		if refused += len(told); 200*len(told) > len(words) {
			t.Errorf("%q tells more than one word in 200: %q", text, told)
		}
	}
	t.Logf("%d of %d pairs are refused", refused, len(banter)*len(words))
}

func TestFewHonestWordsAreNearMisses(t *testing.T) {
	pack, _ := dict.Builtin().Pack("en-party")
	words, near := pack.Words(6), 0
	for _, answer := range words {
		for _, e := range words {
			if answer.Word != e.Word && game.NearMiss(lang.English, answer.Word, e.Word) {
				near++
			}
		}
	}
	if pairs := len(words) * (len(words) - 1); 1000*near >= pairs {
		t.Errorf("%d of %d pairs are near misses, want under one in 1,000", near, pairs)
	}
}

func FuzzAWordTellsItself(f *testing.F) {
	f.Add(uint8(0), "to run", "a\xffb")
	f.Add(uint8(3), "der Bär", "ä 1")
	f.Add(uint8(6), "aa", "")
	f.Fuzz(func(t *testing.T, n uint8, word, text string) {
		language := lang.All()[int(n)%len(lang.All())]
		if word = language.Clean(word); language.Playable(word) != nil {
			t.Skip()
		}
		if line := text + " . " + word; !game.Tells(language, line, word) || !game.NearMiss(language, line, word) {
			t.Errorf("%q does not tell %s in %s", line, word, language.Code)
		}
	})
}

func BenchmarkTellsAtWorst(b *testing.B) {
	text, word := strings.Repeat("a 1 ", 512), strings.Repeat("ÄBC ", 14)+"DEFG"
	german, _ := lang.Get("de")
	for b.Loop() {
		game.Tells(german, text, word)
	}
}
