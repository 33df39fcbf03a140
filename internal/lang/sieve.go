package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sieve tests many words against one board. It reads each word where it lies,
// allocates nothing, and stops at the first character that cannot fit. It is
// not safe for concurrent use.
type Sieve struct {
	language *Language
	shown    []string // by cell; "" where the cell is hidden
	used     []string
	key      string
	verdicts [afterArabic]verdict // filled in as characters are met
}

// afterArabic is above the everyday letters of every language here.
const afterArabic = 0x700

// A verdict says what a character would be in a hidden cell.
type verdict uint8

const (
	unjudged   verdict = iota
	impossible         // it would be showing already
	hidden             // and would stay so
	revealed           // by the key on trial
	accent             // part of the cell before
)

// Sieve makes a sieve for the board that a word shows once some keys are used.
// It also tells how each word would answer one more key, which may be "".
func (l *Language) Sieve(word string, used []string, key string) *Sieve {
	s := &Sieve{language: l, used: used, key: key}
	for _, cell := range l.Cells(word) {
		if cell.Key != "" && !slices.Contains(used, cell.Key) {
			cell.Text = ""
		}
		s.shown = append(s.shown, cell.Text)
	}
	return s
}

// Answer is what a key reveals of a word. Words that would show the same board
// have equal answers.
type Answer uint64

// The low byte of an Answer counts the hits. The rest is a hash of the revealed
// characters and their places.
const hitBits = 8

// Hits counts the cells that are revealed.
func (a Answer) Hits() int { return int(a & (1<<hitBits - 1)) }

// Try reports whether a cleaned, playable word would show the sieve's board,
// and how many of its bytes had to be read to tell.
func (s *Sieve) Try(word string) (answer Answer, read int, fits bool) {
	if len(word) < len(s.shown) {
		return 0, 0, false
	}
	var hits, hash uint64
	for place, shown := range s.shown {
		if shown != "" {
			if !strings.HasPrefix(word[read:], shown) {
				return 0, read, false
			}
			read += len(shown)
			continue
		}
		if read+1 < len(word) && word[read]|word[read+1] < utf8.RuneSelf && s.verdicts[word[read]] == hidden {
			read++ // most cells: a plain letter, with no accent after it
			continue
		}
		end, verdict := s.nextCell(word, read)
		switch verdict {
		case hidden:
		case revealed:
			hits, hash = hits+1, mixIn(hash, rune(place+1))
			for _, r := range word[read:end] {
				hash = mixIn(hash, r)
			}
		default:
			return 0, end, false
		}
		read = end
	}
	return Answer(hash<<hitBits | hits), read, read == len(word)
}

// nextCell judges the character at start, and finds the end of its accents.
func (s *Sieve) nextCell(word string, start int) (end int, first verdict) {
	if start == len(word) {
		return start, impossible
	}
	r, size := utf8.DecodeRuneInString(word[start:])
	for end = start + size; end < len(word) && word[end] >= utf8.RuneSelf; end += size {
		var next rune
		if next, size = utf8.DecodeRuneInString(word[end:]); s.verdictOn(next) != accent {
			break
		}
	}
	return end, s.verdictOn(r)
}

func (s *Sieve) verdictOn(r rune) verdict {
	if r < afterArabic && s.verdicts[r] != unjudged {
		return s.verdicts[r]
	}
	return s.judge(r)
}

func (s *Sieve) judge(r rune) verdict {
	v := hidden
	switch key := s.language.keyOf(r); {
	case unicode.IsMark(r) || r == nonJoiner:
		v = accent
	case key == "" || slices.Contains(s.used, key):
		v = impossible
	case key == s.key:
		v = revealed
	}
	if r < afterArabic {
		s.verdicts[r] = v
	}
	return v
}
