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
	opts   Options
	places map[uint32]int32 // in Entries, by the word's hash: a third of the memory that the word as a key takes
	seed   maphash.Seed

	repeats, notes, unlisted int
	isForeign                func(word string) bool
	foreign                  int  // words that it holds for
	wrongAlphabet            bool // some word was skipped for another language's letters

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
	c := collector{
		List: l, opts: b.opts, places: make(map[uint32]int32, likely), seed: maphash.MakeSeed(),
		isForeign: foreignLetterTest(l.Language, l.Encodings != nil),
	}
	for _, p := range b.pages {
		for it := range p.items(p.rows()) {
			if !p.Exact {
				it.word, _ = withoutMarker(it.word)
			}
			c.take(it)
		}
	}

	for _, counted := range []struct {
		code, message string
		count         int
	}{
		{NoticeNotes, "Comments and notes left out", c.notes},
		{NoticeRepeats, "Repeated words left out", c.repeats},
		{NoticeForeignLetters, "Words with a letter that " + l.Language.Name + " lacks", c.foreign},
		{NoticeMoreSkipped, fmt.Sprintf("Skipped beyond the first %d, and not listed", maxSkipped), c.unlisted},
	} {
		if counted.count > 0 {
			l.notice(counted.code, "%s: %d.", counted.message, counted.count)
		}
	}
	if c.wrongAlphabet {
		if other := b.detectLanguage(); other != l.Language {
			l.notice(NoticeOtherLanguage, "The words seem to be in %s (%s), not %s.", other.Name, other.Code, l.Language.Name)
		}
	}
}

func (c *collector) take(it item) {
	switch {
	case it.leftOut != "" && !slices.Contains(c.opts.Keep, it.line):
		c.notes += count(it.leftOut == Note)
		if it.leftOut == Title && !slices.Contains(c.Notices, firstDroppedNotice) {
			c.List.add(titleNotice)
		}
		c.report(&c.LeftOut, it, it.leftOut, leftOutReasons[it.leftOut])
	case c.opts.Split == SplitSpaces:
		c.addEachWord(it)
	default:
		c.add(it)
	}
}

// addEachWord takes the clue for words too, unless a header has named it.
func (c *collector) addEachWord(it item) {
	text := it.word
	if c.Table.Clue == 0 || c.Table.Columns[c.Table.Clue-1].Name == "" {
		text += " " + it.clue
	} else if !isPhrase(lang.CleanText(text)) {
		c.add(it)
		return
	}
	for _, word := range atSpaces(text, -1) {
		if word != "" {
			c.add(item{line: it.line, word: word, category: it.category})
		}
	}
}

func (c *collector) add(raw item) {
	word, others, clue := raw.clean(c.opts.Split)
	entry := dict.Entry{Word: c.Language.Clean(word), Clue: lang.CleanText(clue)}
	if code, reason := c.problem(entry); code != "" {
		c.wrongAlphabet = c.wrongAlphabet || code == string(lang.WrongAlphabet)
		c.report(&c.Skipped, raw, code, reason)
		return
	}
	key := c.keyOf(entry.Word)
	if place, seen := c.places[key]; seen {
		first := &c.Entries[place]
		if first.Clue = cmp.Or(first.Clue, entry.Clue); entry.Clue != "" && entry.Clue != first.Clue {
			c.report(&c.LeftOut, raw, Repeat, leftOutReasons[Repeat])
		}
		c.repeats++
		return
	}
	for _, other := range others {
		other = c.Language.Clean(other)
		if len(entry.Also) < maxOtherForms && other != entry.Word && !slices.Contains(entry.Also, other) && c.Language.Playable(other) == nil {
			entry.Also = append(entry.Also, other)
		}
	}
	if entry.Also != nil && raw.also == "" {
		c.List.add(formsNotice)
	}
	if raw.category != c.rawCategory {
		c.rawCategory, c.category = raw.category, cleanCategory(raw.category)
	}
	entry.Category = c.category
	c.foreign += count(c.isForeign(entry.Word))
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

func (c *collector) report(lines *[]Line, it item, code, reason string) {
	if len(*lines) == maxSkipped {
		c.unlisted++
		return
	}
	word, _, clue := it.clean(SplitLines)
	*lines = append(*lines, Line{
		Line: it.line, Code: code, Reason: reason, Text: excerpt(cmp.Or(it.text, it.word+" "+it.clue)),
		Word: excerpt(word), Clue: lang.CleanText(clip(clue, maxClueBytes)),
	})
}
