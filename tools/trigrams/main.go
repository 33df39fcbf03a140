// Command trigrams trains the model by which a word list's language is found,
// on the general packs and on CLDR's emoji keywords. First it measures a model
// that has not seen a fifth of each pack, on samples of that fifth.
//
//	go run ./tools/trigrams CLDR-FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
	"hangmand/tools/internal/cldr"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "trigrams:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the folder of an unpacked cldr-annotations-full")
	}
	packs, all := map[string][]string{}, map[string][]string{}
	for _, language := range lang.All() {
		pack, err := packWords(language.Code + "/general")
		if err != nil {
			return err
		}
		annotations, err := cldr.Annotations(args[0], language.Code)
		if err != nil {
			return err
		}
		words := slices.Clone(pack)
		for _, annotation := range annotations {
			words = append(words, strings.Fields(strings.ToLower(strings.Join(annotation.Keywords, " ")))...)
		}
		slices.Sort(words)
		packs[language.Code], all[language.Code] = pack, slices.Compact(words)
	}
	// A list of countries is a common one, and looks Italian or Indonesian unless English knows them well.
	countries, err := packWords("en/countries")
	if err != nil {
		return err
	}
	all["en"] = append(all["en"], slices.Repeat(countries, 10)...)
	measure(packs, all)

	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(detect.Train(all))
	if err = errors.Join(err, packer.Close()); err != nil {
		return err
	}
	return os.WriteFile("internal/dict/detect/model.gz", packed.Bytes(), 0o644)
}

// packWords reads a pack's file, since a loaded pack is in capitals, which lose the Turkish ı.
func packWords(name string) ([]string, error) {
	data, err := os.ReadFile("internal/dict/packs/" + name + ".txt")
	var words []string
	for line := range strings.Lines(string(data)) {
		line, _, _ = strings.Cut(line, "\t")
		if word := strings.ToLower(strings.TrimSpace(line)); word != "" && word[0] != '#' {
			words = append(words, word)
		}
	}
	return words, err
}
