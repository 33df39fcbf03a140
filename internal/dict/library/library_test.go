package library_test

import (
	"reflect"
	"slices"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

var pets = library.New(new(dict.Shelf).With(dict.NewPack("en", "Pets", lang.English, []dict.Entry{
	{Word: "CAT", Clue: "It purrs"}, {Word: "RAT"}, {Word: "BAT"}, {Word: "DOG"}, {Word: "GERBIL"},
})))

func TestPack(t *testing.T) {
	all, _ := pets.Pack("en", 0)
	short, found := pets.Pack("en", 3)
	if !found || all.Size != 5 || short.Size != 4 || short.Hash != all.Hash || short.Language != "en" {
		t.Errorf("got %+v and %+v", all, short)
	}
	if got, want := short.Entry(0), (wire.Entry{Word: "CAT", Clue: "It purrs"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, found := pets.Pack("fr", 0); found {
		t.Error("found a pack that is not on the shelf")
	}
}

func TestDebrief(t *testing.T) {
	want := wire.RoundDebrief{List: "Pets", ListSize: 5, Sharpest: 1, Luckiest: 2, Steps: []wire.DebriefStep{
		{Letter: "Z", Hits: 0, Fitting: 4, Likelihood: 0, Best: "A", BestLikelihood: 0.75},
		{Letter: "T", Hits: 1, Fitting: 4, Likelihood: 0.75, Best: "T", BestLikelihood: 0.75},
		{Letter: "R", Hits: 1, Fitting: 3, Likelihood: 1.0 / 3, Best: "A", BestLikelihood: 1},
		{Letter: "A", Hits: 1, Fitting: 1, Likelihood: 1, Best: "A", BestLikelihood: 1},
	}}
	if got := pets.Debrief(room.Replay{Language: "en", Word: "RAT", Used: []string{"Z", "T", "R", "A"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestOfTwoBestGuessesTheSharperNarrowsMore(t *testing.T) {
	// A leaves three of four words; T, as certain a hit as there is, leaves all three.
	if got := pets.Debrief(room.Replay{Language: "en", Word: "RAT", Used: []string{"A", "T"}}).Sharpest; got != 0 {
		t.Errorf("the sharpest is step %d, want 0", got)
	}
	// T leaves the same three; after A, all that is left is a choice of one in three.
	if got := pets.Debrief(room.Replay{Language: "en", Word: "RAT", Used: []string{"T", "A", "R"}}).Sharpest; got != 2 {
		t.Errorf("the sharpest is step %d, want 2", got)
	}
}

func TestAWordThatTheListLacksCountsItself(t *testing.T) {
	got := pets.Debrief(room.Replay{Language: "en", Word: "GUINEA PIG", Used: []string{"G"}})
	if step := got.Steps[0]; !step.Unlisted || step.Fitting != 1 || step.Likelihood != 1 || got.Sharpest != -1 || got.Luckiest != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestARoundThatEndedWithNoWordHasAnEmptyDebrief(t *testing.T) {
	if got := pets.Debrief(room.Replay{Language: "en", Word: "", Used: nil}); len(got.Steps) != 0 || got.Sharpest != -1 || got.Luckiest != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestALanguageWithNoPackStillHasBotsAndDebriefs(t *testing.T) {
	greek, _ := lang.Get("el")
	board := room.Board{Language: "el", Mask: []string{"_", "_", "_"}, Chances: 6}
	if key := pets.BotLetter(wire.Hard, board, 1); !slices.Contains(greek.Alphabet(), key) {
		t.Errorf("the bot chose %q", key)
	}
	if got := pets.Debrief(room.Replay{Language: "el", Word: "ΦΩΣ", Used: []string{"Ω"}}); got.ListSize != 0 || got.Steps[0].Hits != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheDebriefRulesOutRefusedWordsFromWhenTheyWereTried(t *testing.T) {
	var entries []dict.Entry
	for _, word := range []string{"BATCH", "LATCH", "MATCH", "PATCH", "WATCH"} {
		entries = append(entries, dict.Entry{Word: word})
	}
	words := library.New(new(dict.Shelf).With(dict.NewPack("en", "Rhymes", lang.English, entries)))
	got := words.Debrief(room.Replay{Language: "en", Word: "BATCH", Used: []string{"A", "T", "C", "H", "B"}, Refused: []room.WrongWord{
		{Word: "LATCH", After: 3}, {Word: "MATCH", After: 4}, {Word: "PATCH", After: 4}, {Word: "WATCH", After: 4},
	}})
	var fitting []int
	for _, step := range got.Steps {
		fitting = append(fitting, step.Fitting)
	}
	if last := got.Steps[4]; !slices.Equal(fitting, []int{5, 5, 5, 4, 1}) || last.Likelihood != 1 || last.Unlisted || got.Luckiest != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestAMissIsNeverTheSharpestGuess(t *testing.T) {
	// A is the best letter there is, and misses.
	if got := pets.Debrief(room.Replay{Language: "en", Word: "DOG", Used: []string{"A"}}); got.Sharpest != -1 {
		t.Errorf("got %+v", got)
	}
}

func TestAPartyWordIsWeighedAgainstThePartyPackToo(t *testing.T) {
	words := library.New(dict.Builtin())
	replay := room.Replay{Language: "en", Pack: "en-party", Word: "POLAR BEAR", Used: []string{"A"}}
	party := words.Debrief(replay)
	if step := party.Steps[0]; step.Unlisted || step.Fitting < 10 || party.List != "Familiar words + Party words" {
		t.Errorf("got %+v", party)
	}
	replay.Pack = "en-animals"
	if general := words.Debrief(replay); !general.Steps[0].Unlisted || general.ListSize >= party.ListSize {
		t.Errorf("got %+v", general)
	}
}
