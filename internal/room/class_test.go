package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func (w *world) markBook(who string) wire.MarkBook {
	w.t.Helper()
	result, refusal := w.query(who, wire.Marks)
	w.must(refusal)
	return result.(wire.MarkBook)
}

// signIn gets the pictures from the teacher, who is called Ms.
func (w *world) signIn(device, name string, rightly bool) *wire.Error {
	w.t.Helper()
	pupils := w.markBook("Ms").Pupils
	pupil := pupils[slices.IndexFunc(pupils, func(p wire.PupilMarks) bool { return p.Name == name })]
	if !rightly {
		pupil.Pictures[0]++
	}
	return w.enterWith(device, room.Entry{Kind: wire.Join, Player: pupil.ID, Pictures: pupil.Pictures}, homeNode)
}

func classOf(t tester, names ...string) *world {
	w := seated(t, wire.SettingsChange{"group": true, "teacher": true}, "Ms")
	w.must(w.send("Ms", wire.Command{Type: wire.AddPupils, Names: names}))
	for _, name := range names {
		w.must(w.signIn(name, name, true))
	}
	return w
}

// doHomework plays a list to its end, and returns its words in the order dealt. The
// words are told apart by their lengths, and those in wrong are misspelled.
func (w *world) doHomework(who string, list int, words []string, wrong ...string) (dealt []string) {
	w.t.Helper()
	w.must(w.send(who, wire.Command{Type: wire.OpenList, List: list}))
	for board := w.seatOf(who).Board; board != nil && board.Work != nil; board = w.seatOf(who).Board {
		word := words[slices.IndexFunc(words, func(word string) bool { return len(word) == len(board.Work.Mask) })]
		typed := word
		if dealt = append(dealt, word); slices.Contains(wrong, word) {
			typed += "E"
		}
		for _, cmd := range []wire.Command{{Type: wire.Solve, Word: word}, {Type: wire.Spell, Word: typed}, {Type: wire.Next}} {
			cmd.List = list
			w.must(w.send(who, cmd))
		}
	}
	return dealt
}

func TestHomeworkHasAnOrderForEachPupilAndBeginsWithTheirMisses(t *testing.T) {
	var words []string
	for length := range 12 {
		words = append(words, strings.Repeat("AB", 10)[:length+2])
	}
	w := classOf(t, "Ana", "Ben")
	give := func(words []string) {
		w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": entries(words...)}}))
	}
	give(words[:8])
	if ana, ben := w.doHomework("Ana", 1, words, words[0], words[7]), w.doHomework("Ben", 1, words); slices.Equal(ana, ben) {
		t.Errorf("both got the order %q", ana)
	}
	give(words[6:])
	if ana := w.doHomework("Ana", 2, words); len(ana) != 7 || ana[0] != words[0] || ana[1] != words[7] {
		t.Errorf("Ana got %q", ana)
	}
	if ben := w.doHomework("Ben", 2, words); len(ben) != 6 {
		t.Errorf("Ben, who missed nothing, got %q", ben)
	}
	if got := fmt.Sprint(w.markBook("Ana").Pupils[0].Lists); got != "[{1 6 8} {2 6 6}]" {
		t.Errorf("Ana's marks are %s", got)
	}
}

func TestGuessingPicturesIsSlowForThatNameAlone(t *testing.T) {
	w := classOf(t, "Ana", "Ben")
	guesses, end := 0, w.env.Now+3_600_000
	for w.env.Now < end {
		if refusal := w.signIn("Cheat", "Ana", false); refusal.Code == wire.RateLimited {
			w.wait(refusal.RetryAfter)
		} else {
			guesses++
		}
	}
	if guesses > 13 {
		t.Errorf("%d guesses in an hour", guesses)
	}
	w.must(w.signIn("Tablet", "Ben", true))
	w.must(w.send("Ana", wire.Command{Type: wire.PlayLive}))
}

func TestAWordThatIsCutShortIsStillToBeDoneByWhoeverHadFoundIt(t *testing.T) {
	for _, cut := range []wire.CommandType{wire.SkipWord, wire.Finish} {
		w := classOf(t, "Ana", "Ben")
		w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"mode": wire.Race, "words": entries("OX")}}))
		w.must(w.send("Ana", wire.Command{Type: wire.PlayLive}))
		w.must(w.send("Ben", wire.Command{Type: wire.PlayLive}))
		w.must(w.send("Ms", wire.Command{Type: wire.Start}))
		w.must(w.send("Ana", wire.Command{Type: wire.Solve, Word: "ox"}))
		w.must(w.send("Ms", wire.Command{Type: cut}))
		if mark := w.markBook("Ana").Pupils[0].Lists[0]; mark.Done != 0 {
			t.Fatalf("after %s Ana, who was never asked to spell, has %+v", cut, mark)
		}
		w.must(w.send("Ms", wire.Command{Type: wire.SetList, List: 1, On: true}))
		w.doHomework("Ana", 1, []string{"OX"})
		if mark := w.markBook("Ana").Pupils[0].Lists[0]; mark.Right != 1 {
			t.Errorf("after %s and the homework Ana has %+v", cut, mark)
		}
	}
}

