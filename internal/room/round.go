package room

import (
	"encoding/hex"
	"errors"
	"maps"
	"slices"

	"hangmand/internal/game"
	"hangmand/internal/wire"
)

const (
	pointsPerCell = 10
	saltBytes     = 16
)

// round is one word, from its start until the next round starts. It has its own
// mode, language and chances because the settings may change once it is over.
type round struct {
	Number      int       `json:"n"`
	Mode        wire.Mode `json:"m"`
	Language    string    `json:"l"`
	FullChances int       `json:"f"`

	Word string `json:"w,omitzero"` // empty while the setter chooses
	Clue string `json:"h,omitzero"`
	Salt string `json:"s,omitzero"` // empty if the word may change

	Used     []string `json:"u,omitempty"`
	Guessers []string `json:"g,omitempty"` // who played each of Used
	Chances  int      `json:"c,omitzero"`
	Turn     string   `json:"t,omitzero"`
	Since    int64    `json:"a,omitzero"` // when the wait for this move began; 0 while stopped

	Stocks map[string]int `json:"k,omitempty"` // versus
	Setter string         `json:"e,omitzero"`  // setter
	Votes  []vote         `json:"v,omitempty"` // vote; oldest first
	Denied []string       `json:"d,omitempty"` // evil: whole words that were called wrong

	Outcome wire.Outcome `json:"o,omitzero"`
	Winner  string       `json:"i,omitzero"`
	Skipped bool         `json:"x,omitzero"`
}

func (r *round) clone() *round {
	c := *r
	c.Guessers, c.Denied = slices.Clip(r.Guessers), slices.Clip(r.Denied) // only appended to
	c.Stocks = maps.Clone(r.Stocks)
	c.Votes = slices.Clone(r.Votes)
	return &c
}

// forget drops what a round holds for a player.
func (r *round) forget(player string) {
	delete(r.Stocks, player)
	r.Votes = slices.DeleteFunc(r.Votes, func(v vote) bool { return v.Player == player })
}

func (r *round) game() game.Game {
	progress := game.Progress{Used: r.Used, Chances: r.Chances, Solved: r.Outcome == wire.Won}
	return game.Resume(languageOf(r.Language), r.Word, progress)
}

func (e *edit) beginRound() *wire.Error {
	previous := e.Round
	e.Round = &round{
		Number:      1,
		Mode:        e.Settings.Mode,
		Language:    e.Settings.Language,
		FullChances: e.Settings.Chances,
		Chances:     e.Settings.Chances,
	}
	if previous != nil {
		e.Round.Number = previous.Number + 1
	}
	if refusal := e.mode().deal(e); refusal != nil {
		e.Round = previous // a Tick carries on after a refusal
		return refusal
	}
	if e.matchOver() {
		e.resetMatch()
	}
	e.PausedAt = 0
	e.emit(wire.Event{Kind: wire.Started, Round: e.Round.Number})
	return nil
}

func (e *edit) dealWord() *wire.Error {
	entry, refusal := e.draw()
	if refusal == nil {
		e.commitTo(entry)
	}
	return refusal
}

// commitTo fixes the round's word under a fresh salt.
func (e *edit) commitTo(entry wire.Entry) {
	e.Round.Word, e.Round.Clue = entry.Word, entry.Clue
	e.Round.Salt = hex.EncodeToString(e.env.randomBytes(saltBytes))
}

// endRoundIfOver reports whether a move on a shared stock of chances was the last.
func (e *edit) endRoundIfOver(board game.Game, mover *seat) bool {
	switch {
	case board.Won():
		e.endRound(mover)
	case board.Lost():
		e.endRound(nil)
	}
	return !e.inRound()
}

// endRound closes a round that was played out. With no winner it is lost.
func (e *edit) endRound(winner *seat) {
	if e.Settings.Rounds > 0 {
		e.Played++
	}
	e.closeRound(winner)
}

