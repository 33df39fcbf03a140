package room

import "hangmand/internal/wire"

// Ask answers a query, for the asker's eyes alone. An empty player is a watcher.
func (s *State) Ask(player string, cmd wire.Command, _ Env) (any, *wire.Error) {
	t := &s.table
	asker := t.seat(player)
	if asker == nil {
		return nil, refuseStranger()
	}
	switch cmd.Type {
	case wire.Peek:
		return t.peek(asker, cmd)
	case wire.Report:
		return t.report(asker)
	default:
		return nil, wire.Refuse(wire.BadRequest, "The command %.40q is not a question for a room.", cmd.Type)
	}
}
