package solver

import (
	"cmp"
	"slices"
)

// lookaheadBudget bounds the work of one choice: the words of the field, times
// the letters that are tried out on them. It is a count, not a time, so the
// choice is the same on every machine.
const lookaheadBudget = 3000

// Safest returns the key that wins the most of the field's words with the
// chances that are left. It tries out the likeliest keys, playing each word to
// its end with Likeliest from then on, so it never wins fewer than Likeliest
// does. It reports false if no key can hit.
func (f *Field) Safest(chances int) (string, bool) {
	candidates := f.byLikelihood()
	candidates = candidates[:min(len(candidates), lookaheadBudget/max(f.Size(), 1))]
	if len(candidates) < 2 {
		return f.Likeliest()
	}
	trial := make([]answered, f.Size())
	for i, w := range f.words {
		trial[i].word = w
	}
	best, mostWins := candidates[0], -1
	for _, l := range candidates {
		if wins := winsAfter(l, trial, f.used, chances); wins > mostWins {
			best, mostWins = l, wins
		}
		if mostWins == f.Size() {
			break
		}
	}
	return f.index.Alphabet()[best], true
}

// byLikelihood lists the letters that can hit, the likeliest first.
func (f *Field) byLikelihood() []letter {
	var letters []letter
	for l, words := range f.holding {
		if words > 0 {
			letters = append(letters, letter(l))
		}
	}
	slices.SortStableFunc(letters, func(a, b letter) int { return cmp.Compare(f.holding[b], f.holding[a]) })
	return letters
}

// answered is a word with the cells that the letter on trial would reveal.
type answered struct {
	word  *word
	cells uint64 // a word has at most lang.MaxLength cells
}

// winsAfter counts the words that are won if l is guessed now. It reorders them.
func winsAfter(l letter, words []answered, used letterSet, chances int) int {
	for i := range words {
		words[i].cells = words[i].word.cellsOf(l)
	}
	won := 0
	for len(words) > 0 {
		left := chances
		if words[0].cells == 0 {
			left--
		}
		alike := gather(words)
		won += wins(words[:alike], used|1<<l, left)
		words = words[alike:]
	}
	return won
}

// gather moves to the front the words in which the letter reveals the same cells
// as in the first, and counts them. There are few such groups, so this beats sorting.
func gather(words []answered) int {
	alike := 1
	for i := 1; i < len(words); i++ {
		if words[i].cells == words[0].cells {
			words[i], words[alike] = words[alike], words[i]
			alike++
		}
	}
	return alike
}

// wins counts the words that are won by always guessing the likeliest letter.
func wins(words []answered, used letterSet, chances int) int {
	if chances <= 0 {
		return 0
	}
	if len(words) <= chances { // each miss rules out at least one
		return len(words)
	}
	var holding counts
	for _, w := range words {
		holding.add(w.word.letters &^ used)
	}
	likeliest := holding.highest()
	if holding[likeliest] == 0 { // they differ only in accents, and all of them show
		return len(words)
	}
	return winsAfter(likeliest, words, used, chances)
}

func (w *word) cellsOf(l letter) uint64 {
	var cells uint64
	for i, cell := range w.cells {
		if cell == l {
			cells |= 1 << i
		}
	}
	return cells
}
