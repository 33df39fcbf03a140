package term

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"hangmand/internal/dict/wordfile"
)

func wordFile(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func play(t *testing.T, typed string, opts PlayOptions) string {
	t.Helper()
	var out strings.Builder
	opts.Length = new(0)
	if err := Play(t.Context(), strings.NewReader(typed), &out, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPlayUsesEveryWordBeforeOneComesAgain(t *testing.T) {
	words := []string{"ANT", "BEE", "CAT", "DOG", "EEL"}
	file := wordFile(t, strings.Join(words, "\n"))
	answer := regexp.MustCompile(`The word was "(\w+)\."`)
	firstWords := map[string]bool{}
	for seed := range uint64(20) {
		var played []string
		out := play(t, strings.Repeat("0\nwrong\nagain\n", len(words)), PlayOptions{File: file, Seed: seed})
		for _, match := range answer.FindAllStringSubmatch(out, -1) {
			played = append(played, match[1])
		}
		if !slices.Equal(slices.Sorted(slices.Values(played)), words) {
			t.Fatalf("seed %d played %v", seed, played)
		}
		firstWords[played[0]] = true
	}
	if len(firstWords) < 2 {
		t.Errorf("every seed began with %v", firstWords)
	}
}

func TestPlayHidesTheAnswerInItsClueAndCategory(t *testing.T) {
	file := wordFile(t, "word\tclue\tcategory\nthe cat\tCats purr\tBig cats\n")
	out := play(t, "", PlayOptions{File: file})
	for _, want := range []string{"Clue: ___ purr", "Category: Big ___"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in:\n%s", want, out)
		}
	}
}

func TestPlayReadsLinesAsPeopleSendThem(t *testing.T) {
	for name, test := range map[string]struct{ language, word, typed string }{
		"Windows line endings":     {"en", "ox", "o\r\nx\r\n"},
		"no last line ending":      {"en", "ox", "o\nx"},
		"a byte order mark":        {"en", "ox", "\ufeffo\nx\n"},
		"spaces first":             {"en", "ox", "  o\n\tx\n"},
		"a separate tilde":         {"es", "ñu", "n\u0303\nu\n"},
		"Turkish dotted I":         {"tr", "ip", "i\np\n"},
		"Turkish dotless I":        {"tr", "ısı", "I\ns\n"},
		"Greek final sigma":        {"el", "σώσω", "ς\nώ\n"},
		"Hebrew final mem":         {"he", "מַיִם", "מ\nי\n"},
		"an Arabic yeh in Persian": {"fa", "سیب", "س\nي\nب\n"},
		"German sharp s":           {"de", "Fuß", "f\nu\nß\n"},
		"a word spelled with SS":   {"de", "Fuß", "0\nFUSS\n"},
	} {
		t.Run(name, func(t *testing.T) {
			out := play(t, test.typed, PlayOptions{File: wordFile(t, test.word), Reading: wordfile.Options{Language: test.language}})
			if !strings.Contains(out, "You win!") || strings.Contains(out, "Incorrect") {
				t.Errorf("want a win with no miss, got:\n%s", out)
			}
		})
	}
}

func TestPlayIgnoresAllOfALineThatIsTooLong(t *testing.T) {
	file := wordFile(t, "ox")
	for length, wantIgnored := range map[int]int{maxLineBytes: 0, maxLineBytes + 1: 1, 5 * maxLineBytes: 1} {
		out := play(t, strings.Repeat("z", length)+"\no\nx\n", PlayOptions{File: file})
		ignored, misses := strings.Count(out, lineIgnored.text), strings.Count(out, incorrectGuess.text)
		if ignored != wantIgnored || misses != 1-wantIgnored || !strings.Contains(out, "You win!") {
			t.Errorf("after %d bytes: %d lines ignored and %d misses in:\n%.2000s", length, ignored, misses, out)
		}
	}
}

func TestPlayReportsInputThatCannotBeRead(t *testing.T) {
	broken := errors.New("broken")
	if err := Play(t.Context(), iotest.ErrReader(broken), io.Discard, PlayOptions{}); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
}

func FuzzPlayEndsCleanlyAndPrintsOnlyText(f *testing.F) {
	f.Add("e\n0\n\x1b[2J\ny\n")
	f.Add("\x9b\n\u009b\n\u202e\n\x00\r\r\n")
	file := wordFile(f, "tree\tIt has \x1b[31mleaves")
	f.Fuzz(func(t *testing.T, typed string) {
		assertOnlyText(t, play(t, typed, PlayOptions{File: file}))
	})
}
