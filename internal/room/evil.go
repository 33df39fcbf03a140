package room

import (
	"cmp"
	"iter"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

var evilSpec = modeSpec{new: func() mode { return &evil{} }, quorum: 1}

// maxDenied bounds the stored round. A buzz costs no chance, so a player who keeps
// joining anew could have any number of words denied.
var maxDenied = maxSeats + maxChances

// evil plays as classic, but before each move it swaps the word for the most
// awkward one that fits all that was answered so far. The round stores one such
// word; the others are found again from the board.
type evil struct {
	turns
	Denied []string `json:"d,omitempty"` // whole words that fitted, and were called wrong
}

func (m *evil) clone() mode { return &evil{Denied: slices.Clip(m.Denied)} }

// maxDeals bounds the search for a word that can dodge.
const maxDeals = 64

// deal leaves out the salt, the clue and the category, which would all pin the word down.
func (m *evil) deal(e *edit) *wire.Error {
	e.passTurn(e.LastMover)
	deals := min(maxDeals, e.pool(e.env, e.Settings.Length).Size)
	if e.Length > 0 {
		deals = 0 // the match is a list, of which every word must come
	}
	// A word that is the only one of its shape is passed over. If all of them
	// are, the deck goes back to where it was, and deals one all the same.
	drawn := e.Deck.Drawn
	for range deals {
		if refusal := m.drawWord(e); refusal != nil || m.canDodge(e) {
			return refusal
		}
	}
	e.Deck.Drawn = drawn
	return m.drawWord(e)
}

func (*evil) drawWord(e *edit) *wire.Error {
	entry, refusal := e.draw()
	e.Round.Word, e.Round.Also = entry.Word, entry.Also
	return refusal
}

func (m *evil) canDodge(e *edit) bool {
	for word := range m.fitting(e, "") {
		if word.word != e.Round.Word {
			return true
		}
	}
	return false
}

func (m *evil) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := e.checkMove(mover, cmd); refusal != nil {
		return noEvent, refusal // before it costs a search
	}
	switch {
	case len(m.Denied) >= maxDenied: // the word stays, so nothing more has to be remembered
	case cmd.Type == wire.Guess:
		m.dodgeLetter(e, cmd.Letter)
	default:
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
	var families []family
	places := map[lang.Answer]int{}
	for word, answer := range m.fitting(e, key) {
		place, seen := places[answer]
		if !seen {
			place, places[answer] = len(families), len(families)
			families = append(families, family{hits: answer.Hits()})
		}
		families[place].words = append(families[place].words, word)
	}
	largest := slices.MaxFunc(families, func(a, b family) int {
		return cmp.Or(cmp.Compare(len(a.words), len(b.words)), cmp.Compare(b.hits, a.hits))
	})
	m.moveTo(e, largest.words)
}

type family struct {
	words []candidate
	hits  int
}

// candidate is a word that fits the board.
type candidate struct {
	word string
	also []string
}

func (c candidate) solvedBy(tried lang.Attempts) bool {
	return tried.Include(c.word) || slices.ContainsFunc(c.also, tried.Include)
}

// dodgeWord denies a whole word while any other fits, and remembers that it did.
func (m *evil) dodgeWord(e *edit, typed string) {
	typed, refusal := e.Round.readWord(typed, e.Round.game(), e.Round.Refused, e.Settings.Buzz)
	if refusal != nil {
		return
	}
	tried := languageOf(e.Round.Language).Attempts(typed)
	var others []candidate
	for word := range m.fitting(e, "") {
		if !word.solvedBy(tried) {
			others = append(others, word)
		}
	}
	if len(others) > 0 {
		m.Denied = append(m.Denied, typed)
		m.moveTo(e, others)
	}
}

// moveTo keeps the word if it can, since it came from a draw without repeats.
func (*evil) moveTo(e *edit, words []candidate) {
	if !slices.ContainsFunc(words, func(c candidate) bool { return c.word == e.Round.Word }) {
		chosen := words[e.env.randomSeed()%uint64(len(words))]
		e.Round.Word, e.Round.Also = chosen.word, chosen.also
	}
}

// These bound the work of one move. They are counts and not times, so a move has
// the same result on every machine.
const (
	searchBudget = 20_000 // bytes read from the list: enough for any built-in pack
	wordCost     = 2      // what looking at a word takes from the budget, beside its bytes

	// In a list of more than largeList words, a sample of those that fit shows
	// well enough which family is the largest.
	largeList  = 2500
	sampleSize = 128
)

// fitting yields the words that fit the board, each with its answer to a key,
// and the round's own word first.
//
// In a list too large for the bounds it searches one stretch, which starts at
// the same word for a whole round. The word then dodges less, but never
// contradicts itself.
func (m *evil) fitting(e *edit, key string) iter.Seq2[candidate, lang.Answer] {
	r, language := e.Round, languageOf(e.Round.Language)
	sieve, denied := language.Sieve(r.Word, r.Used, key), language.Attempts(m.Denied...)
	length := language.Letters(r.Word)
	if e.hasOwnList() {
		length = 0 // picking out one length would read the whole list
	}
	pool := e.pool(e.env, length)
	return func(yield func(candidate, lang.Answer) bool) {
		own, _, _ := sieve.Try(r.Word)
		if !yield(candidate{r.Word, r.Also}, own) || pool.Hash != e.Deck.Hash { // a node with another pack plays this word out
			return
		}
		next := e.env.Words.Draw(pool.Size, e.Deck.Seed+1, e.Deck.Drawn)
		wanted := pool.Size
		if pool.Size > largeList {
			wanted = sampleSize
		}
		for left, budget := pool.Size, searchBudget; left > 0 && budget > 0 && wanted > 0; left-- {
			entry := pool.Entry(next)
			answer, read, fits := sieve.Try(entry.Word)
			budget -= read + wordCost
			for _, form := range entry.Also {
				budget -= len(form)
			}
			if word := (candidate{entry.Word, entry.Also}); fits && entry.Word != r.Word && !word.solvedBy(denied) {
				if wanted--; !yield(word, answer) {
					return
				}
			}
			if next++; next == pool.Size {
				next = 0
			}
		}
	}
}
