package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// format numbers the stored form of a room. It goes up when an older release
// would misread that form.
const format = 1

// maxNumber bounds stored counters and instants far below where sums overflow.
const maxNumber = 1 << 53

// ErrNewerFormat means that a later release stored the room, which is not
// damaged and must be left alone.
var ErrNewerFormat = errors.New("the room was stored by a newer release")

// Encode returns the room as it is stored. It holds the answer, but no token.
func (s *State) Encode() []byte {
	data, err := json.Marshal(&s.table)
	if err != nil {
		panic(err) // a table holds nothing that JSON cannot carry
	}
	return data
}

// Decode reads a stored room. It refuses whatever the rules could not play on,
// and its errors quote nothing secret.
func Decode(data []byte) (*State, error) {
	var s State
	err := json.Unmarshal(data, &s.table)
	if s.table.Format > format { // set even if other fields have changed their types
		return nil, ErrNewerFormat
	}
	if err == nil {
		err = s.table.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("damaged room: %w", err)
	}
	return &s, nil
}

func (t *table) validate() error {
	if refusal := t.Settings.check(); refusal != nil {
		return refusal
	}
	switch {
	case t.Format != format || t.Code == "":
		return errors.New("no format number or no code")
	case !inRange(t.Seq, int64(t.Joins), int64(t.Played), int64(t.Deck.Drawn), t.StartsAt):
		return errors.New("a number is out of range")
	case len(t.Seats) > t.Settings.MaxPlayers || len(t.Kicked) > maxBans || len(t.Lessons) > maxLessons:
		return errors.New("a list is too long")
	case t.StartsAt != 0 && t.inRound():
		return errors.New("a round is due while another is played")
	}
	previous := ""
	for i := range t.Seats {
		s := &t.Seats[i]
		if compareIDs(previous, s.ID) >= 0 || compareIDs(s.ID, seatID(t.Joins)) > 0 || !s.valid() {
			return fmt.Errorf("seat %d is impossible", i+1)
		}
		previous = s.ID
	}
	if t.Round == nil {
		return nil
	}
	if t.inRound() && t.Round.Language != t.Settings.Language {
		return errors.New("the round is in another language than the room")
	}
	return t.Round.validate()
}

func (s *seat) valid() bool {
	return inRange(s.LastID, s.LinkedAt, s.ClosedAt, s.AwayAt) && s.isPerson()
}

func (r *round) validate() error {
	language, known := lang.Get(r.Language)
	switch {
	case !known || modes[r.Mode] == nil:
		return errors.New("the round has an unknown language or mode")
	case !slices.Contains([]wire.Outcome{"", wire.Won, wire.Lost}, r.Outcome):
		return errors.New("the round has an unknown outcome")
	case !inRange(int64(r.Number), r.Since) || r.Chances < 0 || r.Chances > r.FullChances || r.FullChances > maxChances:
		return errors.New("a number of the round is out of range")
	case r.Word == "" && (r.Mode != wire.Setter || len(r.Used) > 0), r.Word != "" && language.Playable(r.Word) != nil:
		return errors.New("the round has no playable word")
	case r.Outcome == "" && (r.Chances == 0 || r.Word != "" && r.game().Won()):
		return errors.New("the round is over but has no outcome")
	case len(r.Guessers) != len(r.Used):
		return errors.New("a letter has no guesser")
	}
	return r.validateLetters(language.Alphabet())
}

func (r *round) validateLetters(alphabet []string) error {
	for i, key := range r.Used {
		if !slices.Contains(alphabet, key) || slices.Contains(r.Used[:i], key) {
			return errors.New("a used letter is impossible")
		}
	}
	return nil
}

func inRange(numbers ...int64) bool {
	return !slices.ContainsFunc(numbers, func(n int64) bool { return n < 0 || n > maxNumber })
}
