package format

import (
	"regexp"
	"strconv"
	"strings"
)

// flagged is a word of a Hunspell dictionary, with the codes of its endings: "apple/SM".
var flagged = regexp.MustCompile(`(?m)^[^/\s,;]*\p{Ll}/[A-Z\d][A-Za-z\d,]{0,20}(?:\t.*)?$`)

// looksLikeHunspell goes by a first line that is about the number of entries, or else by the flags.
func looksLikeHunspell(text string) bool {
	sample := text[:min(len(text), topBytes)]
	first, entries, _ := strings.Cut(text, "\n")
	if count, err := strconv.Atoi(strings.TrimSpace(first)); err == nil {
		lines := strings.Count(entries, "\n") + 1
		return strings.Contains(entries, "/") && count >= lines/2 && count <= lines*2
	}
	flags := 0
	for _, line := range flagged.FindAllString(sample, -1) {
		// In "dog/Hund" only the first letter is a capital.
		if _, after, _ := strings.Cut(line, "/"); len(after) == 1 || after[1:] != strings.ToLower(after[1:]) || after[0] <= '9' {
			flags++
		}
	}
	return flags >= 2 && flags*3 >= strings.Count(sample, "/")*2 && flags*5 >= strings.Count(sample, "\n")
}

// withoutAffixFlags turns a Hunspell dictionary into a plain list.
func withoutAffixFlags(text string) string {
	var words strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		if end := strings.IndexAny(line, "/\t"); end >= 0 {
			line = line[:end]
		}
		if words.Len() > 0 || strings.Trim(line, "0123456789 ") != "" {
			words.WriteString(line)
		}
		words.WriteByte('\n')
	}
	return words.String()
}
