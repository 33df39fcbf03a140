package wordfile

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

// The most that a room takes.
const (
	maxClueBytes      = 2 << 10
	maxCategoryLength = 60
	maxOtherForms     = 4
)

// maxSkipped keeps the report on a file of rubbish small.
const maxSkipped = 10_000

// A collector keeps each playable word once, and reports on the rest.
type collector struct {
	*List
	places            map[uint32]int32 // in Entries, by the word's hash: a third of the memory that the word as a key takes
	seed              maphash.Seed
	repeats, unlisted int
	foreign           bool // some word has another language's letters

	rawCategory, category string // the last one, since rows share it
}

// collect cleans and checks the items of every table.
func (l *List) collect(b *book, fileBytes int) {
	// Making room for the entries at once halves the peak memory. The bounds keep a file of repeats from abusing it.
	likely := 0
	for _, p := range b.pages {
		likely = min(likely+p.length, fileBytes/8, 1<<19)
	}
	l.Entries = make([]dict.Entry, 0, likely)
	c := collector{List: l, places: make(map[uint32]int32, likely), seed: maphash.MakeSeed()}
	for _, p := range b.pages {
		for it := range p.items(p.records, b.opts.Split) {
			c.add(it, b.opts.Split)
		}
	}

	if c.repeats > 0 {
		l.notice(NoticeRepeats, "Repeated words left out: %d.", c.repeats)
	}
	if c.unlisted > 0 {
		l.notice(NoticeMoreSkipped, "Skipped beyond the first %d, and not listed: %d.", maxSkipped, c.unlisted)
	}
	if c.foreign {
		if other := b.detectLanguage(); other != l.Language {
			l.notice(NoticeOtherLanguage, "The words seem to be in %s (%s), not %s.", other.Name, other.Code, l.Language.Name)
		}
	}
}

func (c *collector) add(raw item, split Split) {
	word, others, clue := raw.clean(split)
	entry := dict.Entry{Word: c.Language.Clean(word), Clue: lang.CleanText(clue)}
	if code, reason := c.problem(entry); code != "" {
		c.skip(raw, code, reason)
		return
	}
	key := c.keyOf(entry.Word)
	if place, seen := c.places[key]; seen {
		c.Entries[place].Clue = cmp.Or(c.Entries[place].Clue, entry.Clue)
		c.repeats++
		return
	}
	for _, other := range others {
		other = c.Language.Clean(other)
		if len(entry.Also) < maxOtherForms && other != entry.Word && !slices.Contains(entry.Also, other) && c.Language.Playable(other) == nil {
			entry.Also = append(entry.Also, other)
		}
	}
	if raw.category != c.rawCategory {
		c.rawCategory, c.category = raw.category, cleanCategory(raw.category)
	}
	entry.Category = c.category
	c.places[key] = int32(len(c.Entries))
	c.Entries = append(c.Entries, entry)
}

// keyOf returns a word's key in places: its hash, or the next number that no other word has.
func (c *collector) keyOf(word string) uint32 {
	for key := uint32(maphash.String(c.seed, word)); ; key++ {
		if place, taken := c.places[key]; !taken || c.Entries[place].Word == word {
			return key
		}
	}
}

// problem returns why an entry cannot be played, or no code if it can.
func (c *collector) problem(e dict.Entry) (code, reason string) {
	if e.Word == "" {
		return NotAWord, "it has no word"
	}
	if err, ok := errors.AsType[*lang.Error](c.Language.Playable(e.Word)); ok {
		return string(err.Code), err.Reason
	}
	if len(e.Clue) > maxClueBytes {
		return ClueTooLong, fmt.Sprintf("its clue is longer than %d KiB", maxClueBytes>>10)
	}
	return "", ""
}

func (c *collector) skip(it item, code, reason string) {
	c.foreign = c.foreign || code == string(lang.WrongAlphabet)
	if len(c.Skipped) == maxSkipped {
		c.unlisted++
		return
	}
	c.Skipped = append(c.Skipped, Skipped{Line: it.line, Code: code, Reason: reason, Text: excerpt(cmp.Or(it.text, it.word+" "+it.clue))})
}

func (l *List) notice(code, format string, args ...any) {
	l.Notices = append(l.Notices, Notice{Code: code, Message: fmt.Sprintf(format, args...)})
}
