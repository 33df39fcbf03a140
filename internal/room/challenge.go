package room

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hangmand/internal/wire"
)

var challengeSpec = modeSpec{
	new: func() mode { return &challenge{} }, format: 2, checkSettings: checkChallenge, atOnce: true, selfPaced: true,
}

const (
	defaultChallengeWords = 10
	secondsPerDay         = 24 * 60 * 60
)

// challenge has everyone play the same words, each at their own pace. It is one
// long round, with no word of its own. Each finished word goes to the results,
// so that the state is as small at the last word as at the first.
type challenge struct {
	basics
	Words []challengeWord  `json:"cw"`
	Paths map[string]*path `json:"cp,omitempty"` // replaced, never changed in place
	Begun int              `json:"cb,omitzero"`  // paths ever begun
	Plays []int            `json:"cn"`           // for each word, how many have finished it
	Finds []int            `json:"cf"`           // and how many of those found it
}

// challengeWord is a place in the own list, from 1, or else a word of a pack.
// Packs differ between nodes, so those are kept whole.
type challengeWord struct {
	Place    int      `json:"p,omitzero"`
	Word     string   `json:"w,omitzero"`
	Clue     string   `json:"h,omitzero"`
	Category string   `json:"c,omitzero"`
	Also     []string `json:"a,omitempty"`
}

// path is one player's way through the words.
type path struct {
	ownBoard
	Index int `json:"i,omitzero"` // of the word on the board, from 0
	Found int `json:"f,omitzero"`
	// Slot names the player's results. There are as many slots as seats, so that
	// joining again and again cannot make the results grow.
	Slot int `json:"t,omitzero"`
}

func (m *challenge) clone() mode {
	c := *m
	c.Paths, c.Plays, c.Finds = maps.Clone(m.Paths), slices.Clone(m.Plays), slices.Clone(m.Finds)
	return &c
}

func (m *challenge) check(t *table) error {
	if n := len(m.Words); n == 0 || len(m.Plays) != n || len(m.Finds) != n || !inRange(int64(m.Begun)) {
		return errors.New("the challenge has no words")
	}
	for player, p := range m.Paths {
		if p == nil || !p.possible(t.Round) || p.Index < 0 || p.Index >= len(m.Words) || t.inRound() && t.seat(player) == nil {
			return errors.New("a player's board is impossible")
		}
	}
	return nil
}

// entry reports false if the own list no longer holds the word, which takes damage.
func (m *challenge) entry(t *table, env Env, index int) (wire.Entry, bool) {
	word := m.Words[index]
	entry := wire.Entry{Word: word.Word, Clue: word.Clue, Category: word.Category, Also: word.Also}
	if word.Place > 0 {
		if list := t.pool(env, t.Settings.Length); word.Place <= list.Size {
			entry = list.Entry(word.Place - 1)
		}
	}
	return entry, languageOf(t.Round.Language).Playable(entry.Word) == nil
}

func (m *challenge) hasWordLeft(player string) bool {
	p := m.Paths[player]
	return p != nil && (!p.done() || p.Index+1 < len(m.Words))
}

func (m *challenge) show(t *table, view *wire.Room) {
	view.Round.Words = len(m.Words)
	view.Progress = make(map[string]wire.Progress, len(m.Paths))
	open := t.inRound() && !t.paused()
	for player, p := range m.Paths {
		progress := wire.Progress{Done: new(p.Index), Found: new(p.Found)}
		if p.done() {
			*progress.Done++
		}
		switch {
		case !open || !m.hasWordLeft(player):
		case p.done():
			progress.Moves = []wire.CommandType{wire.Next}
		default:
			progress.Moves = guessOrSolve
		}
		view.Progress[player] = progress
	}
}

func (m *challenge) board(t *table, s *seat, env Env) *wire.Board {
	p := m.Paths[s.ID]
	if p == nil || !t.inRound() {
		return nil
	}
	entry, found := m.entry(t, env, p.Index)
	if !found {
		return nil
	}
	board := p.view(t.Round, entry.Word, t.Round.clueTo(entry))
	board.Index, board.Of, board.Category = p.Index+1, len(m.Words), entry.Category
	if p.done() {
		board.Word, board.Clue = entry.Word, entry.Clue
	}
	return board
}

func (m *challenge) plays(_ *table, s *seat) bool { return m.Paths[s.ID] != nil }

func (*challenge) awaits(*table, *seat) bool { return false }

func (m *challenge) deal(e *edit) *wire.Error {
	switch {
	case e.Settings.Daily != "":
		entry := e.env.Words.Daily(e.Settings.Language, dayOf(e.Settings.Daily))
		m.Words = []challengeWord{{Word: entry.Word, Clue: entry.Clue, Category: entry.Category}}
	case len(e.Replay) > 0:
		for _, place := range e.Replay {
			m.Words = append(m.Words, challengeWord{Place: place})
		}
	case e.hasOwnList():
		for i := range e.pool(e.env, e.Settings.Length).Size {
			m.Words = append(m.Words, challengeWord{Place: i + 1})
		}
	default:
		for range cmp.Or(e.Settings.Rounds, defaultChallengeWords) {
			entry, refusal := e.draw()
			if refusal != nil {
				return refusal
			}
			m.Words = append(m.Words, challengeWord{Word: entry.Word, Clue: entry.Clue, Category: entry.Category, Also: entry.Also})
		}
	}
	if len(m.Words) == 0 {
		return e.refuseNoWords()
	}
	m.Plays, m.Finds = make([]int, len(m.Words)), make([]int, len(m.Words))
	e.Length, e.Replay, e.Round.Double = 1, nil, false // the challenge is the whole match
	return nil
}

