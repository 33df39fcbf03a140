package lang_test

import (
	"os"
	"strings"
	"testing"

	"hangmand/internal/lang"
)

func TestEveryStandardEmojiSurvivesCleaningAsOneCharacter(t *testing.T) {
	data, err := os.ReadFile("testdata/emoji.txt")
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for emoji := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n") {
		if strings.HasPrefix(emoji, "##") {
			continue
		}
		checked++
		if text := "a " + emoji + emoji + "b"; lang.CleanText(text) != text || lang.Length(emoji) != 1 {
			t.Errorf("%+q is cleaned to %+q, and %d long", text, lang.CleanText(text), lang.Length(emoji))
		}
	}
	if checked < 4000 {
		t.Errorf("only %d emoji were read", checked)
	}
}

func TestInvisibleCharactersStayOnlyInsideAnEmoji(t *testing.T) {
	const newerThanTheTables = "🧑\u200d\U0001FAEF\u200d🧑"
	for text, want := range map[string]string{
		"sh1\ufe0ft": "sh1t", "a\ufe0f\u20e3": "a\u20e3", "©\u200d!": "©!", newerThanTheTables: newerThanTheTables,
	} {
		if got := lang.CleanText(text); got != want {
			t.Errorf("CleanText(%+q) = %+q, want %+q", text, got, want)
		}
	}
}
