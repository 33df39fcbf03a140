package rude

import "slices"

// holds reports whether any pattern matches in a word.
func (f Filter) holds(w word) bool {
	for start := range w {
		found := w.search(patterns(), start, false, func(p pattern, end int) bool {
			return f.applies(p) && (p.openStart || w[start].opens) && (p.openEnd || w[end-1].closes)
		})
		if found {
			return !w.isHarmless()
		}
	}
	return false
}

func (w word) isHarmless() bool {
	return w.search(patterns(), 0, false, func(p pattern, end int) bool {
		return p.harmless && (p.openEnd || end == len(w))
	})
}

// spansGap reports whether two neighbors, joined, are exactly one of the
// unmistakable patterns. Any looser and "pen is" or "it's hit" would match.
func (f Filter) spansGap(joined word) bool {
	return joined.search(patterns(), 0, false, func(p pattern, end int) bool {
		return f.applies(p) && p.openStart && end == len(joined)
	})
}

func (f Filter) applies(p pattern) bool {
	return !p.harmless && (p.onlyIn == "" || p.onlyIn == f.language)
}

// search follows every reading of w[at:] down the trie, until accept takes a
// pattern that ends on the way. A match needs a real letter, so numbers pass.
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
		// Three or more of a letter may stand for fewer. Two are only ever two: "putte" is no "pute".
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
