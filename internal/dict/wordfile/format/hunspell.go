package format

import (
	"regexp"
	"strconv"
	"strings"
)

// flagged is a word of a Hunspell dictionary, with the codes of its endings: "apple/SM", but not "dog/Hund".
var flagged = regexp.MustCompile(`(?m)^[^/\s,;]*\p{Ll}/(?:[A-Z]|\d[A-Za-z\d,]{0,20}|[A-Z][a-z\d,]{0,9}[A-Z][A-Za-z\d,]{0,10})(?:\t.*)?$`)

// looksLikeHunspell goes by a first line that is about the number of entries, or else by the flags.
func looksLikeHunspell(text string) bool {
	sample := text[:min(len(text), topBytes)]
	first, entries, _ := strings.Cut(text, "\n")
	if count, err := strconv.Atoi(strings.TrimSpace(first)); err == nil {
		lines := strings.Count(entries, "\n") + 1
		return strings.Contains(entries, "/") && count >= lines/2 && count <= lines*2
	}
	flags := len(flagged.FindAllString(sample, -1))
	return flags >= 2 && flags*3 >= strings.Count(sample, "/")*2 && flags*5 >= strings.Count(sample, "\n")
}

// affixFlags are what makes a Hunspell dictionary more than a plain list.
var affixFlags = regexp.MustCompile(`\A *\d+|[/\t].*`)
