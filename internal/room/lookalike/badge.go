package lookalike

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// titlesFile has the words for a host and a teacher, a line for each language.
//
//go:embed titles.txt
var titlesFile string

// alsoAName marks a title in that file which some people are called.
const alsoAName = "*"

// emblems removes the emoji that say the same as a title.
var emblems = strings.NewReplacer("👑", "", "♔", "", "♕", "", "♚", "", "♛", "", "🎓", "",
	"🧑\u200d🏫", "", "👩\u200d🏫", "", "👨\u200d🏫", "", "\u200d🏫", "")

type title struct {
	look   Look
	isName bool
}

var titles = sync.OnceValue(func() (all []title) {
	for line := range strings.Lines(norm.NFD.String(titlesFile)) {
		_, words, _ := strings.Cut(line, "\t") // a comment has no tab
		for word := range strings.FieldsSeq(words) {
			all = append(all, title{bareLook(word), strings.HasSuffix(word, alsoAName)})
		}
	}
	return all
})

// HasTag reports whether a title is set off from the rest of a name as the
// game sets it off: "Bo (host)" or "Bo · teacher".
func HasTag(name string) bool {
	_, found := cutTag(norm.NFD.String(name))
	return found
}

// ClaimsRank reports whether a name has a tag or an emblem such as a crown, or
// is nothing but a title.
func ClaimsRank(name string) bool {
	return HasTag(name) || emblems.Replace(name) != name || isOnlyATitle(norm.NFD.String(name))
}

func withoutBadges(name string) string {
	name, _ = cutTag(emblems.Replace(name))
	return name
}

// cutTag returns a decomposed name without the titles that punctuation sets off.
func cutTag(name string) (rest string, found bool) {
	parts := strings.FieldsFunc(name, partsTag)
	if len(parts) == 1 && parts[0] == name {
		return name, false
	}
	isTag := isTitle
	if isDoubleName(name) {
		isTag = isOnlyATitle
	}
	kept := slices.DeleteFunc(slices.Clone(parts), isTag)
	if len(kept) == len(parts) {
		return name, false
	}
	return strings.Join(kept, " "), true
}

// partsTag reports whether a character can set a title off. Full stops and
// apostrophes cannot, so "Prof. Oak" and "Teacher's pet" are ordinary names.
func partsTag(r rune) bool {
	prototype := prototypeOf(r)
	if isBlank(r) || prototype == "." || prototype == "'" {
		return false
	}
	return isSlight(r) || prototype == "·" || strings.ContainsRune("|<>", r)
}

// isDoubleName reports whether only hyphens part a name, as in "Anne-Guru".
func isDoubleName(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r != '-' && partsTag(r) }) && !strings.Contains(name, " -")
}

func isTitle(text string) bool {
	look := bareLook(text)
	return slices.ContainsFunc(titles(), func(t title) bool { return look.Resembles(t.look) })
}

func isOnlyATitle(text string) bool {
	look := bareLook(text)
	return slices.ContainsFunc(titles(), func(t title) bool { return !t.isName && look.Resembles(t.look) })
}

func bareLook(text string) Look {
	bare := without(isSlight, text)
	return Look{asWritten(bare), inCapitals(bare)}
}
