package wordfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

const (
	maxClueBytes = 2 << 10 // the most that a room takes
	maxSkipped   = 10_000  // keeps the report on a file of rubbish smaller than the file
)

// likelyEntries guesses how many entries a file has. Making room for them at
// once halves the peak memory; the bounds keep a file of blank lines from abusing it.
func likelyEntries(data []byte) int {
	return min(bytes.Count(data, []byte("\n")), len(data)/8, 1<<19)
}

// collect cleans and checks the items, and keeps each playable word once.
func (l *List) collect(items iter.Seq[item], likely int) {
	l.Entries = make([]dict.Entry, 0, likely)
	places := make(map[string]int, likely)
	repeats, unlisted, foreign := 0, 0, false
	for it := range items {
		entry := dict.Entry{Word: l.Language.Clean(unwrapped(it.word)), Clue: lang.CleanText(it.clue)}
		if code, reason := l.problem(entry); code != "" {
			foreign = foreign || code == string(lang.WrongAlphabet)
			if len(l.Skipped) < maxSkipped {
				l.Skipped = append(l.Skipped, Skipped{Line: it.line, Code: code, Reason: reason, Text: excerpt(it.word + " " + it.clue)})
			} else {
				unlisted++
			}
		} else if place, seen := places[entry.Word]; seen {
			l.Entries[place].Clue = cmp.Or(l.Entries[place].Clue, entry.Clue)
			repeats++
		} else {
			places[entry.Word] = len(l.Entries)
			l.Entries = append(l.Entries, entry)
		}
	}

	if repeats > 0 {
		l.notice(NoticeRepeats, "Repeated words left out: %d.", repeats)
	}
	if unlisted > 0 {
		l.notice(NoticeMoreSkipped, "Skipped beyond the first %d, and not listed: %d.", maxSkipped, unlisted)
	}
	if foreign {
		if other := detect(items); other != l.Language {
			l.notice(NoticeOtherLanguage, "The words seem to be in %s (%s), not %s.", other.Name, other.Code, l.Language.Name)
		}
	}
}

// problem returns why an entry cannot be played, or no code if it can.
func (l *List) problem(e dict.Entry) (code, reason string) {
	if e.Word == "" {
		return NotAWord, "it has no word"
	}
	if err, ok := errors.AsType[*lang.Error](l.Language.Playable(e.Word)); ok {
		return string(err.Code), err.Reason
	}
	if len(e.Clue) > maxClueBytes {
		return ClueTooLong, fmt.Sprintf("its clue is longer than %d KiB", maxClueBytes>>10)
	}
	return "", ""
}

// excerpt returns the start of a text, without anything that a terminal would obey.
func excerpt(text string) string {
	const most = 80
	start := []rune(lang.CleanText(text[:min(len(text), 8*most)]))
	if len(start) > most {
		return string(start[:most-1]) + "…"
	}
	return string(start)
}

func (l *List) notice(code, format string, args ...any) {
	l.Notices = append(l.Notices, Notice{Code: code, Message: fmt.Sprintf(format, args...)})
}
