package room

import "hangmand/internal/wire"

// Board is what only this player may see, or nil if there is no such thing.
func (s *State) Board(player string, env Env) *wire.Board {
	t := &s.table
	if seat := t.seat(player); seat != nil && t.Round != nil {
		return t.mode().board(t, seat, env)
	}
	return nil
}

// Ask answers a query, for the asker's eyes alone. An empty player is a watcher.
func (s *State) Ask(player string, cmd wire.Command, env Env) (any, *wire.Error) {
	t := &s.table
	if cmd.Type == wire.Debrief {
		return t.debrief(player, cmd, env)
	}
	asker := t.seat(player)
	if asker == nil {
		return nil, refuseStranger()
	}
	switch cmd.Type {
	case wire.Suggest:
		return t.suggest(asker, cmd, env)
	case wire.Peek:
		return t.peek(asker, cmd)
	case wire.ScreenPass:
		return s.screenPass(asker, env)
	case wire.Report:
		return t.report(asker, env)
	default:
		return nil, wire.Refuse(wire.BadRequest, "The command %.40q is not a question for a room.", cmd.Type)
	}
}

// wordChooser is a mode in which a player chooses the word.
type wordChooser interface {
	chose(s *seat) bool
	suggest(t *table, asker *seat, env Env) (any, *wire.Error)
}

func (t *table) choseWord(s *seat) bool {
	m, ok := t.mode().(wordChooser)
	return ok && m.chose(s)
}

func (t *table) suggest(asker *seat, cmd wire.Command, env Env) (any, *wire.Error) {
	if refusal := t.checkInRound(cmd); refusal != nil {
		return nil, refusal
	}
	if m, ok := t.mode().(wordChooser); ok {
		return m.suggest(t, asker, env)
	}
	return nil, t.refuseInMode(cmd)
}

// mayPeek is true of those who do not guess: the teacher, and whoever chose the word.
func (t *table) mayPeek(s *seat) bool { return t.teaches(s) || t.choseWord(s) }

func (t *table) peek(asker *seat, cmd wire.Command) (any, *wire.Error) {
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if !t.mayPeek(asker) {
		return nil, wire.Refuse(wire.NotHost, "Only a teacher or the setter may look at the answer.")
	}
	if t.Round.Word == "" {
		return nil, wire.Refuse(wire.NotPlaying, "No word has been chosen.")
	}
	return wire.Entry{Word: t.Round.Word, Clue: t.Round.Clue, Category: t.Round.Category, Also: t.Round.Also}, nil
}

func (t *table) debrief(asker string, cmd wire.Command, env Env) (any, *wire.Error) {
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if t.inRound() {
		return nil, wire.Refuse(wire.AlreadyPlaying, "The debrief comes when the round is over.")
	}
	return t.debriefFor(asker, env), nil
}

// boardPicker is a mode with a board for each player, of which a debrief weighs one.
type boardPicker interface {
	boardToDebrief(asker string) (owner string, board ownBoard)
}

func (t *table) debriefFor(asker string, env Env) wire.RoundDebrief {
	r := t.Round
	replay := Replay{Language: r.Language, Pack: t.Settings.Pack, Word: r.Word, Used: r.Used, Refused: r.Refused}
	guesser := func(step int) string { return r.Guessers[step] }
	if m, ok := t.mode().(boardPicker); ok {
		owner, board := m.boardToDebrief(asker)
		replay.Used, replay.Refused = splitKeys(board.Used), board.Refused
		guesser = func(int) string { return owner }
	}
	debrief := env.Words.Debrief(replay)
	debrief.Round = r.Number
	for i := range debrief.Steps {
		debrief.Steps[i].Player = guesser(i)
	}
	return debrief
}
