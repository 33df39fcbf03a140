package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// Account is an address's budget of stored bytes. All of its connections share
// it, and use it from any goroutine.
type Account interface {
	// Take charges for a new room or list, or refuses it.
	Take(bytes int) *wire.Error
	// Charge counts bytes that are already stored. Below 0, it is a refund.
	Charge(bytes int)
	// MayGrow refuses once the address may not even add to a game in progress.
	MayGrow() *wire.Error
}

// LargestRooms returns up to limit of the stored rooms, the largest first.
func (h *Hub) LargestRooms(ctx context.Context, limit int) ([]store.RoomSize, error) {
	if h.cfg.Space == nil {
		return nil, errors.ErrUnsupported
	}
	return h.cfg.Space.Largest(ctx, limit)
}

// withSpace runs write, which stores a new room or list, if both the session's
// address and the store have the space. The address pays first, so that its many
// connections cannot all spend the same bytes at once.
func (s *Session) withSpace(size int, write func() *wire.Error) *wire.Error {
	account := s.peer.Account()
	if refusal := account.Take(size); refusal != nil {
		return refusal
	}
	refusal := s.hub.ifNotNearlyFull(size, write)
	if refusal != nil && refusal.Code != wire.Unavailable { // which may have been stored
		account.Charge(-size)
	}
	return refusal
}

func (h *Hub) ifNotNearlyFull(size int, write func() *wire.Error) *wire.Error {
	if h.cfg.Space == nil {
		return write()
	}
	if !h.cfg.Space.Admit(h.ctx, size) {
		refusal := wire.Refuse(wire.RateLimited, "This server's storage is nearly full, so it takes no new rooms or word lists. Games in progress go on.")
		refusal.RetryAfter = time.Minute.Milliseconds()
		return refusal.Because(wire.StoreFull)
	}
	defer h.cfg.Space.Finish(size)
	return write()
}

// storeRoom creates a room. It reports false, with no refusal, if the code is taken.
func (s *Session) storeRoom(code string, change room.Change) (created bool, _ *wire.Error) {
	write := store.Write{
		Record:   store.Record{ID: randomCommitID(), State: change.State.Encode()},
		Code:     code,
		Words:    encodeList(change.List),
		Lifetime: change.State.Lifetime(),
	}
	refusal := s.withSpace(len(write.State)+len(write.Words)+2*fieldOverhead, func() *wire.Error {
		err := s.hub.cfg.Store.Create(s.hub.ctx, write)
		if created = err == nil; !created && !errors.Is(err, store.ErrExists) {
			return unavailable()
		}
		return nil
	})
	return created, refusal
}

// act submits a seated player's command, and has any new list in it paid for.
func (s *Session) act(cmd wire.Command) (res result) {
	words := cmd.Settings.Words()
	if cmd.Type != wire.Configure || len(words) == 0 {
		return s.submit(s.room, s.member, cmd)
	}
	refusal := s.withSpace(len(encodeList(words)), func() *wire.Error {
		res = s.submit(s.room, s.member, cmd)
		return res.refusal
	})
	res.refusal = refusal
	return res
}

// checkGrowth refuses a change that would make the room larger than ever, if the
// sender's address has no bytes left. Anyone may still come back, or leave.
func checkGrowth(size meter, req *request, change room.Change) *wire.Error {
	refusal := req.member.peer.Account().MayGrow()
	if refusal == nil || len(change.Updates) == 0 || req.cmd.Type == wire.Resume || req.cmd.Type == wire.Leave {
		return nil
	}
	var trial draft
	trial.add(change)
	if size.add(store.Record{State: change.State.Encode(), Events: trial.events})+sizeOfPages(trial.pages) == 0 {
		return nil
	}
	return refusal
}

// bill charges a commit's growth to whoever sent the room's latest command, who
// so pays for the bots and clocks that follow it too.
func (r *liveRoom) bill() {
	if len(r.requests) > 0 {
		r.payer = r.requests[len(r.requests)-1].member.peer.Account()
	}
	if r.payer != nil && r.cache.unbilled > 0 {
		r.payer.Charge(r.cache.unbilled)
		r.cache.unbilled = 0
	}
}

// encodeList gives nil for nil, which a store reads as no change.
func encodeList(list []wire.Entry) []byte {
	if list == nil {
		return nil
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // or each of < > & would take six bytes
	_ = encoder.Encode(list)     // strings always encode
	return data.Bytes()
}
