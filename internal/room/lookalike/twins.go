package lookalike

import (
	_ "embed"
	"strings"
	"sync"
)

// twinsFile is Unicode's confusables data (UTS #39). Each line is a prototype, a
// tab, and the characters that can be mistaken for it.
//
//go:embed twins.txt
var twinsFile string

var prototypes = sync.OnceValue(func() map[rune]string {
	table := map[rune]string{}
	for line := range strings.SplitSeq(twinsFile, "\n") {
		prototype, twins, _ := strings.Cut(strings.TrimSuffix(line, "\r"), "\t") // a comment has no tab
		for _, twin := range twins {
			table[twin] = prototype
		}
	}
	return table
})

// prototypeOf returns the text that stands for a character and all its twins.
func prototypeOf(r rune) string {
	if prototype, found := prototypes()[r]; found {
		return prototype
	}
	return string(r)
}

// withPrototypes replaces each character by its prototype, except those in keep.
func withPrototypes(text, keep string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune(keep, r) {
			out.WriteRune(r)
		} else {
			out.WriteString(prototypeOf(r))
		}
	}
	return out.String()
}
