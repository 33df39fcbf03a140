package room_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

var (
	start    = wire.Command{Type: wire.Start}
	skipWord = wire.Command{Type: wire.SkipWord}
)

func TestDefaultSettings(t *testing.T) {
	want := wire.Settings{
		Mode: wire.Classic, Language: "en", Chances: 6, TurnSeconds: 30, MaxPlayers: 50,
		WrongWord: wire.LosesRound, Chat: true, Pack: "en",
	}
	w := seated(t, nil)
	if got := w.view().Settings; !reflect.DeepEqual(got, want) || w.state.Lifetime() != 7*24*time.Hour {
		t.Errorf("a new room lives %v with %+v, want 7 days with %+v", w.state.Lifetime(), got, want)
	}
	want.Public, want.Filter, want.MaxPlayers, want.WrongWord = true, true, 8, wire.CostsChance
	w.must(w.open(room.NewQuick("TESTROOM", "", false, w.env)))
	if got := w.view().Settings; !reflect.DeepEqual(got, want) || w.state.Lifetime() != 10*time.Minute {
		t.Errorf("a quick room lives %v with %+v, want 10 minutes with %+v", w.state.Lifetime(), got, want)
	}
}

func TestTokenLengths(t *testing.T) {
	for length, want := range map[int]wire.Code{21: wire.BadToken, 22: "", 64: "", 65: wire.BadToken} {
		entry := room.Entry{Kind: wire.Join, Name: "Ana", Token: strings.Repeat("é", length)}
		w := seated(t, nil)
		_, refusal := w.state.Enter(entry, w.env)
		if early := room.CheckEntry(entry); codeOf(refusal) != want || codeOf(early) != want {
			t.Errorf("%d characters: Enter gave %q and CheckEntry %q, want %q", length, codeOf(refusal), codeOf(early), want)
		}
	}
	if got := codeOf(room.CheckEntry(room.Entry{Kind: wire.Resume})); got != wire.BadToken {
		t.Errorf("a resume with no token gave %q", got)
	}
}

func TestAnEmptyTokenDoesNotResumeABot(t *testing.T) {
	w := seated(t, nil, "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.AddBot}))
	if _, refusal := w.state.Enter(room.Entry{Kind: wire.Resume}, w.env); codeOf(refusal) != wire.BadToken {
		t.Errorf("Enter gave %v, want bad_token", refusal)
	}
	if _, refusal := w.state.Apply("p2", room.Link{}, wire.Command{Type: wire.Leave, ID: 1}, w.env); codeOf(refusal) != wire.NotInRoom {
		t.Errorf("Apply gave %v, want not_in_room", refusal)
	}
}

func TestTextLimits(t *testing.T) {
	tests := []struct {
		about string
		mode  wire.Mode
		cmd   wire.Command
		want  wire.Code
	}{
		{"280 characters of chat", wire.Classic, wire.Command{Type: wire.Chat, Text: strings.Repeat("🙂", 280)}, ""},
		{"281", wire.Classic, wire.Command{Type: wire.Chat, Text: strings.Repeat("a", 281)}, wire.BadRequest},
		{"chat over 2 KiB", wire.Classic, wire.Command{Type: wire.Chat, Text: strings.Repeat(family, 114)}, wire.BadRequest},
		{"blank chat", wire.Classic, wire.Command{Type: wire.Chat, Text: " \n\u200b"}, wire.BadRequest},
		{"a word of 60", wire.Classic, wire.Command{Type: wire.Solve, Word: strings.Repeat("é", 60)}, ""},
		{"a word of 61", wire.Classic, wire.Command{Type: wire.Solve, Word: strings.Repeat("a", 61)}, wire.BadRequest},
		{"a huge letter", wire.Classic, wire.Command{Type: wire.Guess, Letter: "e" + strings.Repeat("\u0301", 2000)}, wire.BadLetter},
		{"a setter's word of 61", wire.Setter, wire.Command{Type: wire.SetWord, Word: strings.Repeat("a", 61)}, wire.BadRequest},
		{"a clue of 2 KiB", wire.Setter, wire.Command{Type: wire.SetWord, Word: "ox", Clue: strings.Repeat("a", 2048)}, ""},
		{"a longer clue", wire.Setter, wire.Command{Type: wire.SetWord, Word: "ox", Clue: strings.Repeat("a", 2049)}, wire.BadRequest},
	}
	for _, test := range tests {
		w := seated(t, wire.SettingsChange{"mode": test.mode}, "Ana", "Ben")
		w.must(w.send("Ana", start))
		if got := codeOf(w.send("Ana", test.cmd)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.about, got, test.want)
		}
	}
}

