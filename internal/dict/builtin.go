package dict

import (
	"bufio"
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
	id, name := language.Code, packName(file)
	if name != generalPack {
		id += "-" + name
	}
	read := func() *index { return newIndex(language, entriesOf(language, file)) }
	return &Pack{
		ID: id, Name: titleOf(file), Language: language,
		Pictures: name == "pictures" || name == "party" && language != lang.English,
		index:    sync.OnceValue(read), peek: read,
	}
}

func titleOf(file string) string {
	opened, _ := packFiles.Open(file) // the name came from the same embedded folder
	defer opened.Close()
	title, _ := bufio.NewReaderSize(opened, 64).ReadString('\n')
	return lang.CleanText(strings.TrimPrefix(title, "#"))
}

func entriesOf(language *lang.Language, file string) []Entry {
	data, _ := packFiles.ReadFile(file)
	var entries []Entry
	var category string
	for line := range strings.Lines(string(data)) {
		if name, found := strings.CutPrefix(line, "## "); found {
			category = lang.CleanText(name)
		}
		word, clue, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if word != "" && word[0] != '#' {
			entries = append(entries, Entry{Word: language.Clean(word), Clue: lang.CleanText(clue), Category: category})
		}
	}
	return entries
}
