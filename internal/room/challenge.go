package room

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hangmand/internal/wire"
)

var challengeSpec = modeSpec{
	new: func() mode { return &challenge{Paths: map[string]*path{}} }, checkSettings: checkChallenge, atOnce: true, selfPaced: true,
}

const (
	defaultChallengeWords = 10
	// maxChallengers bounds the players whose results one challenge keeps, whether
	// they are seated or have left.
	maxChallengers = 100
)

// challenge has everyone play the same words, each at their own pace. It is one
// long round, with no word of its own. Each finished word goes to the results,
// so that the state is as small at the last word as at the first.
type challenge struct {
	basics
	Words []challengeWord  `json:"cw"`
	Paths map[string]*path `json:"cp,omitempty"` // replaced, never changed in place
	Slots int              `json:"cb,omitzero"`  // how many players have made a move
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
	// Slot names the player's results. They get it with their first move, and it
	// is never given to anybody else.
	Slot int `json:"t,omitzero"`
	// Left is the seat of a player who gave it up after a move. Leaving must not
	// erase their misses, so coming back gives them this same board.
	Left *seat `json:"x,omitzero"`
}

func (p *path) begun() bool { return p.Index > 0 || p.Used != "" || p.Lost > 0 || p.done() }

func (m *challenge) clone() mode {
	c := *m
	c.Paths, c.Plays, c.Finds = maps.Clone(m.Paths), slices.Clone(m.Plays), slices.Clone(m.Finds)
	return &c
}

func (m *challenge) check(t *table) error {
	if n := len(m.Words); n == 0 || len(m.Plays) != n || len(m.Finds) != n || !inRange(int64(m.Slots)) {
		return errors.New("the challenge has no words")
	}
	for player, p := range m.Paths {
		if p == nil || !p.possible(t.Round) || p.Index < 0 || p.Index >= len(m.Words) {
			return errors.New("a player's board is impossible")
		}
		if t.inRound() && (t.seat(player) == nil) != (p.Left != nil) || p.Left != nil && p.Left.ID != player {
			return errors.New("a board belongs to nobody")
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
		if p.Left != nil {
			continue
		}
		progress := wire.Progress{Done: new(p.wordsDone()), Found: new(p.Found)}
		switch {
		case !open || !m.hasWordLeft(player):
		case p.done():
			progress.Moves = []wire.CommandType{wire.Next}
		default:
			progress.Moves = guessOrSolve
		}
		view.Progress[player] = progress
	}
	for _, s := range t.departed() {
		p := m.Paths[s.ID]
		view.Round.Departed = append(view.Round.Departed, wire.Departed{
			ID: s.ID, Name: s.Name, Score: s.Score, Avatar: s.Avatar, Done: p.wordsDone(), Found: p.Found,
		})
	}
}

func (p *path) wordsDone() int {
	if p.done() {
		return p.Index + 1
	}
	return p.Index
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
	board := p.view(t.Round, entry.Word, t.Round.blankOut(entry.Clue, entry))
	board.Index, board.Of, board.Category = p.Index+1, len(m.Words), t.Round.blankOut(entry.Category, entry)
	if p.done() {
		board.Word, board.Clue, board.Category = entry.Word, entry.Clue, entry.Category
	}
	return board
}

func (m *challenge) plays(_ *table, s *seat) bool { return m.Paths[s.ID] != nil }

func (*challenge) awaits(*table, *seat) bool { return false }

// controls has no pause: hosting does not pass here, so nobody else could end one.
func (*challenge) controls() []wire.CommandType { return []wire.CommandType{wire.Finish} }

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
	e.resetMatch() // the challenge is a whole match, also after some rounds of another mode
	e.Begun, e.Length, e.Round.Double, e.Round.Absent = true, 1, false, nil
	return nil
}

