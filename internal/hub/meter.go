package hub

import "hangmand/internal/store"

const (
	// fieldOverhead is about what a store spends on an event, a page or a state,
	// beside its bytes.
	fieldOverhead = 96
	// Events before the latest recentEvents are dropped when the last player goes, so
	// up to this size they are not charged: playing on in a room costs nothing.
	ordinaryEvent = 640
)

// meter follows how much of the store a room's state and events take. A commit
// replaces both, so what it costs is not what it writes, but how far it takes the
// room past its largest size so far.
type meter struct {
	events  [store.RingSize]int32 // sizes, by seq modulo the ring's
	latest  int64                 // seq
	largest int
}

// add takes in a commit, and returns by how many bytes the room has outgrown itself.
func (m *meter) add(commit store.Record) int {
	for _, event := range commit.Events {
		m.events[event.Seq%store.RingSize], m.latest = int32(len(event.Frame)+fieldOverhead), event.Seq
	}
	size := len(commit.State) + fieldOverhead
	for back := range min(m.latest, store.RingSize) {
		event := int(m.events[(m.latest-back)%store.RingSize])
		if back >= recentEvents {
			event = max(event-ordinaryEvent, 0)
		}
		size += event
	}
	growth := max(size-m.largest, 0)
	m.largest += growth
	return growth
}

// sizeOfPages is charged in full, since pages are added and seldom replaced.
func sizeOfPages(pages []store.Page) (size int) {
	for _, page := range pages {
		size += len(page.Name) + len(page.Data) + fieldOverhead
	}
	return size
}
