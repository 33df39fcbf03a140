package room

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

var evilSpec = modeSpec{new: func() mode { return &evil{} }, format: 1, quorum: 1}

// evil plays as classic, but before each move it swaps the word for the most
// awkward one that fits all that was answered so far. The round stores one such
// word; the others are found again from the board.
type evil struct {
	turns
	Denied []string `json:"d,omitempty"` // whole words that fitted, and were called wrong
}

func (m *evil) clone() mode { return &evil{Denied: slices.Clip(m.Denied)} }

// deal leaves out the salt, the clue and the category, which would all pin the word down.
func (*evil) deal(e *edit) *wire.Error {
	entry, refusal := e.draw()
	e.Round.Word = entry.Word
	e.passTurn(e.LastMover)
	return refusal
}

func (m *evil) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkMove(mover, cmd); refusal != nil {
		return noEvent, refusal // before it costs a search
	}
	if cmd.Type == wire.Guess {
		m.dodgeLetter(e, cmd.Letter)
	} else {
		m.dodgeWord(e, cmd.Word)
	}
	return m.turns.move(e, mover, cmd)
}

// dodgeLetter moves to the largest family: the words that would answer the
// letter alike. Of two as large, it takes the one that reveals less.
func (m *evil) dodgeLetter(e *edit, letter string) {
	key, err := e.Round.game().Key(letter)
	if err != nil {
		return
	}
	type family struct {
		words []string
		hits  int
	}
	var families []*family
	byAnswer := map[string]*family{}
	for _, fit := range m.fitting(e) {
		next, hits, _ := fit.Guess(key) // the same board took this key above
		answer := strings.Join(next.Mask(), "")
		if byAnswer[answer] == nil {
			byAnswer[answer] = &family{hits: hits}
			families = append(families, byAnswer[answer])
		}
		byAnswer[answer].words = append(byAnswer[answer].words, fit.Word())
	}
	largest := slices.MaxFunc(families, func(a, b *family) int {
		return cmp.Or(cmp.Compare(len(a.words), len(b.words)), cmp.Compare(b.hits, a.hits))
	})
	m.moveTo(e, largest.words)
}

// dodgeWord denies a whole word while any other fits, and remembers that it did.
func (m *evil) dodgeWord(e *edit, word string) {
	word, refusal := e.Round.readWord(word, e.Round.game(), e.Round.Refused, e.Settings.Buzz)
	if refusal != nil {
		return
	}
	language := languageOf(e.Round.Language)
	spelling := language.Spell(word)
	var others []string
	for _, fit := range m.fitting(e) {
		if language.Spell(fit.Word()) != spelling {
			others = append(others, fit.Word())
		}
	}
	if len(others) > 0 {
		m.Denied = append(m.Denied, word)
		m.moveTo(e, others)
	}
}

// moveTo keeps the word if it can, since it came from a draw without repeats.
func (*evil) moveTo(e *edit, words []string) {
	if !slices.Contains(words, e.Round.Word) {
		e.Round.Word = words[e.env.randomSeed()%uint64(len(words))]
	}
}

// fitting returns the board as each word that fits it would have it, the
// round's own word first. A node with another pack just plays that one out.
func (m *evil) fitting(e *edit) []game.Game {
	r, language := e.Round, languageOf(e.Round.Language)
	current := r.game()
	fits, mask := []game.Game{current}, current.Mask()
	pool := e.pool(e.env, language.Letters(r.Word))
	if pool.Hash != e.Deck.Hash {
		return fits
	}
	denied := map[string]bool{}
	for _, word := range m.Denied {
		denied[language.Spell(word)] = true
	}
	for i := range pool.Size {
		word := pool.Entry(i).Word
		other := game.Resume(language, word, current.Progress)
		if word != r.Word && slices.Equal(other.Mask(), mask) && (len(denied) == 0 || !denied[language.Spell(word)]) {
			fits = append(fits, other)
		}
	}
	return fits
}
