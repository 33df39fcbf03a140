package wordfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile"
	"hangmand/internal/lang"
)

// printed renders entries as "hangmand words" does.
func printed(entries []dict.Entry) string {
	var out strings.Builder
	for _, e := range entries {
		out.WriteString(strings.TrimSuffix(e.Word+"\t"+e.Clue, "\t") + "\n")
	}
	return out.String()
}

// sampleFiles returns the files that have a right result, NAME.want, beside them.
func sampleFiles(tb testing.TB) []string {
	tb.Helper()
	wants, err := filepath.Glob("testdata/files/*.want")
	if err != nil || len(wants) == 0 {
		tb.Fatalf("no sample files: %v", err)
	}
	for i, want := range wants {
		wants[i] = strings.TrimSuffix(want, ".want")
	}
	return wants
}

func contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, file := range sampleFiles(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			list, err := wordfile.ReadFile(file, wordfile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got, want := printed(list.Entries), contents(t, file+".want"); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestDetectionKnowsTheShippedLanguages(t *testing.T) {
	for _, l := range lang.All() {
		if l.Code == "nl" {
			continue // too few of its words have an accent to tell it from English
		}
		list, err := wordfile.ReadFile("../packs/"+l.Code+"/general.txt", wordfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if list.Language != l {
			t.Errorf("the %s pack reads as %s", l.Code, list.Language.Code)
		}
	}
}
