package wordfile

import (
	"regexp"
	"strings"
)

// cueTiming opens each cue of a SubRip or WebVTT file.
var cueTiming = regexp.MustCompile(`(?m)^\d[\d:]+[.,]\d+ --> \d`)

func looksLikeSubtitles(text string) bool {
	return cueTiming.MatchString(text[:min(len(text), sampleBytes)])
}

// spokenLines blanks all but the text of the cues, so that line numbers stay true.
func spokenLines(text string) string {
	var spoken strings.Builder
	inCue := false
	for line := range strings.SplitSeq(text, "\n") {
		switch {
		case strings.Contains(line, " --> "):
			inCue = true
		case strings.TrimSpace(line) == "":
			inCue = false
		case inCue:
			spoken.WriteString(strings.ReplaceAll(withoutHTML(line), "\n", " "))
		}
		spoken.WriteByte('\n')
	}
	return spoken.String()
}
