package wordfile

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// filePackPrefix keeps the ID of a file's pack apart from those of the built-in ones.
const filePackPrefix = "file-"

// LoadPacks makes a pack of a word file, or of each one in a folder. A name such
// as animals.es.txt sets the language, which is otherwise detected.
//
// The remarks are for the operator's log: what was skipped, and how a doubtful
// file was read. In a folder, a file that is no word list is only a remark.
func LoadPacks(path string) (packs []*dict.Pack, remarks []string, err error) {
	files, inFolder, err := wordFiles(path)
	if err != nil {
		return nil, nil, err
	}
	taken := map[string]bool{}
	for _, file := range files {
		base := lang.CleanText(filepath.Base(file))
		name, language := splitFileName(base)
		list, err := ReadFile(file, Options{Language: language})
		if _, refused := errors.AsType[*Error](err); refused && inFolder {
			remarks = append(remarks, fmt.Sprintf("%s was left out: %v", base, err))
			continue
		} else if err != nil {
			return nil, remarks, fmt.Errorf("%s: %w", base, err)
		}
		for _, n := range list.Notices {
			remarks = append(remarks, fmt.Sprintf("%s: %s", base, n.Message))
		}
		if skipped := list.Skipped; len(skipped) > 0 { // summed up, since a large file could have thousands
			remarks = append(remarks, fmt.Sprintf("%s: Lines skipped: %d, the first being line %d, because %s. \"hangmand words\" lists them.",
				base, len(skipped), skipped[0].Line, skipped[0].Reason))
		}
		id := filePackPrefix + name
		for n := 2; taken[id]; n++ {
			id = fmt.Sprintf("%s%s-%d", filePackPrefix, name, n)
		}
		taken[id] = true
		packs = append(packs, dict.NewPack(id, name, list.Language, list.Entries))
	}
	if len(packs) == 0 {
		return nil, remarks, refusal(NoWords, "The folder has no word list in it.")
	}
	return packs, remarks, nil
}

// wordFiles returns the path itself, or the files in it, by name and without the hidden ones.
func wordFiles(path string) (files []string, inFolder bool, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, false, err
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		// Stat follows links, which is how containers often mount files.
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, file)
		}
	}
	return files, true, err
}

func splitFileName(base string) (name, language string) {
	name = cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base)
	suffix := filepath.Ext(name)
	if l, ok := lang.Get(strings.TrimPrefix(suffix, ".")); ok && suffix != name {
		return strings.TrimSuffix(name, suffix), l.Code
	}
	return name, ""
}
