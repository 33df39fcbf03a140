// Package codec is the binary form in which both backends keep commits, events
// and pages. Each value ends with a checksum, so damage is found before the hub
// acts on it. Decoded values share the bytes that they were read from.
package codec

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"hangmand/internal/store"
)

const (
	numberSize   = 8
	lengthSize   = 4
	checksumSize = 4
	// The most that a commit or an event takes beside its own bytes.
	overhead = 3*numberSize + lengthSize + checksumSize
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Commit is a notice, with the number of the room's latest event.
type Commit struct {
	store.Notice
	Seq int64
}

// EncodeCommit lays out the commit id, parent, seq and state, then the events.
func EncodeCommit(c Commit) []byte {
	size := overhead + len(c.State)
	for _, e := range c.Events {
		size += overhead + len(e.Frame)
	}
	b := make([]byte, 0, size)
	b = binary.BigEndian.AppendUint64(b, uint64(c.ID))
	b = binary.BigEndian.AppendUint64(b, uint64(c.Parent))
	b = binary.BigEndian.AppendUint64(b, uint64(c.Seq))
	b = appendBytes(b, c.State)
	for _, e := range c.Events {
		b = appendEvent(b, e)
	}
	return seal(b)
}

// DecodeCommit reverses EncodeCommit, or returns store.ErrDamaged.
func DecodeCommit(b []byte) (Commit, error) {
	r := unseal(b)
	var c Commit
	c.ID = store.CommitID(r.number())
	c.Parent = store.CommitID(r.number())
	c.Seq = int64(r.number())
	c.State = r.bytes()
	for len(r.rest) > 0 {
		c.Events = append(c.Events, r.event())
	}
	if r.damaged || c.ID == 0 {
		return Commit{}, store.ErrDamaged
	}
	return c, nil
}

// EncodeEvent lays out one entry of a ring.
func EncodeEvent(e store.Event) []byte {
	return seal(appendEvent(make([]byte, 0, overhead+len(e.Frame)), e))
}

// DecodeRing returns the events from since to latest, oldest first, asking
// stored for each from the latest back. It stops at one that is missing,
// overwritten or damaged: a short ring costs a sync, not the room.
func DecodeRing(since, latest int64, stored func(seq int64) []byte) []store.Event {
	var events []store.Event
	for seq := latest; seq >= since && len(events) < store.RingSize; seq-- {
		r := unseal(stored(seq))
		e := r.event()
		if r.damaged || e.Seq != seq {
			break
		}
		events = append(events, e)
	}
	slices.Reverse(events)
	return events
}

// EncodePage lays out a page's data. The backend keeps its name.
func EncodePage(p store.Page) []byte {
	return seal(append(make([]byte, 0, len(p.Data)+checksumSize), p.Data...))
}

// DecodePage adds a stored page to pages, or counts it as damaged.
func DecodePage(pages *store.Pages, name string, stored []byte) {
	if r := unseal(stored); r.damaged {
		pages.Damaged++
	} else {
		pages.ByName[name] = r.rest
	}
}

// OldestKept returns the seq of the first event that the ring holds after w.
func OldestKept(w store.Write) int64 {
	keep := store.RingSize
	if w.Keep > 0 {
		keep = min(keep, w.Keep)
	}
	return w.Seq - int64(keep) + 1
}

func appendEvent(b []byte, e store.Event) []byte {
	b = binary.BigEndian.AppendUint64(b, uint64(e.Seq))
	b = binary.BigEndian.AppendUint64(b, uint64(e.Commit))
	return appendBytes(b, e.Frame)
}

func appendBytes(b, value []byte) []byte {
	return append(binary.BigEndian.AppendUint32(b, uint32(len(value))), value...)
}

func seal(b []byte) []byte {
	return binary.BigEndian.AppendUint32(b, crc32.Checksum(b, castagnoli))
}

func unseal(b []byte) reader {
	end := len(b) - checksumSize
	if end < 0 || binary.BigEndian.Uint32(b[end:]) != crc32.Checksum(b[:end], castagnoli) {
		return reader{damaged: true}
	}
	return reader{rest: b[:end]}
}

// reader yields zero values once damaged, so that callers check once, at the end.
type reader struct {
	rest    []byte
	damaged bool
}

func (r *reader) take(n uint64) []byte {
	if n > uint64(len(r.rest)) {
		*r = reader{damaged: true}
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) number() uint64 {
	if b := r.take(numberSize); !r.damaged {
		return binary.BigEndian.Uint64(b)
	}
	return 0
}

func (r *reader) bytes() []byte {
	if b := r.take(lengthSize); !r.damaged {
		return r.take(uint64(binary.BigEndian.Uint32(b)))
	}
	return nil
}

func (r *reader) event() store.Event {
	return store.Event{Seq: int64(r.number()), Commit: store.CommitID(r.number()), Frame: r.bytes()}
}
