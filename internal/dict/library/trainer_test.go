package library_test

import (
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/game"
	"hangmand/internal/lang"
)

func TestEveryPairOfLanguagesMakesATrainer(t *testing.T) {
	words := library.New(dict.Builtin())
	for _, pack := range dict.Builtin().Packs() {
		for _, clues := range lang.All() {
			trainer, found := words.Trainer(pack.ID, 0, clues.Code)
			if found != pack.Pictures || found && clues != pack.Language && trainer.Size < 100 {
				t.Errorf("%s with clues in %s: found %t, with %d words", pack.ID, clues.Code, found, trainer.Size)
			}
		}
	}
}

func TestATrainersClueIsATranslationThatNeverSpellsItsWord(t *testing.T) {
	german, _ := lang.Get("de")
	trainer, _ := library.New(dict.Builtin()).Trainer("de-pictures", 5, "en")
	clues, inCategories := map[string]string{}, 0
	for i := range trainer.Size {
		e := trainer.Entry(i)
		if clues[e.Word] = e.Clue; german.Letters(e.Word) != 5 || game.BlankOut(german, e.Clue, e.Word) != e.Clue {
			t.Errorf("%s is dealt, with the clue %s", e.Word, e.Clue)
		}
	}
	for _, category := range trainer.Categories {
		inCategories += category.Size
	}
	if clues["FUCHS"] != "FOX" || inCategories != trainer.Size {
		t.Errorf("FUCHS is %q, and %d of %d words are in a category", clues["FUCHS"], inCategories, trainer.Size)
	}
}
