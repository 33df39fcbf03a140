package format

import (
	"regexp"
	"strings"
)

// cueTiming opens each cue of a SubRip or WebVTT file.
var cueTiming = regexp.MustCompile(`(?m)^\d[\d:]+[.,]\d+ --> \d`)

// subtitlesTable has a row for each spoken line.
func subtitlesTable(text string) Table {
	return Table{Rows: func(yield func(Row) bool) {
		number, inCue := 0, false
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if timing := strings.Contains(line, " --> "); timing || strings.TrimSpace(line) == "" {
				inCue = timing
			} else if inCue && !yield(Row{Line: number, Cells: []string{WithoutTags(line)}}) {
				return
			}
		}
	}}
}
