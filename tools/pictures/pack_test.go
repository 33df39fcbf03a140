package main

import (
	"strings"
	"testing"

	"hangmand/internal/lang"
	"hangmand/tools/internal/cldr"
)

func TestNamesAreShortenedCorrectedOrLeftOut(t *testing.T) {
	named := func(name string, keywords ...string) cldr.Annotation {
		return cldr.Annotation{Names: []string{name}, Keywords: keywords}
	}
	corrections, err := parseCorrections("# A comment\n🐕\thound\n🐿\ufe0f\t-\n")
	if err != nil {
		t.Fatal(err)
	}
	body, _ := packOf(lang.English, map[string]cldr.Annotation{
		"🐒": named("monkey (small)"), "🦍": named("Monkey"), "🦧": named("a big red ape"), "🐕": named("dog"), "🐩": named("bitch"),
		"🦊": named("fox face", "face", "fox"), "🐈": named("house cat", "cat", "face"), "🐿": named("chipmunk"), "🦔": named("ёж"),
	}, corrections)
	if want := "## Animals\nmonkey\t🐒\nhound\t🐕\nfox\t🦊\nhouse cat\t🐈\n## "; !strings.HasPrefix(body, want) {
		t.Errorf("got %q, want it to start with %q", body, want)
	}
}

func TestACorrectionMustNameAPictureAndAWord(t *testing.T) {
	for _, line := range []string{"🐕 hound", "🐕\t", "🚬\tsmoke", "\thound"} {
		if _, err := parseCorrections(line); err == nil {
			t.Errorf("%q is accepted", line)
		}
	}
}
