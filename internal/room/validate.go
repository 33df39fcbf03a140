package room

import (
	"errors"
	"fmt"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// maxNumber bounds stored counters and instants far below where sums overflow.
const maxNumber = 1 << 53

// validate checks all that the rules take for granted in a table.
func (t *table) validate() error {
	if refusal := t.Settings.check(); refusal != nil {
		return refusal
	}
	switch {
	case t.Format != Format || t.Code == "":
		return errors.New("no format number or no code")
	case !inRange(t.Seq, int64(t.Joins), int64(t.Played), int64(t.Deck.Drawn), t.StartsAt, t.PausedAt):
		return errors.New("a number is out of range")
	case len(t.Seats) > t.Settings.MaxPlayers || len(t.Kicked) > maxBans || len(t.Lessons) > maxLessons:
		return errors.New("a list is too long")
	}
	if err := t.validateSeats(); err != nil || t.Round == nil {
		return err
	}
	if err := t.Round.validate(); err != nil || !t.inRound() {
		return err
	}
	return t.validatePlay()
}

func (t *table) validateSeats() error {
	previous := ""
	for i, s := range t.Seats {
		inOrder := compareIDs(previous, s.ID) < 0 && compareIDs(s.ID, seatID(t.Joins)) <= 0
		known := s.isPerson() || slices.Contains(botLevels, s.Bot)
		if !inOrder || !known || !inRange(s.LastID, s.LinkedAt, s.ClosedAt, s.AwayAt) {
			return fmt.Errorf("seat %d is impossible", i+1)
		}
		previous = s.ID
	}
	return nil
}

func (r *round) validate() error {
	language, known := lang.Get(r.Language)
	switch {
	case !known || modes[r.Mode] == nil:
		return errors.New("the round has an unknown language or mode")
	case !slices.Contains([]wire.Outcome{"", wire.Won, wire.Lost}, r.Outcome):
		return errors.New("the round has an unknown outcome")
	case !inRange(int64(r.Number), r.Since) || r.FullChances > maxChances || !r.canHold(r.Chances):
		return errors.New("a number of the round is out of range")
	case r.Word == "" && (r.Mode != wire.Setter || len(r.Used) > 0), r.Word != "" && language.Playable(r.Word) != nil:
		return errors.New("the round has no playable word")
	case len(r.Guessers) != len(r.Used):
		return errors.New("a letter has no guesser")
	}
	for i, key := range r.Used {
		if !slices.Contains(language.Alphabet(), key) || slices.Contains(r.Used[:i], key) {
			return errors.New("a used letter is impossible")
		}
	}
	return nil
}

// validatePlay checks a round that is still under way.
func (t *table) validatePlay() error {
	r, board := t.Round, t.Round.game()
	switch {
	case t.StartsAt != 0 || r.Language != t.Settings.Language:
		return errors.New("the round does not match its room")
	case r.Chances == 0 || r.Word != "" && board.Won():
		return errors.New("the round is over but has no outcome")
	case r.Mode == wire.Versus && r.Stocks[r.Turn] != r.Chances:
		return errors.New("the turn is with a player who has no chances")
	}
	for _, stock := range r.Stocks {
		if !r.canHold(stock) {
			return errors.New("a player's chances are out of range")
		}
	}
	for _, v := range r.Votes {
		if key, err := board.Key(v.Letter); err != nil || key != v.Letter || t.seat(v.Player) == nil {
			return errors.New("a vote is impossible")
		}
	}
	return nil
}

func (r *round) canHold(chances int) bool { return 0 <= chances && chances <= r.FullChances }

func inRange(numbers ...int64) bool {
	return !slices.ContainsFunc(numbers, func(n int64) bool { return n < 0 || n > maxNumber })
}
