package room

import (
	"errors"
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

// WrongWord is a whole word that was tried in vain.
type WrongWord struct {
	Word   string `json:"w"`          // as lang.Spell writes it
	After  int    `json:"a,omitzero"` // the letters that had been played by then
	Player string `json:"p,omitzero"` // on a shared board, for a teacher's report
}

// play is what one guess or solve did to the shared board.
type play struct {
	game     game.Game // afterwards
	revealed int
	event    wire.Event
}

// playLetter puts a letter on the shared board. The points and the turn are the mode's.
func (e *edit) playLetter(mover *seat, letter string) (play, *wire.Error) {
	r := e.Round
	next, hits, err := r.game().Guess(letter)
	if err != nil {
		return play{}, r.refuseLetter(letter, err)
	}
	r.Used, r.Guessers = next.Used, append(slices.Clip(r.Guessers), mover.ID)
	r.dropChancesTo(next.Chances)
	event := mover.event(wire.Guessed)
	event.Letter, event.Hits = r.Used[len(r.Used)-1], &hits
	return play{game: next, revealed: hits, event: event}, nil
}

// playWord tries the whole word on the shared board, at a cost of penalty
// chances if it is wrong.
func (e *edit) playWord(mover *seat, typed string, penalty int) (play, *wire.Error) {
	r, board := e.Round, e.Round.game()
	word, refusal := r.readWord(typed, board, r.Refused, false)
	if refusal != nil {
		return play{}, refusal
	}
	next, revealed, _ := board.Solve(word, penalty) // readWord has ruled out the errors
	r.dropChancesTo(next.Chances)
	event := mover.event(wire.Solved)
	event.Correct = new(next.Solved)
	if next.Solved {
		event.Word = r.Word
		e.awardBoldness(mover, revealed)
	} else {
		e.noteRefused(mover, word)
		event.Word = e.shownAnswer(word)
	}
	return play{game: next, revealed: revealed, event: event}, nil
}

func (t *table) noteRefused(s *seat, word string) {
	r := t.Round
	wrong := WrongWord{Word: languageOf(r.Language).Spell(word), After: len(r.Used)}
	if t.Settings.Teacher {
		wrong.Player = s.ID
	}
	r.Refused = lastOf(append(slices.Clip(r.Refused), wrong), maxSeats)
}

// shownAnswer is a wrong answer as the others may see it. Where chat is off or
// among strangers they may not, or wrong answers would be a way to chat.
func (t *table) shownAnswer(word string) string {
	if !t.Settings.Chat || t.Settings.Public {
		return ""
	}
	return t.filtered(languageOf(t.Round.Language).Clean(word))
}

// readWord tidies a whole word, and refuses one that is not worth a try: it has
// no letter, was tried before or, if it must fit, cannot be what the board shows.
func (r *round) readWord(typed string, board game.Game, refused []WrongWord, mustFit bool) (string, *wire.Error) {
	word, refusal := cleanText("A word", typed, wire.MaxWordLength)
	if refusal != nil {
		return "", refusal
	}
	spelling := languageOf(r.Language).Spell(word)
	switch _, _, err := board.Solve(word, 0); {
	case err != nil:
		return "", wire.Refuse(wire.BadRequest, "A word needs at least one letter.").Because(wire.NoLetter)
	case mustFit && !board.Fits(word):
		return "", wire.Refuse(wire.BadRequest, "That word does not fit the board.").Because(wire.DoesNotFit)
	case slices.ContainsFunc(refused, func(wrong WrongWord) bool { return wrong.Word == spelling }):
		return "", wire.Refuse(wire.AlreadyUsed, "That word has already been tried.").Because(wire.WordTried)
	}
	return word, nil
}

// dropChancesTo also brings the clue nearer.
func (r *round) dropChancesTo(chances int) {
	r.ClueIn = max(r.ClueIn-(r.Chances-chances), 0)
	r.Chances = chances
}

func (r *round) refuseLetter(letter string, err error) *wire.Error {
	language := languageOf(r.Language)
	if errors.Is(err, game.ErrAlreadyUsed) {
		key, _ := language.Key(letter)
		return wire.Refuse(wire.AlreadyUsed, "%s has already been tried.", key)
	}
	return wire.Refuse(wire.BadLetter, "Pick one letter of the alphabet (%s).", language.Name)
}
