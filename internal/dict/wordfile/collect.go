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

// A cause is why a line is not played.
type cause struct{ code, reason string }

var (
	title       = cause{"title", "it looks like a title"} // or a heading
	columnNames = cause{"header", "it names the columns"}
	remark      = cause{"note", "it looks like a note"} // a comment, or a sentence about the list
	repeat      = cause{"repeat", "its word came before, with another clue"}
	notAWord    = cause{"not_a_word", "it has no word"}
	clueTooLong = cause{"clue_too_long", fmt.Sprintf("its clue is longer than %d KiB", maxClueBytes>>10)}
)

// A collector keeps each playable word once, and reports on the rest.
type collector struct {
	*List
	opts   Options
	places map[uint32]int32 // in Entries, by the word's hash: a third of the memory that the word as a key takes
	seed   maphash.Seed

	repeats, notes, unlisted, moreCells int
	wrongAlphabet                       bool   // some word was skipped for another language's letters
	rawCategory, category               string // the last one, since rows share it
}

// collect cleans and checks the items of every table.
func (l *List) collect(b *book, fileBytes int) {
	// Making room for the entries at once halves the peak memory. The bounds keep a file of repeats from abusing it.
	likely := min(b.main.length, fileBytes/8, 1<<19)
	l.Entries = make([]dict.Entry, 0, likely)
	c := collector{List: l, opts: b.opts, places: make(map[uint32]int32, likely), seed: maphash.MakeSeed()}
	for _, p := range b.pages {
		p.eachItem(p.rows(), func(it item) {
			if !p.Exact {
				it.word, _ = withoutMarker(it.word)
			}
			c.take(it)
		})
	}
	if b.main.word == groupColumn { // a heading is played, unless it has nothing below it
		l.LeftOut = slices.DeleteFunc(l.LeftOut, func(line Line) bool {
			_, played := c.places[c.keyOf(l.Language.Clean(line.Word))]
			return played && line.Code == title.code
		})
	}
	foreign := countOf(l.Entries, foreignLetterTest(l.Language, l.Encodings != nil))
	l.noticeIf(c.notes > 0, notesNotice, c.notes)
	l.noticeIf(c.repeats > 0, repeatsNotice, c.repeats)
	l.noticeIf(c.moreCells > 0, moreCellsNotice, c.moreCells)
	l.noticeIf(foreign > 0, foreignNotice, l.Language.Name, foreign)
	l.noticeIf(c.unlisted > 0, moreSkippedNotice, maxSkipped, c.unlisted)
	if c.wrongAlphabet {
		other := b.detectLanguage()
		l.noticeIf(other != l.Language, otherLanguageNotice, other.Name, other.Code, l.Language.Name)
	}
}

func (c *collector) take(it item) {
	hasNamedClue := c.Table.Clue > 0 && c.Table.Columns[c.Table.Clue-1].Name != ""
	switch {
	case it.leftOut != (cause{}) && !slices.Contains(c.opts.Keep, it.line):
		c.notes += count(it.leftOut == remark)
		c.noticeIf(it.leftOut == title && !slices.Contains(c.Notices, firstDroppedNotice), titleNotice)
		c.report(&c.LeftOut, it, it.leftOut)
	case c.opts.Split != SplitSpaces || hasNamedClue && !isPhrase(lang.CleanText(it.word)):
		c.add(it)
	default:
		if !hasNamedClue { // so it is words too
			it.word += " " + it.clue
		}
		for _, word := range atSpaces(it.word, -1) {
			if word != "" {
				c.add(item{line: it.line, word: word, category: it.category})
			}
		}
	}
}

func (c *collector) add(raw item) {
	word, others, clue := raw.clean(c.opts.Split)
	entry := dict.Entry{Word: c.Language.Clean(word), Clue: lang.CleanText(clue)}
	if problem := c.problem(entry); problem != (cause{}) {
		c.wrongAlphabet = c.wrongAlphabet || problem.code == string(lang.WrongAlphabet)
		c.report(&c.Skipped, raw, problem)
		return
	}
	c.moreCells += count(raw.moreCells)
	key := c.keyOf(entry.Word)
	if place, seen := c.places[key]; seen {
		c.addAgain(&c.Entries[place], entry.Clue, raw)
		return
	}
	for _, other := range others {
		other = c.Language.Clean(other)
		if len(entry.Also) < maxOtherForms && other != entry.Word && !slices.Contains(entry.Also, other) && c.Language.Playable(other) == nil {
			entry.Also = append(entry.Also, other)
		}
	}
	c.noticeIf(entry.Also != nil && raw.also == "", formsNotice)
	if raw.category != c.rawCategory {
		c.rawCategory, c.category = raw.category, cleanCategory(raw.category)
	}
	entry.Category, c.places[key] = c.category, int32(len(c.Entries))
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

// addAgain plays a word once. A repeat that is kept adds its clue to the first one.
func (c *collector) addAgain(first *dict.Entry, clue string, raw item) {
	switch both := first.Clue + "; " + clue; {
	case first.Clue == "" || clue == "" || clue == first.Clue:
		first.Clue = cmp.Or(first.Clue, clue)
	case slices.Contains(c.opts.Keep, raw.line) && len(both) <= maxClueBytes:
		first.Clue = both
		return
	default:
		raw.text, raw.word = cmp.Or(raw.text, raw.word+" "+raw.clue), first.Word
		c.report(&c.LeftOut, raw, repeat)
	}
	c.repeats++
}

// problem returns why an entry cannot be played, if it cannot.
func (c *collector) problem(e dict.Entry) cause {
	switch err, unplayable := errors.AsType[*lang.Error](c.Language.Playable(e.Word)); {
	case e.Word == "":
		return notAWord
	case unplayable:
		return cause{string(err.Code), err.Reason}
	case len(e.Clue) > maxClueBytes:
		return clueTooLong
	}
	return cause{}
}

func (c *collector) report(lines *[]Line, it item, why cause) {
	if len(*lines) == maxSkipped {
		c.unlisted++
		return
	}
	word, _, clue := it.clean(SplitLines)
	*lines = append(*lines, Line{
		Line: it.line, Code: why.code, Reason: why.reason, Text: excerpt(cmp.Or(it.text, it.word+" "+it.clue)),
		Word: excerpt(word), Clue: lang.CleanText(clip(clue, maxClueBytes)), Place: len(c.Entries),
	})
}
