package hub

import (
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// deletes reports whether the rules have allowed a deleteRoom among the requests.
func (d *draft) deletes(requests []*request) bool {
	for i, req := range requests {
		if req.cmd.Type == wire.DeleteRoom && d.results[i].refusal == nil {
			return true
		}
	}
	return false
}

// deleteAndDeliver removes the room from the store before its host gets the ok.
// It returns store.ErrNotFound, which ends the room and closes its sockets here.
// The other nodes hear from the store.
func (r *liveRoom) deleteAndDeliver(d *draft) error {
	if err := r.hub.cfg.Store.Delete(r.hub.ctx, r.code); err != nil {
		return err
	}
	r.deliver(d)
	return store.ErrNotFound
}
