package dict_test

import (
	"slices"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

func packOf(id string, words ...string) *dict.Pack {
	var entries []dict.Entry
	for _, word := range words {
		entries = append(entries, dict.Entry{Word: word})
	}
	return dict.NewPack(id, id, lang.English, entries)
}

func TestAPackIsIndexedByLetters(t *testing.T) {
	pack := packOf("p", "ICE CREAM", "R2-D2", "ELEPHANT")
	if got := pack.Lengths(); !slices.Equal(got, []int{2, 8}) {
		t.Errorf("lengths %v", got)
	}
	if got := pack.Words(8); len(got) != 2 || got[0].Word != "ICE CREAM" || got[1].Word != "ELEPHANT" {
		t.Errorf("words of 8 letters: %v", got)
	}
	if len(pack.Words(0)) != 3 || len(pack.Words(9)) != 0 || pack.Summary().Clues {
		t.Errorf("all %v, of 9 letters %v, clues %v", pack.Words(0), pack.Words(9), pack.Summary().Clues)
	}
}

func TestAHashGoesByTheWordsAndTheirOrder(t *testing.T) {
	hash := packOf("a", "CAT", "DOG").Hash()
	if packOf("b", "CAT", "DOG").Hash() != hash {
		t.Error("the name changes the hash")
	}
	if packOf("a", "DOG", "CAT").Hash() == hash || packOf("a", "CA", "TDOG").Hash() == hash {
		t.Error("other words have the same hash")
	}
}

func TestWithLeavesTheOldShelfAlone(t *testing.T) {
	old := dict.Builtin()
	english, extra := packOf("en", "CAT"), packOf("extra", "DOG")
	shelf := old.With(english, extra)
	if found, _ := shelf.Pack("extra"); found != extra || shelf.General("en") != english || len(shelf.Packs()) != len(old.Packs())+1 {
		t.Error("the new shelf lacks its packs")
	}
	if _, found := old.Pack("extra"); found || old.General("en") == english {
		t.Error("the old shelf changed")
	}
}