// repair deals in whoever has joined. Bots sit out: they would be done at once.
func (m *challenge) repair(e *edit) {
	for s := range e.players() {
		if m.Paths[s.ID] != nil || !s.isPerson() {
			continue
		}
		if m.Paths == nil {
			m.Paths = map[string]*path{}
		}
		m.Paths[s.ID] = &path{Slot: m.takeSlot()}
	}
}

// takeSlot goes round, so that those who left keep their results for as long as can be.
func (m *challenge) takeSlot() int {
	taken := map[int]bool{}
	for _, p := range m.Paths {
		taken[p.Slot] = true
	}
	for taken[m.Begun%maxSeats] {
		m.Begun++
	}
	m.Begun++
	return (m.Begun - 1) % maxSeats
}

func (m *challenge) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Next && !slices.Contains(guessOrSolve, cmd.Type) {
		return noEvent, e.refuseInMode(cmd)
	}
	if !e.plays(mover) {
		return noEvent, refuseSittingOut()
	}
	p := *m.Paths[mover.ID]
	var refusal *wire.Error
	switch {
	case cmd.Type != wire.Next:
		refusal = m.playWord(e, mover, &p, cmd)
	case !p.done():
		refusal = wire.Refuse(wire.AlreadyPlaying, "Finish this word first.").Because(wire.WordUnfinished)
	case !m.hasWordLeft(mover.ID):
		refusal = wire.Refuse(wire.NotPlaying, "That was the last word.").Because(wire.NoMoreWords)
	default:
		p.ownBoard, p.Index = ownBoard{}, p.Index+1
	}
	m.Paths[mover.ID] = &p
	return mover.event(wire.Progressed), refusal
}

func (m *challenge) playWord(e *edit, mover *seat, p *path, cmd wire.Command) (refusal *wire.Error) {
	r := e.Round
	entry, found := m.entry(e.table, e.env, p.Index)
	if !found {
		return e.refuseNoWords()
	}
	if p.ownBoard, refusal = p.play(r, entry, cmd); refusal != nil || !p.done() {
		return refusal
	}
	m.Plays[p.Index]++
	if p.Outcome == wire.Won {
		m.Finds[p.Index]++
		p.Found++
	}
	mover.Score += p.points(r, entry.Word)
	missed := p.game(r, entry.Word).Wrong()
	e.record(fmt.Sprintf("c%d.%d", p.Slot, p.Index), result{
		Challenge: r.Number, Number: p.Index + 1, Word: entry.Word, Outcome: p.Outcome, Missed: missed,
		Players: []playerResult{{ID: mover.ID, Name: mover.Name, Outcome: p.Outcome, Missed: missed}},
	})
	return nil
}

// endTurn is never called: no clock runs, and there is no turn to skip.
func (*challenge) endTurn(*edit, []*seat) {}

func (m *challenge) forget(_ *edit, player string) { delete(m.Paths, player) }

func (m *challenge) close(e *edit) {
	for s := range e.players() {
		s.Gain = s.Score // all of it, so there was no need to store it with every move
	}
	for i, word := range m.Words {
		if m.Finds[i] > 0 {
			e.Round.Outcome = wire.Won
		}
		if word.Place > 0 && missedByMany(m.Plays[i]-m.Finds[i], m.Plays[i]) {
			e.noteMissed(word.Place)
		}
	}
}

// dayOf counts the days from 1970 to a date that checkChallenge has passed.
func dayOf(date string) int {
	midnight, _ := time.Parse(time.DateOnly, date)
	return int(midnight.Unix() / secondsPerDay)
}

// chooseDaily makes a room with a date a challenge, and drops the date for another mode.
func (s *settings) chooseDaily(change wire.SettingsChange) {
	if !change.Has("daily") && s.Mode != wire.Challenge {
		s.Daily = ""
	}
	if s.Daily != "" {
		s.Mode = wire.Challenge
	}
}

func checkChallenge(e *edit, before settings) *wire.Error {
	s := e.Settings
	today := int(e.env.Now / 1000 / secondsPerDay)
	_, err := time.Parse(time.DateOnly, s.Daily)
	switch {
	case s.Public:
		return wire.Refuse(wire.BadSettings, "A challenge cannot be public.").Because(wire.PublicChallenge)
	case s.WordCount > maxRounds:
		return wire.Refuse(wire.BadSettings, "A challenge has at most %d words, and this list has %d.", maxRounds, s.WordCount).
			Because(wire.TooManyWords)
	case s.Daily != "" && s.Daily != before.Daily && (err != nil || dayOf(s.Daily) < today-1 || dayOf(s.Daily) > today+1):
		return wire.Refuse(wire.BadSettings, "The setting daily is a date such as 2030-01-31, within a day of today's.").
			Because(wire.WrongDate)
	case s.Daily != "" && e.hasOwnList():
		return wire.Refuse(wire.BadSettings, "The word of the day cannot come from a list of your own.")
	}
	return nil
}
