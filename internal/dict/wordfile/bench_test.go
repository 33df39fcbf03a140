package wordfile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
)

// debianLists are the files of wamerican, wfrench, wngerman and wspanish, by language.
var debianLists = map[string]string{"en": "american-english", "fr": "french", "de": "ngerman", "es": "spanish"}

func debianList(tb testing.TB, language string) string {
	tb.Helper()
	path := "/usr/share/dict/" + debianLists[language]
	if _, err := os.Stat(path); err != nil && os.Getenv("CI") == "" {
		tb.Skipf("needs %s", path)
	}
	return contents(tb, path)
}

func TestDebianDictionariesLoad(t *testing.T) {
	for language := range debianLists {
		t.Run(language, func(t *testing.T) {
			text := debianList(t, language)
			list := read(t, text, wordfile.Options{})
			if list.Language.Code != language {
				t.Errorf("detected %s", list.Language.Code)
			}
			// Only single letters are skipped, and only names such as Bill repeat a word.
			for _, skipped := range list.Skipped {
				if skipped.Code != "too_short" {
					t.Errorf("skipped %+v", skipped)
				}
			}
			if lines := strings.Count(text, "\n"); len(list.Entries) < lines*98/100 {
				t.Errorf("read %d words of %d", len(list.Entries), lines)
			}
		})
	}
}

func BenchmarkReadDebian(b *testing.B) {
	for _, language := range []string{"en", "es", "fr", "de"} {
		b.Run(debianLists[language], func(b *testing.B) { benchmarkRead(b, debianList(b, language)) })
	}
}

// The time and bytes for each word stay level as the list grows.
func BenchmarkReadGrowth(b *testing.B) {
	words := strings.Fields(debianList(b, "de"))
	for _, step := range []int{8, 4, 2, 1} {
		var text strings.Builder
		for i := 0; i < len(words); i += step {
			text.WriteString(words[i] + "\n")
		}
		b.Run(fmt.Sprint(len(words)/step), func(b *testing.B) { benchmarkRead(b, text.String()) })
	}
}

func benchmarkRead(b *testing.B, text string) {
	b.ReportAllocs()
	words := 0
	for b.Loop() {
		words += len(read(b, text, wordfile.Options{}).Entries)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(words), "ns/word")
}
