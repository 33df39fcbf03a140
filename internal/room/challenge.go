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

	Private bool `json:"cv,omitzero"` // it is homework, so the marks are no part of the view
	Par     *int `json:"cr,omitzero"` // of a day's word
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
	Index  int   `json:"i,omitzero"` // of the word on the board, from 0
	Found  int   `json:"f,omitzero"`
	Missed []int `json:"m,omitempty"` // the words that were lost, from 1
	// Slot names the player's results. They get it with their first move, and it
	// is never given to anybody else.
	Slot int `json:"t,omitzero"`
	// Left is the seat of a player who gave it up after a move. Leaving must not
	// erase their misses, so coming back gives them this same board.
	Left *seat `json:"x,omitzero"`
}

func (p *path) begun() bool { return p.Index > 0 || p.ownBoard.begun() }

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

// entry reports false if the own list no longer holds the word: it was replaced after the round.
func (m *challenge) entry(t *table, env Env, index int) (wire.Entry, bool) {
	word := m.Words[index]
	entry := wire.Entry{Word: word.Word, Clue: word.Clue, Category: word.Category, Also: word.Also}
	if word.Place > 0 {
		if list := t.pool(env, t.Settings.Length); word.Place <= list.Size && !t.NewWords {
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
	view.Round.Words, view.Round.Par = len(m.Words), m.Par
	view.Progress = make(map[string]wire.Progress, len(m.Paths))
	for player, p := range m.Paths {
		if p.Left != nil {
			continue
		}
		progress := wire.Progress{Done: new(p.wordsDone())}
		if !m.Private {
			progress.Found, progress.Missed = new(p.Found), slices.Clone(p.Missed)
		}
		if t.inRound() && !t.paused() {
			progress.Moves = m.movesOn(t, player)
		}
		view.Progress[player] = progress
	}
	for _, s := range t.departed() {
		p := m.Paths[s.ID]
		left := wire.Departed{ID: s.ID, Name: s.Name, Avatar: s.Avatar, Done: p.wordsDone()}
		if !m.Private {
			left.Score, left.Found = s.Score, new(p.Found)
		}
		view.Round.Departed = append(view.Round.Departed, left)
	}
}

func (m *challenge) movesOn(t *table, player string) (moves []wire.CommandType) {
	p := m.Paths[player]
	if !p.done() {
		return guessOrSolve
	}
	if m.hasWordLeft(player) {
		moves = append(moves, wire.Next)
	}
	if t.spells() && p.Typed == "" {
		moves = append(moves, wire.Spell)
	}
	return moves
}

func (m *challenge) hidesMarks() bool { return m.Private }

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
	board := p.viewOf(t.Round, entry, t.spells())
	board.Index, board.Of = p.Index+1, len(m.Words)
	if m.Private {
		board.Found, board.Score = p.Found, s.Score
	}
	if t.Settings.Daily != "" {
		board.Hits = p.hits(t.Round, entry.Word)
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
		day, _ := dayOf(e.Settings.Daily)
		entry := e.env.Words.Daily(e.Settings.Language, day)
		m.Par = new(e.parOf(entry.Word, day))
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
	m.Private = e.Settings.Teacher && !e.Settings.OpenMarks
	m.Plays, m.Finds = make([]int, len(m.Words)), make([]int, len(m.Words))
	e.resetMatch() // the challenge is a whole match, also after some rounds of another mode
	e.Begun, e.Length, e.Round.Double, e.Round.Absent = true, 1, false, nil
	return nil
}

func (m *challenge) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Type != wire.Next && cmd.Type != wire.Spell && !slices.Contains(guessOrSolve, cmd.Type) {
		return noEvent, e.refuseInMode(cmd.Type)
	}
	if !e.plays(mover) {
		return noEvent, refuseSittingOut()
	}
	p := *m.Paths[mover.ID]
	if cmd.Type == wire.Spell && p.Typed != "" {
		return noEvent, nil // only the first attempt is kept
	}
	if !p.begun() {
		p.Slot = m.Slots
		m.Slots++
	}
	var refusal *wire.Error
	switch {
	case cmd.Type != wire.Next:
		refusal = m.playWord(e, mover, &p, cmd)
	case !p.done():
		refusal = refuseUnfinishedWord()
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
	before, page := *p, fmt.Sprintf("c%d.%d", p.Slot, p.Index)
	if p.ownBoard, refusal = p.move(r, entry, cmd, e.spells()); refusal != nil || !p.done() {
		return refusal
	}
	if before.done() { // and is now spelled
		e.amend(page, m.resultOf(e.table, mover, &before, entry), m.resultOf(e.table, mover, p, entry))
		return nil
	}
	m.Plays[p.Index]++
	if p.Outcome == wire.Won {
		m.Finds[p.Index]++
		p.Found++
	} else if !m.Private {
		p.Missed = append(slices.Clip(p.Missed), p.Index+1)
	}
	mover.Score += total(p.gains(r, entry.Word))
	played := m.resultOf(e.table, mover, p, entry)
	e.record(page, played)
	e.noteRealUse(played)
	return nil
}

// endTurn is never called: no clock runs, and there is no turn to skip.
func (*challenge) endTurn(*edit, []*seat) {}
