package room

import (
	"errors"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

const (
	pointsPerMiss = 10
	suggestions   = 3
)

var setterSpec = modeSpec{new: func() mode { return &setter{} }, format: 1, quorum: 2}

// setter has one player choose the word, which the others then play as in
// classic. While the word is chosen, the setter is whoever has the turn.
type setter struct {
	turns
	Setter string `json:"e,omitzero"`
	// LastGuesser is the newest seat that may guess, once the setter has left.
	// Any later one could be the setter again, under another name.
	LastGuesser string `json:"lg,omitzero"`
}

func (m *setter) clone() mode { return new(*m) }

func (*setter) check(*table) error { return nil } // it may have no word yet

func (m *setter) show(_ *table, view *wire.Room) { view.Round.Setter = m.Setter }

func (m *setter) plays(t *table, s *seat) bool {
	cameLate := m.LastGuesser != "" && compareIDs(s.ID, m.LastGuesser) > 0
	return t.phase() == wire.Setting || s.ID != m.Setter && !cameLate
}

func (m *setter) moves(t *table, s *seat) []wire.CommandType {
	switch {
	case t.phase() != wire.Setting:
		return m.turns.moves(t, s)
	case t.Round.Turn == s.ID:
		return []wire.CommandType{wire.SetWord, wire.Suggest}
	}
	return nil
}

func (m *setter) chose(s *seat) bool { return s.ID == m.Setter }

func (*setter) deal(e *edit) *wire.Error {
	e.passTurn(e.LastSetter)
	return nil
}

func (m *setter) move(e *edit, mover *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	choosing := e.phase() == wire.Setting
	switch {
	case cmd.Type == wire.SetWord && choosing:
		return mover.event(wire.WordSet), m.setWord(e, mover, cmd)
	case cmd.Type == wire.SetWord:
		return noEvent, wire.Refuse(wire.AlreadyPlaying, "The word has already been chosen.")
	case choosing && slices.Contains(guessOrSolve, cmd.Type):
		return noEvent, wire.Refuse(wire.NotPlaying, "%s is still choosing the word.", e.nameOf(e.Round.Turn))
	}
	return m.turns.move(e, mover, cmd)
}

func (*setter) setWord(e *edit, mover *seat, cmd wire.Command) *wire.Error {
	if refusal := e.checkTurn(mover); refusal != nil {
		return refusal
	}
	word, refusal := cleanText("A word", cmd.Word, wire.MaxWordLength)
	if refusal != nil {
		return unplayable(refusal, lang.TooLong)
	}
	clue, refusal := cleanText("A clue", cmd.Clue, wire.MaxTextBytes)
	if refusal != nil {
		return refusal
	}
	language := languageOf(e.Round.Language)
	word = language.Clean(word)
	if err, found := errors.AsType[*lang.Error](language.Playable(word)); found {
		return unplayable(wire.Refuse(wire.BadRequest, "That word cannot be played: %v.", err), err.Code)
	}
	if e.isRude(word) || e.isRude(clue) {
		return wire.Refuse(wire.BadRequest, "Please pick a kinder word and clue for this room.").Because(wire.RudeText)
	}
	e.seal(wire.Entry{Word: word, Clue: clue})
	e.passTurn(mover.ID)
	return nil
}

func unplayable(refusal *wire.Error, problem lang.Problem) *wire.Error {
	refusal.Problem = string(problem)
	return refusal.Because(wire.UnplayableWord)
}

func (m *setter) botMove(e *edit, bot *seat) wire.Command {
	if e.phase() != wire.Setting {
		return m.turns.botMove(e, bot)
	}
	cmd := wire.Command{Type: wire.SetWord}
	if ideas := e.ideas(e.env); len(ideas) > 0 {
		cmd.Word, cmd.Clue = ideas[0].Word, ideas[0].Clue
	}
	return cmd
}

// repair gives up a round that has no seat left to guess. One whose guessers
// are only away waits: the setter is then the host, and can skip the word.
// With the setter gone, it does not keep newcomers waiting.
func (m *setter) repair(e *edit) {
	m.turns.repair(e)
	needed := 1
	if e.phase() == wire.Setting {
		m.Setter, e.LastSetter = e.Round.Turn, e.Round.Turn
		needed++
	}
	if e.count(e.plays) < needed || m.LastGuesser != "" && e.keepsOthersWaiting() {
		e.abandonRound()
	}
}

func (m *setter) forget(e *edit, player string) {
	if player == m.Setter && e.phase() != wire.Setting {
		m.LastGuesser = seatID(e.Joins)
	}
}

// close pays nothing for a word that nobody found, so an impossible one is no use.
func (m *setter) close(e *edit) {
	if s, r := e.seat(m.Setter), e.Round; s != nil && r.Outcome == wire.Won {
		e.pay(s, (r.FullChances-r.Chances)*pointsPerMiss)
	}
}

func (*setter) suggest(t *table, asker *seat, env Env) (any, *wire.Error) {
	if t.phase() != wire.Setting {
		return nil, wire.Refuse(wire.AlreadyPlaying, "The word has already been chosen.")
	}
	if refusal := t.checkTurn(asker); refusal != nil {
		return nil, refusal
	}
	return wire.Suggestions{Words: t.ideas(env)}, nil
}

// ideas draws a few words for a setter. They come from a pack, never from the
// room's own list, whose unplayed words are secret.
func (t *table) ideas(env Env) []wire.Entry {
	language := t.Settings.Language
	pack := t.chosenPack(env, t.Settings.Length)
	if pack.Size < suggestions {
		pack = env.pack(language, language, 0)
	}
	ideas, seed := make([]wire.Entry, min(suggestions, pack.Size)), env.randomSeed()
	for i := range ideas {
		ideas[i] = pack.Entry(env.Words.Draw(pack.Size, seed, i))
	}
	return ideas
}
