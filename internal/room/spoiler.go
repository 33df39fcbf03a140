package room

import (
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// checkSpoiler refuses text for everyone's eyes that would tell the word while
// some are still guessing it.
//
// The refusal must tell nothing either. So only those who can no longer score
// have their text compared with the word, or chat would be a free try.
func (t *table) checkSpoiler(sender *seat, text string) *wire.Error {
	if !t.inRound() {
		return nil
	}
	r := t.Round
	if r.LastCall && t.hasTry(sender) {
		return wire.Refuse(wire.BadRequest, "This is the last call: answer first.").Because(wire.LastCall)
	}
	mayKnow := r.LastCall || slices.Contains(r.Solvers, sender.ID) || r.Writer != "" && sender.ID == r.Chooser
	if mayKnow && r.anyForm(text, game.Tells) {
		return wire.Refuse(wire.BadRequest, "That would give the word away.").Because(wire.Spoiler)
	}
	return nil
}

// harmlessName keeps a solver from telling the word by joining under it.
func (t *table) harmlessName(name string) string {
	if t.inRound() && len(t.Round.Solvers) > 0 && t.Round.anyForm(name, game.Tells) {
		return t.freeName(neutralName)
	}
	return name
}

// anyForm reports whether a text matches the word, or another form that solves it.
func (r *round) anyForm(text string, matches func(language *lang.Language, text, word string) bool) bool {
	matchesForm := func(form string) bool { return matches(languageOf(r.Language), text, form) }
	return matchesForm(r.Word) || slices.ContainsFunc(r.Also, matchesForm)
}

// blankOut hides every form of an entry's word in its clue or its category.
func (r *round) blankOut(text string, entry wire.Entry) string {
	language := languageOf(r.Language)
	text = game.BlankOut(language, text, entry.Word)
	for _, form := range entry.Also {
		text = game.BlankOut(language, text, form)
	}
	return text
}
