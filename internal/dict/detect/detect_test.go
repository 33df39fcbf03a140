package detect_test

import (
	"slices"
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
)

func TestLanguage(t *testing.T) {
	plain := strings.Repeat("cat ", 19)
	for _, c := range []struct {
		words, room, want string
		sure              bool
	}{
		{"kök dörr fönster säng stol spegel täcke kudde nyckel skärm", "de", "sv", true},
		{"birthday balloon piñata candle present whistle laughter ribbon sandwich weekend", "es", "en", true},
		{"finestra cucchiaio ghiaccio formaggio bicchiere scoiattolo famiglia spiaggia", "", "it", true},
		{"ŘEKA ČÁP ŽÁBA KŮŇ PŘÍBĚH ZELENÝ LÉTO NÁMĚSTÍ DÍTĚ LÉKAŘ", "", "cs", true},
		{"fiets molen kaas sleutel schaap vliegtuig ziekenhuis", "", "nl", true},
		{"ţară şcoală pâine fereastră", "", "ro", true},
		{"مَدْرَسَةٌ سَيَّارَةٌ طَاوِلَةٌ حَدِيقَةٌ", "fa", "ar", true},
		{"گربه پنجره چراغ کوچه", "ar", "fa", true},
		{plain + "dog ёж", "", "en", false},

		// With too little to go by the room's language stands, if it has the letters.
		{"", "", "en", false}, {"漢字 123", "fr", "fr", false}, {"taxi radio", "fi", "fi", false}, {"pizza lasagna spaghetti", "", "en", false}, {"кот", "bg", "bg", false},
		{"café", "", "en", false}, {"iğne", "", "tr", false}, {"їжак", "ru", "uk", false}, {"ήλιος", "", "el", false}, {"שלום", "", "he", false},
	} {
		room, _ := lang.Get(c.room)
		if got, sure := detect.Language(strings.FieldsSeq(c.words), room); got.Code != c.want || sure != c.sure {
			t.Errorf("%q in a room in %q: got %s, sure %t; want %s, %t", c.words, c.room, got.Code, sure, c.want, c.sure)
		}
	}
}

// This fails when a language was added and tools/trigrams was not run.
func TestEveryGeneralPackIsKnownForItsLanguage(t *testing.T) {
	for _, l := range lang.All() {
		got, sure := detect.Language(func(yield func(string) bool) {
			for i, entry := range dict.Builtin().General(l.Code).Words(0) {
				if i%4 == 0 && !yield(entry.Word) {
					return
				}
			}
		}, nil)
		if got != l || !sure {
			t.Errorf("the %s pack reads as %s, sure %t", l.Code, got.Code, sure)
		}
	}
}

// Lists on one subject are full of borrowed words and names.
func TestEnglishListsOnOneSubjectStayEnglish(t *testing.T) {
	for _, id := range []string{"en-food", "en-countries", "en-music", "en-animals", "en-science", "en-sports"} {
		pack, _ := dict.Builtin().Pack(id)
		for entries := range slices.Chunk(pack.Words(0), 10) {
			var words []string
			for _, entry := range entries {
				words = append(words, entry.Word)
			}
			if got, _ := detect.Language(slices.Values(words), nil); got != lang.English {
				t.Errorf("%v read as %s", words, got.Code)
			}
		}
	}
}

func TestAnEndlessListIsNotReadToItsEnd(t *testing.T) {
	got, _ := detect.Language(func(yield func(string) bool) {
		for yield("źdźbło") && yield("książka") && yield("żółw") {
			continue
		}
	}, nil)
	if got.Code != "pl" {
		t.Errorf("got %s", got.Code)
	}
}
