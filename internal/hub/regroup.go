package hub

import (
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// regroup tells a player, once, to come back through a socket whose URL names
// the room, so that a proxy can put them on the same node as the others. It is
// for those who connected before they knew the code, and asked to be told.
// While all the players are on this node, moving would gain nothing.
func (m *member) regroup(state *room.State) {
	if m.mayRegroup && state.PlayedBeyond(m.link.Node) {
		m.mayRegroup = false
		m.peer.Send(wire.EncodeRegroup())
	}
}
