package room

import (
	"errors"
	"strings"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// Between matches each player may write a word for the others. It waits on their
// seat, and the next match deals every such word among the pack's.

// maxWrittenBytes is for a word and its clue together. Those that are waiting are
// stored again with every move.
const maxWrittenBytes = 1 << 10

// dealsWritten reports whether these settings have a place for written words.
func (t *table) dealsWritten() bool {
	s := &t.Settings
	return t.spec().takesWritten && !s.Public && !s.Teacher && (!s.PlayOnce || !t.hasOwnList())
}

func (t *table) takesWords() bool { return t.betweenMatches() && t.dealsWritten() }

// writeWord sets the sender's word, or withdraws it if the new one is empty.
func (e *edit) writeWord(writer *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	switch {
	case !e.betweenMatches():
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "Words are written between matches.")
	case !e.dealsWritten():
		return noEvent, wire.Refuse(wire.BadRequest, "This game has no place for words of your own.").Because(wire.WrongMode)
	case len(cmd.Word)+len(cmd.Clue) > maxWrittenBytes:
		return noEvent, wire.Refuse(wire.BadRequest, "A word and its clue take at most %d bytes.", maxWrittenBytes).Because(wire.TextTooLong)
	case strings.TrimSpace(cmd.Word) == "":
		writer.Written, writer.SetAside = nil, false
		return writer.event(wire.WordWritten), nil
	}
	entry, refusal := e.readEntry(cmd)
	writer.Written, writer.SetAside = &entry, false
	return writer.event(wire.WordWritten), refusal
}

// readEntry tidies a word and a clue that a player has chosen, or refuses them.
func (t *table) readEntry(cmd wire.Command) (wire.Entry, *wire.Error) {
	word, refusal := cleanText("A word", cmd.Word, wire.MaxWordLength)
	if refusal != nil {
		return wire.Entry{}, unplayable(refusal, lang.TooLong)
	}
	clue, refusal := cleanText("A clue", cmd.Clue, wire.MaxTextBytes)
	if refusal != nil {
		return wire.Entry{}, refusal
	}
	language := languageOf(t.Settings.Language)
	word = language.Clean(word)
	if err, found := errors.AsType[*lang.Error](language.Playable(word)); found {
		return wire.Entry{}, unplayable(wire.Refuse(wire.BadRequest, "That word cannot be played: %v.", err), err.Code)
	}
	if t.isRude(word) || t.isRude(clue) {
		return wire.Entry{}, wire.Refuse(wire.BadRequest, "Please pick a kinder word and clue for this room.").Because(wire.RudeText)
	}
	return wire.Entry{Word: word, Clue: clue}, nil
}

func unplayable(refusal *wire.Error, problem lang.Problem) *wire.Error {
	refusal.Problem = string(problem)
	return refusal.Because(wire.UnplayableWord)
}

// reviewWritten follows a change of the language or the filter. A word that could
// not be written now is set aside, and comes back if the change is undone.
func (t *table) reviewWritten() {
	for i := range t.Seats {
		if s := &t.Seats[i]; s.Written != nil {
			entry, refusal := t.readEntry(wire.Command{Word: s.Written.Word, Clue: s.Written.Clue})
			if s.SetAside = refusal != nil; !s.SetAside {
				s.Written = &entry
			}
		}
	}
}

func (s *seat) hasWritten() bool { return s.Written != nil && !s.SetAside && !s.Resting }

// takeWritten runs as a match begins. The match grows to hold every written word
// and then one of the pack's, since nobody should have to sit out the final.
func (t *table) takeWritten() {
	words := t.count((*seat).hasWritten)
	t.HasWritten = words > 0 && t.dealsWritten() && len(t.liveSeats()) > 1 && t.Length == 0
	if t.HasWritten && t.Settings.Rounds > 0 {
		t.Added = max(words+1-t.Settings.Rounds, 0)
	}
}

// catchUpOnWritten adds rounds for words that had to wait while nobody was here to guess them.
func (t *table) catchUpOnWritten() {
	if words := t.wordsWaiting(); words > 0 && t.matchLength() > 0 && t.count((*seat).active) > 1 {
		t.Added += max(t.Played+words+1-t.matchLength(), 0)
	}
}

// wordsWaiting counts the written words that this match has yet to deal.
func (t *table) wordsWaiting() int {
	if !t.HasWritten || t.betweenMatches() {
		return 0
	}
	return t.count((*seat).hasWritten)
}

// nextWriter picks whose word this round plays, or nil for one of the pack's. The
// odds are the words left over the rounds left, so the last always finds a place.
// A word that nobody is here to guess is kept, if need be for the next match.
func (e *edit) nextWriter() *seat {
	words := e.wordsWaiting()
	if words == 0 {
		return nil
	}
	rounds := 2 * words // in an endless game, every other one
	if e.matchLength() > 0 {
		rounds = max(e.matchLength()-e.Played-1, words)
	}
	lot := int(e.env.randomSeed() % uint64(rounds))
	writer := e.first(func(s *seat) bool {
		if s.hasWritten() {
			lot--
		}
		return lot < 0
	})
	if e.first(func(s *seat) bool { return s != writer && s.active() }) == nil {
		return nil
	}
	return writer
}

func (e *edit) dealWritten(writer *seat) {
	e.Round.Chooser, e.Round.Writer = writer.ID, writer.Name
	e.seal(*writer.Written)
	writer.Written = nil
}

// payWriter runs as the round ends.
func (t *table) payWriter() {
	r := t.Round
	if writer := t.seat(r.Chooser); writer != nil && r.Writer != "" && r.Outcome == wire.Won {
		friends := max(len(r.Solvers), 1) // without buzz, a shared board has only a winner
		t.pay(writer, gain{wire.ForFriends, friends, friends * points.Friend})
	}
}