func TestANewListLeavesAPupilOnTheirLastWord(t *testing.T) {
	w := classOf(t, "Ana")
	give := wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": entries("OX"), "spell": false}}
	w.must(w.send("Ms", give))
	w.must(w.send("Ana", wire.Command{Type: wire.OpenList, List: 1}))
	w.must(w.send("Ana", wire.Command{Type: wire.Solve, List: 1, Word: "ox"}))
	w.must(w.send("Ms", give))
	w.must(w.send("Ana", wire.Command{Type: wire.Next, List: 1}))
}

func TestPracticeStoresNothingOfItsEarlierWords(t *testing.T) {
	w, words := classOf(t, "Ana"), []string{"OX", "YAK"}
	w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": entries(words...)}}))
	w.doHomework("Ana", 1, words)
	w.must(w.send("Ana", wire.Command{Type: wire.OpenList, List: 1, Again: true}))
	word := words[len(w.seatOf("Ana").Board.Work.Mask)-2]
	for _, cmd := range []wire.Command{{Type: wire.Solve, Word: word}, {Type: wire.Spell, Word: "my slip"}, {Type: wire.Next}} {
		cmd.List = 1
		w.must(w.send("Ana", cmd))
	}
	if stored := string(w.state.Encode()); strings.Contains(stored, "my slip") || w.seatOf("Ana").Board.Work.Index != 2 {
		t.Errorf("the room is %s", stored)
	}
}

// raceLesson starts a race on the word OX, for all the pupils.
func (w *world) raceLesson(spell bool, pupils ...string) {
	w.t.Helper()
	w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"mode": wire.Race, "spell": spell, "words": entries("OX")}}))
	for _, name := range pupils {
		w.must(w.send(name, wire.Command{Type: wire.PlayLive}))
	}
	w.must(w.send("Ms", wire.Command{Type: wire.Start}))
}

func TestARemovedPupilsMarksGoAndNobodyElses(t *testing.T) {
	w, pupils := classOf(t, "Ana", "Ben"), []string{"Ana", "Ben"}
	w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": entries("YAK")}}))
	w.doHomework("Ana", 1, []string{"YAK"}, "YAK")
	w.doHomework("Ben", 1, []string{"YAK"})
	w.raceLesson(true, pupils...)
	for _, name := range pupils {
		w.must(w.send(name, wire.Command{Type: wire.Solve, Word: "ox"}))
	}
	w.must(w.send("Ana", wire.Command{Type: wire.Spell, Word: "ocks"}))
	w.must(w.send("Ms", wire.Command{Type: wire.Kick, Player: w.person("Ana").seat}))
	w.must(w.send("Ben", wire.Command{Type: wire.Spell, Word: "ox"})) // which writes the word's page again

	stored := fmt.Sprintf("%s %s", w.stored, w.env.Results)
	if strings.Contains(stored, "YAKE") || strings.Contains(stored, "ocks") {
		t.Errorf("Ana's spellings are still in %s", stored)
	}
	if got := fmt.Sprint(w.markBook("Ben").Pupils[0].Lists); got != "[{1 1 1} {2 1 1}]" {
		t.Errorf("Ben's marks are %s", got)
	}
}

func TestOnlyAPupilWhoAnswersInARaceGetsAMark(t *testing.T) {
	for _, spell := range []bool{false, true} {
		w := classOf(t, "Finds", "Tries", "Watches", "Drops")
		w.raceLesson(spell, "Finds", "Tries", "Watches", "Drops")
		w.must(w.send("Finds", wire.Command{Type: wire.Solve, Word: "ox"}))
		w.must(w.send("Tries", wire.Command{Type: wire.Guess, Letter: "o"}))
		w.drop("Drops")
		w.wait(30_000)
		want := "[1/1 0/1 0/0 0/0]"
		if spell { // then the spelling is the answer
			w.must(w.send("Tries", wire.Command{Type: wire.Spell, Word: "oks"}))
			w.must(w.send("Watches", wire.Command{Type: wire.Spell, Word: "ox"}))
			want = "[0/0 0/1 1/1 0/0]"
		}
		var got []string
		for _, pupil := range w.markBook("Ms").Pupils {
			sum := append(pupil.Lists, wire.ListMark{})[0]
			got = append(got, fmt.Sprintf("%d/%d", sum.Right, sum.Done))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("with spell %t, right out of done is %v, want %s", spell, got, want)
		}
	}
}

func TestRevisionStoresNothingOfItsEarlierWords(t *testing.T) {
	w := classOf(t, "Ana")
	for _, word := range []string{"OX", "YAK"} {
		w.must(w.send("Ms", wire.Command{Type: wire.GiveList, Settings: wire.SettingsChange{"words": entries(word)}}))
	}
	w.doHomework("Ana", 1, []string{"OX"}, "OX")
	dealt := w.doHomework("Ana", 2, []string{"OX", "YAK"}, "OX", "YAK")
	if page := string(w.env.Results["L2.p2"]); len(dealt) != 2 || strings.Contains(page, "OXE") || !strings.Contains(page, "YAKE") {
		t.Errorf("after %q the page is %s", dealt, page)
	}
}
