package rude

import "slices"

// holds reports whether any pattern matches in a word.
func (f Filter) holds(w word) bool {
	for start := range w {
		found := w.search(patterns(), start, false, func(p pattern, end int) bool {
			return f.applies(p) && (p.openStart || w[start].opens) && (p.openEnd || w[end-1].closes)
		})
		if found {
			return !f.excuses(w)
		}
	}
	return false
}

func (f Filter) excuses(w word) bool {
	return w.search(patterns(), 0, false, func(p pattern, end int) bool {
		return p.harmless && f.heeds(p) && (p.openEnd || end == len(w))
	})
}

// spansGap catches a rude word that a space has split in two. The halves must
// join to exactly a pattern that no harmless word contains, or "pen is" or "it's hit" would match.
func (f Filter) spansGap(joined word) bool {
	return joined.search(patterns(), 0, false, func(p pattern, end int) bool {
		return f.applies(p) && p.openStart && end == len(joined)
	})
}

func (f Filter) applies(p pattern) bool { return !p.harmless && f.heeds(p) }

func (f Filter) heeds(p pattern) bool { return p.onlyIn == "" || p.onlyIn == f.language }

// search walks the trie along w[at:], trying each letter that a glyph may stand
// for, until it reaches a pattern that accept agrees to. A match must have a real
// letter in it, so that a plain number is never rude.
func (w word) search(n *node, at int, lettered bool, accept func(p pattern, end int) bool) bool {
	if lettered && slices.ContainsFunc(n.patterns, func(p pattern) bool { return accept(p, at) }) {
		return true
	}
	if at == len(w) {
		return false
	}
	g := w[at]
	for _, letter := range g.readings {
		next := n
		// Three or more of a letter may be a stretched one or two. A double letter is
		// taken as written, so "putte" does not match "pute".
		for used := 1; used <= g.repeats; used++ {
			if next = next.next[letter]; next == nil {
				break
			}
			if (used == g.repeats || g.repeats > 2) && w.search(next, at+1, lettered || g.letter, accept) {
				return true
			}
		}
	}
	return false
}
