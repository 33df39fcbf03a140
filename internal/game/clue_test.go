package game_test

import (
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/game"
	"hangmand/internal/lang"
)

func TestBlankOut(t *testing.T) {
	for _, test := range []struct{ language, answer, clue, want string }{
		{"en", "BECAUSE", "I stayed in because it rained.", "I stayed in ___ it rained."},
		{"en", "RAIN", "Rain! It rained on the train.", "___! It ___ on the train."},
		{"en", "ICE CREAM", "Ice-cream, or icecream; not just ice", "___, or ___; not just ice"},
		{"en", "DON'T", "I don’t know", "I ___ know"},
		{"en", "CAT", "A catfish is no cat", "A catfish is no ___"},
		{"en", "PLAN", "In a planetarium", "In a planetarium"},
		{"fr", "ÉLÈVE", "L'eleve écoute", "L'___ écoute"},
		{"ru", "КОШКА", "Кошка спит", "___ спит"},
		{"en", "OX", "", ""},
		{"en", "CAT", "Cats purr at the cat's bowl", "___ purr at the ___'s bowl"},
		{"en", "CATS", "My cat", "My ___"},
		{"en", "TO RUN", "He runs, running late, to run", "He ___, ___ late, ___"},
		{"en", "RUN (TO)", "Running late", "___ late"},
		{"en", "TO BAKE", "Baking, baked by a baker", "___, ___ by a ___"},
		{"en", "A FLY", "Time flies", "Time ___"},
		{"en", "FOX", "Foxes", "___"},
		{"en", "THE ICE CREAM", "Two ice creams", "Two ___"},
		{"en", "DER HUND", "Hunde bellen", "___ bellen"},
		{"es", "EL PERRO", "Mi perro ladra", "Mi ___ ladra"},
		{"es", "LA FAMILIA", "La familia", "___"},
		{"es", "EL/LA ESTUDIANTE", "Dos estudiantes", "Dos ___"},
		{"es", "EL SOL", "El sol es uno de los soles", "___ es uno de los ___"},
		{"es", "LA LUZ", "Dos luces", "Dos ___"},
		{"es", "CORRER", "Ella corre", "Ella ___"},
		{"de", "DER HUND", "Hunde bellen", "___ bellen"},
		{"de", "BAUM, DER", "Viele Bäume", "Viele ___"},
		{"de", "SICH WASCHEN", "Ich wasche mich", "Ich ___ mich"},
		{"fr", "L'EAU", "Un verre d’eau, des eaux, l'eau", "Un verre d’___, des ___, ___"},
		{"fr", "LE CHEVAL", "Deux chevaux", "Deux ___"},
		{"pt", "O CÃO", "Os cães ladram", "Os ___ ladram"},
		{"pt", "O LEÃO", "Dois leões", "Dois ___"},
		{"it", "IL GATTO", "Due gatti", "Due ___"},
		{"nl", "DE BOOM", "Hoge bomen", "Hoge ___"},
		{"nl", "DE KAT", "Twee katten", "Twee ___"},
		{"sv", "EN BIL", "Bilen och bilarna", "___ och ___"},
		{"da", "EN KAT", "Katten sover", "___ sover"},
		{"nb", "Å LESE", "Hun leser", "Hun ___"},
		{"ca", "LA CASA", "Dues cases", "Dues ___"},
		{"ro", "O CASĂ", "Casa mea", "___ mea"},
		{"hu", "A HÁZ", "Nagy házak", "Nagy ___"},
		{"tr", "EV", "Büyük evler", "Büyük ___"},
		{"el", "Η ΓΑΤΑ", "Δύο γάτες", "Δύο ___"},
		{"ru", "КОШКА", "Вижу кошку", "Вижу ___"},
		{"uk", "РИБА", "Ловлю рибу", "Ловлю ___"},
		{"bg", "КОТКА", "Две котки", "Две ___"},
		{"pl", "KOT", "Mam kota", "Mam ___"},
		{"cs", "RYBA", "Dvě ryby", "Dvě ___"},
		{"sk", "DOM", "Dva domy", "Dva ___"},
		{"sl", "RIBA", "Tri ribe", "Tri ___"},
		{"hr", "RIBA", "Jedem ribu", "Jedem ___"},
		{"fi", "TALO", "Asun talossa", "Asun ___"},
		{"et", "MAJA", "Suured majad", "Suured ___"},
		{"lt", "NAMAS", "Dideli namai", "Dideli ___"},
		{"id", "BUKU", "Ini bukunya", "Ini ___"},
		{"ar", "الكتاب", "هذا كتاب", "هذا ___"},
		{"ar", "كتاب", "قرأت الكتاب", "قرأت ___"},
		{"he", "כלב", "הכלבים נובחים", "___ נובחים"},
		{"fa", "کتاب", "کتابها", "___"},
	} {
		language, _ := lang.Get(test.language)
		if got := game.BlankOut(language, test.clue, test.answer); got != test.want {
			t.Errorf("%s in %q gave %q, want %q", test.answer, test.clue, got, test.want)
		}
	}
}

func TestBlankOutLeavesInnocentWords(t *testing.T) {
	for _, test := range []struct{ language, answer, clue string }{
		{"en", "CAT", "A category of cattle to cater for"},
		{"en", "CAR", "She cared to carry a card, a carpet and her cares"},
		{"en", "PLAN", "A plant on a plane to a planet"},
		{"en", "THE STAR", "Staring at the start"},
		{"en", "TO BE", "To bed, bee"},
		{"en", "HAM", "A hammer"},
		{"en", "ICE CREAM", "Cream on ice"},
		{"en", "?", "Who?"},
		{"es", "EL ALA", "Voy a la playa a las dos"},
		{"es", "LA CASA", "La cosa, en ese caso"},
		{"de", "DAS EI", "Das ist ein Eis"},
		{"fr", "L'EAU", "Le beau château"},
	} {
		language, _ := lang.Get(test.language)
		if got := game.BlankOut(language, test.clue, test.answer); got != test.clue {
			t.Errorf("%s in %q gave %q", test.answer, test.clue, got)
		}
	}
}

func TestBlankOutChangesNoBuiltInClue(t *testing.T) {
	for _, pack := range dict.Builtin().Packs() {
		for _, e := range pack.Words(0) {
			if got := game.BlankOut(pack.Language, e.Clue, e.Word); got != e.Clue {
				t.Errorf("%s: %s makes %q of %q", pack.ID, e.Word, got, e.Clue)
			}
		}
	}
}

func BenchmarkBlankOut(b *testing.B) {
	for b.Loop() {
		game.BlankOut(lang.English, "Spends all day in the bath, and is still grumpy", "HIPPOPOTAMUS")
	}
}
