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

// subtitlesTable has a row for each spoken line.
func subtitlesTable(text string, split Split, notices *notices) *table {
	if split == "" {
		notices.add(phrasesNotice)
	}
	return &table{records: recordsOf(rows(spokenLines(text), 1), cutNothing)}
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
			spoken.WriteString(strings.ReplaceAll(withoutHTML(directive.ReplaceAllString(line, "")), "\n", " "))
		}
		spoken.WriteByte('\n')
	}
	return spoken.String()
}
