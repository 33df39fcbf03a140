package room

import (
	"cmp"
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
	if refusal := checkSettings(&t.Settings); refusal != nil {
		return refusal
	}
	switch {
	case t.Code == "":
		return errors.New("no code")
	case !inRange(t.Seq, int64(t.Joins), int64(t.Played), int64(t.Deck.Drawn), t.StartsAt, t.PausedAt, int64(t.Turns), int64(t.Length), int64(t.Added)):
		return errors.New("a number is out of range")
	case t.seatsTaken() > t.Settings.MaxPlayers || len(t.Kicked) > maxBans || len(t.InlineResults) > reportRounds:
		return errors.New("a list is too long")
	case t.AbsentOwner != nil && t.seatsTaken() == t.Settings.MaxPlayers:
		return errors.New("no seat is kept for the owner")
	case slices.ContainsFunc(t.Past, pastRound.impossible):
		return errors.New("an earlier round is impossible")
	}
	if err := cmp.Or(t.validateSeats(), t.validateClass()); err != nil || t.Round == nil {
		return err
	}
	if err := t.Round.validate(); err != nil {
		return err
	}
	if err := t.mode().check(t); err != nil || !t.inRound() {
		return err
	}
	return t.validatePlay()
}

func (t *table) validateSeats() error {
	previous := ""
	for i, s := range t.Seats {
		inOrder := compareIDs(previous, s.ID) < 0 && compareIDs(s.ID, seatID(t.Joins)) <= 0
		known := s.isPerson() || slices.Contains(botLevels, s.Bot) && !s.Audience || s.Audience && !s.isBot() && t.Settings.Audience
		known = known && (!s.hasWritten() || languageOf(t.Settings.Language).Playable(s.Written.Word) == nil)
		if !inOrder || !known || !inRange(s.LastID, s.LinkedAt, s.ClosedAt, s.AwayAt, int64(s.Team)) || s.Team > t.Settings.Teams {
			return fmt.Errorf("seat %d is impossible", i+1)
		}
		previous = s.ID
	}
	return nil
}

func (t *table) validateClass() error {
	for _, list := range t.Class.Lists {
		_, knownLanguage := lang.Get(list.Language)
		if !knownLanguage || list.From < 0 || list.From > wire.MaxListEntries || list.Words < 1 || list.Words > maxRounds {
			return fmt.Errorf("list %d is impossible", list.Number)
		}
	}
	for i, s := range t.Seats {
		if s.Work == nil {
			continue
		}
		if list, refusal := t.classList(s.Work.List); refusal != nil || !s.Work.possible(list) {
			return fmt.Errorf("the homework of seat %d is impossible", i+1)
		}
	}
	return nil
}

func (r *round) validate() error {
	language, known := lang.Get(r.Language)
	switch {
	case !known || r.mode == nil:
		return errors.New("the round has no language or no mode")
	case !slices.Contains([]wire.Outcome{"", wire.Won, wire.Lost}, r.Outcome):
		return errors.New("the round has an unknown outcome")
	case !inRange(int64(r.Number), r.Since) || r.FullChances > maxChances || !r.canHold(r.Chances):
		return errors.New("a number of the round is out of range")
	case r.Word == "" && len(r.Used) > 0, r.Word != "" && language.Playable(r.Word) != nil:
		return errors.New("the round has no playable word")
	case len(r.Also) > wire.MaxOtherForms:
		return errors.New("the word has too many other forms")
	case len(r.Guessers) != len(r.Used):
		return errors.New("a letter has no guesser")
	case !r.areKeys(r.Used):
		return errors.New("a used letter is impossible")
	}
	return nil
}

func (p pastRound) impossible() bool {
	r := round{Language: p.Language, Word: p.Word, Used: p.Used, Guessers: p.Guessers, mode: &classic{}}
	return p.Word == "" || r.validate() != nil
}

// areKeys reports whether each is a key of the round's language, and none comes twice.
func (r *round) areKeys(keys []string) bool {
	for i, key := range keys {
		if !slices.Contains(languageOf(r.Language).Alphabet(), key) || slices.Contains(keys[:i], key) {
			return false
		}
	}
	return true
}

func (t *table) checkHasWord() error {
	if t.Round.Word == "" {
		return errors.New("the round has no word")
	}
	return nil
}

// validatePlay checks a round that is still under way.
func (t *table) validatePlay() error {
	r, board := t.Round, t.Round.game()
	switch {
	case t.StartsAt != 0 || r.Language != t.Settings.Language || r.Mode != t.Settings.Mode:
		return errors.New("the round does not match its room")
	case r.LastCall && (r.Word == "" || r.firstSolver() == ""):
		return errors.New("the last call has no solver")
	case r.Chances == 0 || r.Word != "" && board.Won():
		return errors.New("the round is over but has no outcome")
	}
	return nil
}

func (r *round) canHold(chances int) bool { return 0 <= chances && chances <= r.FullChances }

func inRange(numbers ...int64) bool {
	return !slices.ContainsFunc(numbers, func(n int64) bool { return n < 0 || n > maxNumber })
}