func numberedWords(n int) []wire.Entry {
	list := make([]wire.Entry, n)
	for i := range list {
		list[i].Word = fmt.Sprint("WORD ", i)
	}
	return list
}

func TestListLimits(t *testing.T) {
	tests := []struct {
		about string
		list  []wire.Entry
		want  wire.Code
	}{
		{"5,000 entries", numberedWords(5000), ""},
		{"5,001", numberedWords(5001), wire.BadSettings},
		{"a clue over 2 KiB", []wire.Entry{{Word: "ox", Clue: strings.Repeat("a", 2049)}}, wire.BadSettings},
	}
	for _, test := range tests {
		if _, refusal := room.New("TESTROOM", wire.SettingsChange{"words": test.list}, newWorld(t).env); codeOf(refusal) != test.want {
			t.Errorf("%s: got %v, want %q", test.about, refusal, test.want)
		}
	}
}

// skipRounds returns the words of the next n rounds.
func (w *world) skipRounds(host string, n int) []string {
	words := make([]string, n)
	for i := range words {
		w.must(w.send(host, start))
		w.must(w.send(host, skipWord))
		words[i] = w.view().Round.Word
	}
	return words
}

func TestNoWordRepeatsUntilTheListIsUsedUp(t *testing.T) {
	list := numberedWords(20)
	w := seated(t, wire.SettingsChange{"words": list}, "Ana")
	for pass := range 2 {
		words := w.skipRounds("Ana", 10)
		// Other settings, and the same list again, keep the room's place.
		w.must(w.send("Ana", wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"words": list, "chances": 1 + pass}}))
		words = append(words, w.skipRounds("Ana", 10)...)
		if reflect.DeepEqual(entries(words...), list) {
			t.Errorf("pass %d was not shuffled", pass)
		}
		if slices.Sort(words); len(slices.Compact(words)) != len(list) {
			t.Errorf("pass %d repeated a word: %q", pass, words)
		}
	}
}

func TestNoWordRepeatsWhenSmallCategoriesRunOut(t *testing.T) {
	var words []string
	for category, size := range []int{1, 7, 3, 7, 12} {
		for i := range size {
			words = append(words, fmt.Sprintf("WORD %d %d::Category %d", category, i, category))
		}
	}
	w := newWorld(t)
	w.env.Words = libraryOf(testPack("en", words...))
	w.found(nil, "Ana")
	for pass := range 3 {
		drawn := w.skipRounds("Ana", len(words))
		firstOfEach := map[string]bool{}
		for _, word := range drawn[:5] {
			firstOfEach[strings.Fields(word)[1]] = true
		}
		if distinct := slices.Compact(slices.Sorted(slices.Values(drawn))); len(distinct) != len(words) || len(firstOfEach) != 5 {
			t.Errorf("pass %d drew %q", pass, drawn)
		}
	}
}

func TestAListPlayedOnceIsWholeAfterAnAbandonedMatch(t *testing.T) {
	list := numberedWords(20)
	for _, inOrder := range []bool{true, false} {
		w := seated(t, wire.SettingsChange{"words": list, "playOnce": true, "inOrder": inOrder}, "Ana")
		w.skipRounds("Ana", 7)
		w.must(w.send("Ana", wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"rounds": 3}}))
		words := w.skipRounds("Ana", len(list))
		if inOrder && !reflect.DeepEqual(entries(words...), list) {
			t.Errorf("in order, the match was %q", words)
		}
		if slices.Sort(words); len(slices.Compact(words)) != len(list) || !w.view().Match.Over {
			t.Errorf("inOrder %t: the match was not the list once through: %q", inOrder, words)
		}
	}
}