// abandonRound closes a round that does not count towards the match.
func (e *edit) abandonRound() {
	e.Round.Skipped = true
	e.closeRound(nil)
}

func (e *edit) closeRound(winner *seat) {
	r := e.Round
	r.Outcome, r.Turn, r.Votes, e.PausedAt = wire.Lost, "", nil, 0
	if winner != nil {
		r.Outcome, r.Winner = wire.Won, winner.ID
	}
	e.recordLesson()
}

func (t *table) resetMatch() {
	t.Played = 0
	for i := range t.Seats {
		t.Seats[i].Score = 0
	}
}

// checkRound refuses a command that was meant for another round.
func (t *table) checkRound(cmd wire.Command) *wire.Error {
	switch {
	case t.Round == nil:
		return wire.Refuse(wire.NotPlaying, "The game has not started yet.")
	case cmd.Round != nil && *cmd.Round != t.Round.Number:
		return wire.Refuse(wire.StaleRound, "That was meant for round %d, and this is round %d.", *cmd.Round, t.Round.Number)
	}
	return nil
}

func (t *table) checkInRound(cmd wire.Command) *wire.Error {
	if refusal := t.checkRound(cmd); refusal != nil {
		return refusal
	}
	if !t.inRound() {
		return wire.Refuse(wire.NotPlaying, "This round is over.")
	}
	return nil
}

func (e *edit) move(mover *seat, cmd wire.Command) *wire.Error {
	if refusal := e.checkInRound(cmd); refusal != nil {
		return refusal
	}
	if e.paused() {
		return wire.Refuse(wire.NotPlaying, "The game is paused.").Because(wire.GamePaused)
	}
	mover.Timeouts = 0
	return e.mode().move(e, mover, cmd)
}

// play is what one guess or solve did to the board.
type play struct {
	game     game.Game // afterwards
	revealed int
	event    wire.Event // for the mode to emit, once it has drawn the consequences
}

// playLetter puts a letter on the board. The points and the turn are the mode's.
func (e *edit) playLetter(mover *seat, letter string) (play, *wire.Error) {
	r := e.Round
	next, hits, err := r.game().Guess(letter)
	if err != nil {
		return play{}, r.refuseLetter(letter, err)
	}
	r.Used, r.Chances, r.Guessers = next.Used, next.Chances, append(r.Guessers, mover.ID)
	event := mover.event(wire.Guessed)
	event.Letter, event.Hits = r.Used[len(r.Used)-1], &hits
	return play{game: next, revealed: hits, event: event}, nil
}

func (r *round) refuseLetter(letter string, err error) *wire.Error {
	language := languageOf(r.Language)
	if errors.Is(err, game.ErrAlreadyUsed) {
		key, _ := language.Key(letter)
		return wire.Refuse(wire.AlreadyUsed, "%s has already been tried.", key)
	}
	return wire.Refuse(wire.BadLetter, "Pick one letter of the alphabet (%s).", language.Name)
}

// playWord tries the whole word, at a cost of penalty chances if it is wrong.
func (e *edit) playWord(mover *seat, word string, penalty int) (play, *wire.Error) {
	word, refusal := cleanText("A word", word, wire.MaxWordLength)
	if refusal != nil {
		return play{}, refusal
	}
	r := e.Round
	next, revealed, err := r.game().Solve(word, penalty)
	if err != nil {
		return play{}, wire.Refuse(wire.BadRequest, "A word needs at least one letter.")
	}
	r.Chances = next.Chances
	event := mover.event(wire.Solved)
	event.Correct = new(next.Solved)
	switch {
	case next.Solved:
		event.Word = r.Word
	case e.Settings.Chat && !e.Settings.Public: // or wrong words would be a way to chat
		event.Word = e.filtered(languageOf(r.Language).Clean(word))
	}
	return play{game: next, revealed: revealed, event: event}, nil
}
