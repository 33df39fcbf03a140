// Package store is the contract for keeping rooms. To a store a room is opaque
// bytes under a commit id, with a ring of its latest events. The backends
// live in the packages below, and storetest holds the suite that they all pass.
package store

import (
	"context"
	"errors"
	"time"
)

const (
	// RingSize is the most events that a room keeps.
	RingSize = 128
	// Timeout bounds every call, whatever its context.
	Timeout = 3 * time.Second
)

// After one of these errors, nothing was written. After any other, a write may or
// may not have been stored.
var (
	ErrNotFound = errors.New("no such room")
	ErrExists   = errors.New("the room code is taken")
	ErrDamaged  = errors.New("the stored room is damaged")
)

// CommitID names one commit. It is random rather than a count, because after a
// failover two different histories can reach the same count.
type CommitID uint64

// Event is one entry of a room's ring.
type Event struct {
	Seq    int64
	Commit CommitID // the commit that wrote it: after a failover, two different events can have the same Seq
	Frame  []byte
}

// Record is a room as one commit left it. Nobody changes its bytes afterwards.
type Record struct {
	ID     CommitID // never 0
	State  []byte
	Events []Event // consecutive, oldest first
}

// Write is a proposed commit. Its Events are the new ones.
type Write struct {
	Record
	Code     string
	Parent   CommitID      // the commit that this one builds on; 0 for Create
	Seq      int64         // of the room's latest event, after this commit
	Keep     int           // above 0: drop all but this many of the latest events
	Words    []byte        // unless nil, replaces the room's own word list
	Lifetime time.Duration // from now until the room expires
	Quiet    bool          // no subscriber needs a notice

	MayKeepExpiry bool // a recent commit has set this same Lifetime, so the store may skip setting it again

	ClearPages bool   // drop all of the room's pages, before Pages are written
	Pages      []Page // each replaces the page of its name
}

// Page is a small record that is kept beside a room's state, such as a finished
// word's results. Unlike the state, it is not written again by every commit.
type Page struct {
	Name string
	Data []byte
}

// Pages are all the pages of a room, as one commit left them.
type Pages struct {
	ByName  map[string][]byte
	Damaged int // how many could not be read, and were left out
}

// Notice tells a subscriber of a commit, with its new events. The zero Notice
// says only that the room is worth checking: it was deleted, or notices may
// have been lost.
type Notice struct {
	Record
	Parent CommitID
}

// Probe names a room in use, and the lifetime to give it anew.
type Probe struct {
	Code     string
	Lifetime time.Duration
}

// Rooms keeps the authoritative state.
type Rooms interface {
	// Create stores a new room, or returns ErrExists if it needs another code.
	Create(ctx context.Context, w Write) error
	// Commit stores w and, unless it is quiet, notifies subscribers, if w.Parent is
	// still the room's commit id. If not, it writes nothing and returns the current
	// record, with the kept events from seq since on. It never recreates a room:
	// ErrNotFound.
	Commit(ctx context.Context, w Write, since int64) (conflict *Record, err error)
	// Load returns a room with the kept events from seq since on.
	Load(ctx context.Context, code string, since int64) (Record, error)
	// Words returns the room's own word list, which may be empty.
	Words(ctx context.Context, code string) ([]byte, error)
	// Pages returns all of the room's pages.
	Pages(ctx context.Context, code string) (Pages, error)
	// Check renews each room's lifetime and returns its commit id; 0 if it is gone.
	// It never brings an expiry forward, since the caller's lifetime may be out of date.
	// A room that is damaged, or whose part of the store does not answer, gets an id
	// that matches no commit. Its node then loads it, and so learns what is wrong.
	Check(ctx context.Context, probes []Probe) ([]CommitID, error)
	// Delete removes a room and sends its subscribers the zero Notice, or
	// returns ErrNotFound.
	Delete(ctx context.Context, code string) error
	// Subscribe returns once later commits will reach notify, the subscriber's
	// own included. Notices are hints: any may be lost. notify must not block.
	// One code may have several subscribers; cancel does not block.
	Subscribe(ctx context.Context, code string, notify func(Notice)) (cancel func(), err error)
}

// Leases tell nodes which of them are alive.
type Leases interface {
	// Renew keeps a node's lease for ttl, and returns the store's time. It fails
	// while the store cannot take commits. After a write has failed for lack of
	// space, it fails until the store has Headroom.
	Renew(ctx context.Context, node string, ttl time.Duration) (now time.Time, err error)
	// Alive reports for each node whether its lease stands.
	Alive(ctx context.Context, nodes []string) ([]bool, error)
}

// Store is all that a node needs. Its methods are safe for concurrent use.
type Store interface {
	Rooms
	Leases
	Tallies
	Directory
	Close() error
}