// repair deals in whoever has joined or come back. Bots sit out: they would be done at once.
func (m *challenge) repair(e *edit) {
	for s := range e.players() {
		p := m.Paths[s.ID]
		switch {
		case p == nil && s.isPerson():
			m.Paths[s.ID] = &path{}
		case p != nil && p.Left != nil:
			back := *p
			back.Left = nil
			m.Paths[s.ID] = &back
		}
	}
}

// checkJoin keeps a slot for everyone who is seated and has yet to move.
func (m *challenge) checkJoin() *wire.Error {
	wanted := m.Slots
	for _, p := range m.Paths {
		if !p.begun() {
			wanted++
		}
	}
	if wanted >= maxChallengers {
		return wire.Refuse(wire.RoomFull, "This challenge holds the results of %d players, and has no room for more.", maxChallengers).
			Because(wire.ResultsFull)
	}
	return nil
}

func (m *challenge) forget(_ *edit, s *seat) {
	p := m.Paths[s.ID]
	if p == nil || !p.begun() {
		delete(m.Paths, s.ID)
		return
	}
	kept := *p
	kept.Left = &seat{ID: s.ID, Name: s.Name, Token: s.Token, LastID: s.LastID, Score: s.Score, Wins: s.Wins, Team: s.Team, Avatar: s.Avatar}
	m.Paths[s.ID] = &kept
}

func (m *challenge) departed() (seats []*seat) {
	for _, p := range m.Paths {
		if p.Left != nil {
			seats = append(seats, p.Left)
		}
	}
	slices.SortFunc(seats, func(a, b *seat) int { return compareIDs(a.ID, b.ID) })
	return seats
}

func (m *challenge) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Next && !slices.Contains(guessOrSolve, cmd.Type) {
		return noEvent, e.refuseInMode(cmd.Type)
	}
	if !e.plays(mover) {
		return noEvent, refuseSittingOut()
	}
	p := *m.Paths[mover.ID]
	if !p.begun() {
		p.Slot = m.Slots
		m.Slots++
	}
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
	mover.Score += total(p.gains(r, entry.Word))
	missed := p.game(r, entry.Word).Wrong()
	e.record(fmt.Sprintf("c%d.%d", p.Slot, p.Index), result{
		Series: r.Number, Number: p.Index + 1, Word: entry.Word, Outcome: p.Outcome, Missed: missed,
		Players: []playerResult{{ID: mover.ID, Name: mover.Name, Outcome: p.Outcome, Missed: missed}},
	})
	return nil
}

// endTurn is never called: no clock runs, and there is no turn to skip.
func (*challenge) endTurn(*edit, []*seat) {}

// attemptOf counts a player in their team's mean once they have finished a word.
func (m *challenge) attemptOf(_ *table, s *seat) (attempt, bool) {
	p := m.Paths[s.ID]
	return attempt{}, p != nil && p.wordsDone() > 0
}

// gainsOf is the whole score, so there is no need to store more with every move.
func (m *challenge) gainsOf(s *seat) []gain {
	if p := m.Paths[s.ID]; p != nil && s.Score > 0 {
		return []gain{{wire.ForWord, p.Found, s.Score}}
	}
	return nil
}

// report is also for an owner who plays, once its answers are no use to them.
func (m *challenge) report(t *table, asker *seat) (int, *wire.Error) {
	switch {
	case asker.ID != t.Owner:
		return 0, t.checkTeacher(asker)
	case t.inRound() && m.hasWordLeft(asker.ID):
		return 0, wire.Refuse(wire.NotHost, "The report comes when you have played all your words.").Because(wire.WordUnfinished)
	}
	return t.Round.Number, nil
}

func (m *challenge) close(e *edit) {
	for i, word := range m.Words {
		if m.Finds[i] > 0 {
			e.Round.Outcome = wire.Won
		}
		if word.Place > 0 && missedByMany(m.Plays[i]-m.Finds[i], m.Plays[i]) {
			e.noteMissed(word.Place)
		}
	}
}
