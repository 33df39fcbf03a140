package rude

import (
	"embed"
	"strings"
	"sync"
)

// Each list holds patterns, parted by spaces:
//
//	word    the whole word
//	word*   any word that starts so
//	*word*  anywhere in a word, or split over two: only for what nothing harmless contains
//	word?   only in rooms of the list's language, since it is harmless in another
//	!word   harmless, though another pattern matches it
//	!word?  the same, but only in rooms of the list's language
//
// A plain letter also matches its accented forms; an accented one only itself.
//
//go:embed lists/*.txt
var lists embed.FS

// pattern is the marks around one entry of a list.
type pattern struct {
	openStart, openEnd bool
	harmless           bool
	onlyIn             string // a language code, or empty
}

// node is a trie of every pattern's letters.
type node struct {
	next     map[rune]*node
	patterns []pattern // that end here
}

var patterns = sync.OnceValue(func() *node {
	root := &node{}
	files, _ := lists.ReadDir("lists") // embedded, so it is there
	for _, file := range files {
		data, _ := lists.ReadFile("lists/" + file.Name())
		for line := range strings.Lines(string(data)) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			for entry := range strings.FieldsSeq(line) {
				root.add(entry, strings.TrimSuffix(file.Name(), ".txt"))
			}
		}
	}
	return root
})

func (n *node) add(entry, language string) {
	var p pattern
	entry, local := strings.CutSuffix(entry, "?")
	if local {
		p.onlyIn = language
	}
	entry, p.harmless = strings.CutPrefix(entry, "!")
	entry, p.openStart = strings.CutPrefix(entry, "*")
	entry, p.openEnd = strings.CutSuffix(entry, "*")

	for _, letter := range entry {
		letter = small(letter)
		if n.next == nil {
			n.next = map[rune]*node{}
		}
		if n.next[letter] == nil {
			n.next[letter] = &node{}
		}
		n = n.next[letter]
	}
	n.patterns = append(n.patterns, p)
}
