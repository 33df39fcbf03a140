package library_test

import (
	"reflect"
	"slices"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/library"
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
	if got, want := short.Entry(0), (wire.Entry{Word: "CAT", Clue: "It purrs"}); got != want {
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
	if step := got.Steps[0]; step.Fitting != 1 || step.Likelihood != 1 || got.Sharpest != -1 || got.Luckiest != -1 {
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
