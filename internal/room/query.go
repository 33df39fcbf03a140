package room

import "hangmand/internal/wire"

// Ask answers a query, for the asker's eyes alone. An empty player is a watcher.
func (s *State) Ask(player string, cmd wire.Command, env Env) (any, *wire.Error) {
	t := &s.table
	if cmd.Type == wire.Debrief {
		return t.debrief(cmd, env)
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
	case wire.Report:
		return t.report(asker)
	default:
		return nil, wire.Refuse(wire.BadRequest, "The command %.40q is not a question for a room.", cmd.Type)
	}
}

func (t *table) debrief(cmd wire.Command, env Env) (any, *wire.Error) {
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if t.inRound() {
		return nil, wire.Refuse(wire.AlreadyPlaying, "The debrief comes when the round is over.")
	}
	r := t.Round
	debrief := env.Words.Debrief(r.Language, r.Word, r.Used)
	debrief.Round = r.Number
	for i, player := range r.Guessers {
		debrief.Steps[i].Player = player
	}
	return debrief, nil
}
