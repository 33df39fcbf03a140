package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hangmand/internal/dict/detect"
	"hangmand/internal/lang"
)

const samples = 500 // of each language, at each size

// measure prints how often samples of held-out words get their language: in an
// English room, and in a room that is in their language already.
func measure(packs, all map[string][]string) {
	heldOut, training := map[string][]string{}, map[string][]string{}
	for code, pack := range packs {
		for i := 0; i < len(pack); i += 5 {
			heldOut[code] = append(heldOut[code], pack[i])
		}
		training[code] = slices.DeleteFunc(slices.Clone(all[code]), func(word string) bool { return slices.Contains(heldOut[code], word) })
	}
	model, random := detect.Train(training), rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{3, 10, 30} {
		var found, kept, sure, sureAndRight int
		fmt.Printf("%d words:", size)
		for _, language := range lang.All() {
			words, before := heldOut[language.Code], found
			for range samples {
				random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
				got, isSure := model.Language(slices.Values(words[:size]), lang.English)
				atHome, _ := model.Language(slices.Values(words[:size]), language)
				found += count(got == language)
				kept += count(atHome == language)
				sure += count(isSure)
				sureAndRight += count(isSure && got == language)
			}
			fmt.Printf(" %s %.0f", language.Code, percent(found-before, samples))
		}
		total := samples * len(packs)
		fmt.Printf("\n  right in an English room %.1f%%, in their own %.1f%%; sure %.1f%%, and then right %.1f%%\n",
			percent(found, total), percent(kept, total), percent(sure, total), percent(sureAndRight, sure))
	}
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
