package room

import (
	"errors"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// maxTypedBytes keeps one attempt from taking more space than a whole list's marks.
const maxTypedBytes = 240

// mark is how one player did on one word.
type mark struct {
	Outcome wire.Outcome `json:"o"`
	Missed  []string     `json:"m,omitempty"` // their wrong letters or votes
	Answers []string     `json:"a,omitempty"` // their wrong whole words
	Typed   string       `json:"t,omitzero"`  // their first attempt at spelling it
	Spelled bool         `json:"s,omitzero"`  // and that was right
}

// counts is false of a word that the player has not finished, or that was skipped.
func (m mark) counts() bool { return m.Outcome == wire.Won || m.Outcome == wire.Lost }

// right goes by the spelling where that was asked for: Hangman only asks which letters occur.
func (m mark) right(spell bool) bool {
	if spell {
		return m.Spelled
	}
	return m.Outcome == wire.Won
}

// readSpelling tidies what a player typed for a finished word.
func readSpelling(typed string) (string, *wire.Error) {
	typed, refusal := cleanText("A word", typed, wire.MaxWordLength)
	switch {
	case refusal != nil:
		return "", refusal
	case len(typed) > maxTypedBytes:
		return "", wire.Refuse(wire.BadRequest, "A word takes at most %d bytes.", maxTypedBytes).Because(wire.TextTooLong)
	case typed == "":
		return "", wire.Refuse(wire.BadRequest, "A word needs at least one letter.").Because(wire.NoLetter)
	}
	return typed, nil
}

// spells reports whether a text is a word or another form of it, in any case but with its accents.
func (r *round) spells(typed string, entry wire.Entry) bool {
	typed = languageOf(r.Language).Clean(typed)
	return typed == entry.Word || slices.Contains(entry.Also, typed)
}

func wordsOf(refused []WrongWord) (words []string) {
	for _, wrong := range refused {
		words = append(words, wrong.Word)
	}
	return words
}

// shortMark is stored as one short text, since a class has thousands: the outcome,
// the missed letters, the wrong words, a + if it was spelled rightly, and what was typed.
type shortMark mark

// MarshalText puts the typed text last, since only it can hold the separator.
func (m shortMark) MarshalText() ([]byte, error) {
	spelled := ""
	if m.Spelled {
		spelled = "+"
	}
	return []byte(strings.Join([]string{string(m.Outcome), strings.Join(m.Missed, ""), strings.Join(m.Answers, ","), spelled, m.Typed}, "|")), nil
}

// UnmarshalText undoes MarshalText.
func (m *shortMark) UnmarshalText(text []byte) error {
	parts := strings.SplitN(string(text), "|", 5)
	if len(parts) != 5 {
		return errors.New("a mark is cut short")
	}
	answers := strings.FieldsFunc(parts[2], func(r rune) bool { return r == ',' })
	*m = shortMark{Outcome: wire.Outcome(parts[0]), Missed: splitKeys(parts[1]), Answers: answers, Spelled: parts[3] == "+", Typed: parts[4]}
	return nil
}
