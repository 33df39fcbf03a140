package room

import (
	"slices"

	"hangmand/internal/wire"
)

const suggestions = 3

var setterSpec = modeSpec{new: func() mode { return &setter{} }, quorum: 2}

// setter has one player choose the word, which the others then play as in
// classic. While the word is chosen, the round's Chooser is whoever has the turn.
type setter struct{ turns }

func (m *setter) clone() mode { return m }

func (*setter) check(*table) error { return nil } // it may have no word yet

func (*setter) show(t *table, view *wire.Room) { view.Round.Setter = t.Round.Chooser }

func (*setter) choosing(t *table) bool { return t.Round.Word == "" }

func (m *setter) moves(t *table, s *seat) []wire.CommandType {
	switch {
	case t.phase() != wire.Setting:
		return m.turns.moves(t, s)
	case t.Round.Turn == s.ID:
		return []wire.CommandType{wire.SetWord, wire.Suggest}
	}
	return nil
}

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
	entry, refusal := e.readEntry(cmd)
	if refusal != nil {
		return refusal
	}
	e.seal(entry)
	e.passTurn(mover.ID)
	return nil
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

// repair gives the round up if the last player has left before a word was chosen.
func (m *setter) repair(e *edit) {
	m.turns.repair(e)
	if !m.choosing(e.table) {
		return
	}
	if e.Round.Chooser, e.LastSetter = e.Round.Turn, e.Round.Turn; e.Round.Chooser == "" {
		e.abandonRound()
	}
}

// close pays nothing for a word that nobody found, so an impossible one is no use.
func (*setter) close(e *edit) {
	if s, r := e.seat(e.Round.Chooser), e.Round; s != nil && r.Outcome == wire.Won {
		misses := r.FullChances - r.Chances
		e.pay(s, gain{wire.ForMisses, misses, misses * points.Miss})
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
