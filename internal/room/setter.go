package room

import (
	"errors"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

const (
	pointsPerMiss = 10
	suggestions   = 3
)

// setter has one player choose the word, which the others then play as in
// classic. While the word is chosen, the setter is whoever has the turn.
type setter struct{ classic }

func (setter) quorum() int { return 2 }

func (setter) deal(e *edit) *wire.Error {
	e.passTurn(e.LastSetter)
	return nil
}

func (setter) plays(t *table, s *seat) bool {
	return t.phase() == wire.Setting || s.ID != t.Round.Setter
}

func (m setter) move(e *edit, mover *seat, cmd wire.Command) *wire.Error {
	choosing := e.phase() == wire.Setting
	switch {
	case cmd.Type == wire.Vote:
		return e.refuseInMode(cmd)
	case cmd.Type == wire.SetWord && choosing:
		return m.setWord(e, mover, cmd)
	case cmd.Type == wire.SetWord:
		return wire.Refuse(wire.AlreadyPlaying, "The word has already been chosen.")
	case choosing:
		return wire.Refuse(wire.NotPlaying, "%s is still choosing the word.", e.nameOf(e.Round.Turn))
	}
	p, refusal := m.play(e, mover, cmd)
	if refusal != nil {
		return refusal
	}
	// A word that nobody finds earns nothing, so an impossible one does not pay.
	if s := e.seat(e.Round.Setter); s != nil && p.game.Won() {
		s.Score += (e.Round.FullChances - e.Round.Chances) * pointsPerMiss
	}
	e.emit(p.event)
	return nil
}

func (setter) setWord(e *edit, mover *seat, cmd wire.Command) *wire.Error {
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
	e.commitTo(wire.Entry{Word: word, Clue: clue})
	e.passTurn(mover.ID)
	e.emit(mover.event(wire.WordSet))
	return nil
}

func unplayable(refusal *wire.Error, problem lang.Problem) *wire.Error {
	refusal.Problem = string(problem)
	return refusal.Because(wire.UnplayableWord)
}

func (m setter) botMove(e *edit, bot *seat) wire.Command {
	if e.phase() != wire.Setting {
		return m.classic.botMove(e, bot)
	}
	cmd := wire.Command{Type: wire.SetWord}
	if ideas := e.ideas(e.env); len(ideas) > 0 {
		cmd.Word, cmd.Clue = ideas[0].Word, ideas[0].Clue
	}
	return cmd
}

// settle gives up a round that has no seat left to guess. One whose guessers
// are only away waits: the setter is then the host, and can skip the word.
func (setter) settle(e *edit) {
	e.settleTurn()
	needed := 1
	if e.phase() == wire.Setting {
		e.Round.Setter, e.LastSetter = e.Round.Turn, e.Round.Turn
		needed++
	}
	if e.count(e.plays) < needed {
		e.abandonRound()
	}
}

func (t *table) suggest(asker *seat, cmd wire.Command, env Env) (any, *wire.Error) {
	if refusal := t.checkInRound(cmd); refusal != nil {
		return nil, refusal
	}
	if t.Round.Mode != wire.Setter {
		return nil, t.refuseInMode(cmd)
	}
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
	pack := env.pack(t.Settings.Pack, language, t.Settings.Length)
	if pack.Size < suggestions {
		pack = env.pack(language, language, 0)
	}
	ideas, seed := make([]wire.Entry, min(suggestions, pack.Size)), env.randomSeed()
	for i := range ideas {
		ideas[i] = pack.Entry(env.Words.Draw(pack.Size, seed, i))
	}
	return ideas
}
