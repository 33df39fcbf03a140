package lookalike

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// titles are what the page and the terminal call a host or a teacher, in each
// language of the interface.
//
//nolint:misspell // some are Spanish
const titles = `host teacher anfitrión anfitriona profesor profesora profe docente dirige
	hôte professeur professeure prof enseignant enseignante leitung gastgeber lehrer lehrerin lehrkraft`

// emblems removes the emoji that say the same as a title.
var emblems = strings.NewReplacer("👑", "", "♔", "", "♕", "", "♚", "", "♛", "", "🎓", "",
	"🧑\u200d🏫", "", "👩\u200d🏫", "", "👨\u200d🏫", "", "\u200d🏫", "")

var titleLooks = sync.OnceValue(func() (looks []Look) {
	for title := range strings.FieldsSeq(norm.NFD.String(titles)) {
		looks = append(looks, Look{asWritten(title), inCapitals(title)})
	}
	return looks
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
	return HasTag(name) || emblems.Replace(name) != name || isTitle(norm.NFD.String(name))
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
	kept := slices.DeleteFunc(slices.Clone(parts), isTitle)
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

func isTitle(text string) bool {
	bare := without(isSlight, text)
	return slices.ContainsFunc(titleLooks(), Look{asWritten(bare), inCapitals(bare)}.Resembles)
}
