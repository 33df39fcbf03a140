package dict

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"hangmand/internal/lang"
)

// Each file is packs/LANGUAGE/NAME.txt: a first line of "# Display name", then
// comments and one word a line, with its clue after a tab. A line of "## Name"
// puts the words below it in a category. Tests check every entry, so loading
// them cannot fail.
//
//go:embed packs/*/*.txt
var packFiles embed.FS

const generalPack = "general"

// leadingPacks are offered first, in this order; the others follow by name.
var leadingPacks = []string{generalPack, "easy", "medium", "hard"}

// Builtin returns the packs that ship with the game.
func Builtin() *Shelf { return builtin() }

var builtin = sync.OnceValue(func() *Shelf {
	shelf := &Shelf{}
	for _, language := range lang.All() {
		files, _ := fs.Glob(packFiles, "packs/"+language.Code+"/*.txt") // fails only on a bad pattern
		slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(packRank(a), packRank(b)) })
		for _, file := range files {
			shelf.packs = append(shelf.packs, embeddedPack(language, file))
		}
	}
	return shelf
})

func packName(file string) string { return strings.TrimSuffix(path.Base(file), ".txt") }

func packRank(file string) int {
	if i := slices.Index(leadingPacks, packName(file)); i >= 0 {
		return i
	}
	return len(leadingPacks)
}

func embeddedPack(language *lang.Language, file string) *Pack {
	data, _ := packFiles.ReadFile(file) // the name came from the same embedded folder
	title, body, _ := strings.Cut(string(data), "\n")
	var entries []Entry
	var category string
	for line := range strings.Lines(body) {
		if name, found := strings.CutPrefix(line, "## "); found {
			category = lang.CleanText(name)
		}
		word, clue, _ := strings.Cut(line, "\t")
		if word = language.Clean(word); word != "" && word[0] != '#' {
			entries = append(entries, Entry{Word: word, Clue: lang.CleanText(clue), Category: category})
		}
	}
	id := language.Code
	if name := packName(file); name != generalPack {
		id += "-" + name
	}
	return NewPack(id, lang.CleanText(strings.TrimPrefix(title, "#")), language, entries)
}
