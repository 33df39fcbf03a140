package hub

import (
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// pageCost is about what the store and the node spend on reading one page. The
// read is charged by this and not by the clock, which would count waiting too.
const pageCost = 5 * time.Microsecond

// addResults has a change's results stored as pages, with the draft's commit.
func (d *draft) addResults(change room.Change) {
	if change.ClearResults {
		d.clearPages, d.pages = true, nil
	}
	for _, result := range change.Results {
		d.pages = append(d.pages, store.Page(result))
	}
}

// loadResults reads the room's pages into res.env, if a query needs them. They
// are read after the state, so they lack nothing that it has, and may have a word more.
func (s *Session) loadResults(cmd wire.Command, res *result) *wire.Error {
	if !res.state.NeedsResults(s.member.player, cmd) {
		return nil
	}
	pages, err := s.hub.cfg.Store.Pages(s.hub.ctx, s.room.code)
	if err != nil {
		return unavailable() // if the room has just gone, its sockets are about to be told
	}
	if pages.Damaged > 0 {
		s.hub.cfg.Log.Error("some stored results are damaged, and were left out of a report", "room", s.room.code, "pages", pages.Damaged)
	}
	s.peer.Spend(time.Duration(len(pages.ByName)) * pageCost)
	res.env.Results = pages.ByName
	return nil
}