func TestAGuesserWhoStandsInAsHostCannotCopyTheOwnList(t *testing.T) {
	leave, handOver := wire.Command{Type: wire.Leave}, wire.Command{Type: wire.MakeHost, Player: "p2"}
	tests := []struct {
		about string
		words []wire.Entry
		cmd   wire.Command
		want  wire.Code
	}{
		{"standing in, on an own list", entries("OX", "YAK"), leave, wire.NotHost},
		{"standing in, on a pack", nil, leave, ""},
		{"handed an own list", entries("OX", "YAK"), handOver, ""},
	}
	for _, test := range tests {
		w := seated(t, wire.SettingsChange{"words": test.words}, "Ana", "Ben")
		w.must(w.send("Ana", test.cmd))
		if _, refusal := w.state.Copy("COPYROOM", w.person("Ben").token, w.env); codeOf(refusal) != test.want {
			t.Errorf("%s: got %v, want %q", test.about, refusal, test.want)
		}
	}
}

func TestTheOwnListIsHandedOverOnlyWhenItChanges(t *testing.T) {
	w := seated(t, wire.SettingsChange{"words": entries("ox", "OX", "a_b", "yak")}, "Ana")
	if want := entries("OX", "YAK"); !reflect.DeepEqual(w.env.List, want) || w.state.ListHash() != room.HashList(want) {
		t.Fatalf("got %v under hash %q, want %v", w.env.List, w.state.ListHash(), want)
	}
	configure := func(settings wire.SettingsChange) room.Change {
		change, refusal := w.state.Apply("p1", w.person("Ana").link, wire.Command{Type: wire.Configure, ID: 1, Settings: settings}, w.env)
		w.must(refusal)
		return change
	}
	if change := configure(wire.SettingsChange{"words": entries("Ox", "Yak")}); change.List != nil {
		t.Errorf("the same list was handed over again: %v", change.List)
	}
	if change := configure(wire.SettingsChange{"pack": "en"}); change.List == nil || len(change.List) > 0 || change.State.ListHash() != "" {
		t.Errorf("a pack left the list %#v under hash %q", change.List, change.State.ListHash())
	}
}

func TestOnlyATeachersLastHundredRoundsAreKept(t *testing.T) {
	settings := wire.SettingsChange{"words": entries("OX"), "teacher": true}
	class := seated(t, settings, "Ms", "Ana")
	class.skipRounds("Ms", 103)
	result, refusal := class.state.Ask("p1", wire.Command{Type: wire.Report}, class.env)
	class.must(refusal)
	if rounds := result.(wire.ClassReport).Rounds; len(rounds) != 100 || rounds[0].Number != 4 || rounds[99].Number != 103 {
		t.Errorf("got %d rounds from number %d, want 4 to 103", len(rounds), rounds[0].Number)
	}

	friends := seated(t, nil, "Ana")
	friends.skipRounds("Ana", 100)
	size := len(friends.stored)
	if friends.skipRounds("Ana", 100); len(friends.stored) > size+1 { // a word may be a letter longer
		t.Errorf("a room with no teacher grew from %d to %d bytes", size, len(friends.stored))
	}
}

func TestTheOldestBanLapses(t *testing.T) {
	w := seated(t, nil, "Ana")
	for i := range 51 {
		name := fmt.Sprint("Troll ", i)
		w.must(w.enter(name, wire.Join, name, homeNode))
		w.must(w.send("Ana", wire.Command{Type: wire.Kick, Player: w.person(name).seat}))
	}
	if kicked := w.view().Kicked; len(kicked) != 50 || kicked[0].Name != "Troll 1" {
		t.Errorf("got %d bans from %q on, want 50 from Troll 1", len(kicked), kicked[0].Name)
	}
}

func TestTurnsFollowTheSeatsPastTheNinth(t *testing.T) {
	people := strings.Split("ABCDEFGHIJK", "")
	w := seated(t, nil, people...)
	w.must(w.send("A", start))
	for _, want := range append(people, "A") {
		if got := w.nameAt(w.view().Round.Turn); got != want {
			t.Fatalf("it is %s's turn, want %s's", got, want)
		}
		w.wait(30_000)
	}
}

func TestATeacherKeepsTheSeatInAFullRoom(t *testing.T) {
	w := seated(t, wire.SettingsChange{"teacher": true, "maxPlayers": 2}, "Ms", "Ana")
	w.drop("Ms")
	w.wait(time.Hour.Milliseconds())
	if got := codeOf(w.enter("Ben", wire.Join, "Ben", homeNode)); got != wire.RoomFull {
		t.Errorf("got %q, want room_full", got)
	}
}
