package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestShippedPacksAreUpToDate(t *testing.T) {
	if _, err := os.Stat(debianSCOWL); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs Debian's scowl package")
	}
	files, err := generate(debianSCOWL)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join("../..", packFolder, name))
		if err != nil || string(got) != want {
			t.Errorf("%s is out of date (read error: %v); run go run ./tools/english", name, err)
		}
	}
}

func TestNoWordIsBothPickedAndExcluded(t *testing.T) {
	picked := listed(everydayList + familiarList)
	for _, word := range listed(excludedList) {
		if slices.Contains(picked, word) {
			t.Errorf("%q is on both kinds of list", word)
		}
	}
}

func TestInflections(t *testing.T) {
	known := map[string]bool{}
	for _, word := range listed("cat box carry run bake gentle basic tall tallest happy farm") {
		known[word] = true
	}
	for _, word := range listed("cats boxes carried running baked gently basically taller tallest happier") {
		if !isInflected(word, known) {
			t.Errorf("%q passes as a base word", word)
		}
	}
	for _, word := range listed("cat glass farmer thing") {
		if isInflected(word, known) {
			t.Errorf("%q is taken for an inflection", word)
		}
	}
}

func TestMissesGrowWithLookalikes(t *testing.T) {
	// After A and T the guesser can only try C, then H, in the order of English.
	got := misses([]string{"bat", "cat", "hat", "elephant"})
	if want := map[string]int{"hat": 1, "bat": 2}; !maps.Equal(got, want) {
		t.Errorf("misses = %v, want %v", got, want)
	}
}
