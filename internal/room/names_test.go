package room_test

import (
	"strings"
	"testing"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

const family = "👩\u200d👩\u200d👧" // one character of 18 bytes

func TestNames(t *testing.T) {
	tests := []struct {
		about, name string
		shown       string
		refusal     wire.Code
	}{
		{about: "spaces are tidied", name: "  Mary \u00a0 Jo ", shown: "Mary Jo"},
		{about: "accents are composed", name: "Jose\u0301", shown: "José"},
		{about: "markup is text", name: "<b>&amp;", shown: "<b>&amp;"},
		{about: "a direction override is dropped", name: "\u202eanA", shown: "anA"},
		{about: "a joined emoji stays joined", name: family, shown: family},
		{about: "keycaps and signs stay emoji", name: "1️⃣‼️©️", shown: "1️⃣‼️©️"},
		{about: "Persian keeps its non-joiner", name: "علی\u200cرضا", shown: "علی\u200cرضا"},
		{about: "24 characters", name: strings.Repeat("é", 24), shown: strings.Repeat("é", 24)},
		{about: "25 characters", name: strings.Repeat("a", 25), refusal: wire.BadName},
		{about: "252 bytes", name: strings.Repeat(family, 14), shown: strings.Repeat(family, 14)},
		{about: "270 bytes", name: strings.Repeat(family, 15), refusal: wire.BadName},
		{about: "empty", name: "", refusal: wire.BadName},
		{about: "only spaces", name: " \u3000", refusal: wire.BadName},
		{about: "only invisibles", name: "\u200b\u3164\u2800", refusal: wire.BadName},
		{about: "only an accent", name: "\u0301", refusal: wire.BadName},
		{about: "a line break", name: "Ana\nBen", refusal: wire.BadName},
		{about: "a terminal escape", name: "\x1b[2J", refusal: wire.BadName},
	}
	for _, test := range tests {
		t.Run(test.about, func(t *testing.T) {
			early := room.CheckEntry(room.Entry{Kind: wire.Join, Name: test.name})
			w := seated(t, nil)
			refusal := w.enter("Ana", wire.Join, test.name, homeNode)
			if codeOf(refusal) != test.refusal || codeOf(early) != test.refusal {
				t.Fatalf("Enter gave %q and CheckEntry %q, want %q", codeOf(refusal), codeOf(early), test.refusal)
			}
			if refusal == nil && w.view().Players[0].Name != test.shown {
				t.Errorf("shown as %q, want %q", w.view().Players[0].Name, test.shown)
			}
		})
	}
}

func TestLookAlikeNamesAreTaken(t *testing.T) {
	tests := []struct {
		first, second string
		taken         bool
	}{
		{"Ana", "aNA", true},
		{"Ana", "A n a", true},
		{"Ana", "A\u200bn\u2060a\ufe0f", true},
		{"Ana", "Ａｎａ", true},
		{"Ana", "𝐀𝐧𝐚", true},
		{"Ana", "Аnа", true}, // Cyrillic
		{"Ben", "вen", true}, // Cyrillic, in the other case
		{"Ben", "ΒΕΝ", true}, // Greek
		{"Eva", "Eνa", true}, // Greek
		{"Zoë", "Zoё", true}, // Cyrillic
		{"Alice", "AIice", true},
		{"Iris", "iris", true},
		{"Weiß", "WEISS", true},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", true},
		{"Ms Smith", "Ms Ꮪmith", true}, // Cherokee
		{"Ms Smith", "Ms Smith.", true},
		{"Ana", "Anna", false},
		{"José", "Jose", false},
		{"Lia", "Ila", false},
		{"Ana", "Ana 2", false},
		{"Анна", "Anna", false},
		{"🙂", "🙃", false},
	}
	for _, test := range tests {
		for _, pair := range [][2]string{{test.first, test.second}, {test.second, test.first}} {
			refusal := seated(t, nil, pair[0]).enter("other", wire.Join, pair[1], homeNode)
			if taken := codeOf(refusal) == wire.NameTaken; taken != test.taken {
				t.Errorf("%q after %q: got %v, want taken = %v", pair[1], pair[0], refusal, test.taken)
			}
		}
	}
}

func TestQuickMatchShortensANameToNumberIt(t *testing.T) {
	long := strings.Repeat("é", wire.MaxNameLength)
	w := seated(t, nil, long)
	w.must(w.enter("twin", wire.Quick, long, homeNode))
	if got, want := w.view().Players[1].Name, strings.Repeat("é", 22)+" 2"; got != want {
		t.Errorf("named %q, want %q", got, want)
	}
}

func TestOnlyTheHostWearsABadge(t *testing.T) {
	for _, test := range []struct {
		name             string
		teacher, refused bool
	}{
		{"Bo (host)", false, true},
		{"Bo 👑", false, false},
		{"Teacher", false, false},
		{"Bo · teacher", true, true},
		{"Bo 👑", true, true},
		{"Teacher", true, true},
		{"Bo 🙂", true, false},
	} {
		settings := wire.SettingsChange{"teacher": test.teacher}
		seated(t, settings, test.name) // the maker of a room may have any of them
		w := seated(t, settings, "Ana", "Cy")
		renamed := w.send("Ana", wire.Command{Type: wire.Rename, Player: w.person("Cy").seat, Name: test.name})
		joined := seated(t, settings, "Ana").enter("Bo", wire.Join, test.name, homeNode)
		for _, refusal := range []*wire.Error{renamed, joined} {
			if (refusal != nil) != test.refused || refusal != nil && refusal.Reason != wire.Badge {
				t.Errorf("%q with teacher = %t: got %v", test.name, test.teacher, refusal)
			}
		}
	}
}
