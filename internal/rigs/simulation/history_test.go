package simulation

import (
	"encoding/json"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	"hangmand/internal/rigs/referee"
	"hangmand/internal/rigs/secrecy"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// history is all that happened in a run: what the store took, what passed over
// each connection, and what was broken when. The checks read nothing else.
type history struct {
	clock func() instant
	epoch time.Time // the store's time when the run began

	nodes       []*node
	rooms       []*roomHistory
	connections []*connection
	troubles    []trouble
	rewinds     []instant
	tokens      map[string]*client
	logs        []string
	notes       []note
	finaleBegan instant
	ended       instant

	parsed map[string]*wire.Message
}

// span is a stretch of time, with both its ends.
type span struct{ from, to instant }

func (s span) holds(at instant) bool { return s.from <= at && at <= s.to }

func (s span) covers(other span) bool { return s.from <= other.from && other.to <= s.to }

func (s span) meets(other span) bool { return s.from <= other.to && other.from <= s.to }

func (s span) overlap(other span) time.Duration { return min(s.to, other.to) - max(s.from, other.from) }

// roomHistory is a tree of commits: it forks wherever the store rewound.
type roomHistory struct {
	code    string
	commits []*commit
	events  map[int64][]*event // by seq
	heads   []headChange
}

type headChange struct {
	at   instant
	head *commit // nil while the room does not exist
}

type commit struct {
	node     *node
	proposed instant
	stored   instant
	lost     instant // never, unless the store rewound
	parent   *commit
	backup   storedRoom
	state    *room.State
	view     *wire.Room
	events   []*event // its own
	latest   *event   // of the room
}

// event is a stored event. Each room has a blank one at seq 0.
type event struct {
	*wire.Message
	text     string
	commit   *commit
	previous *event
	view     wire.Room // as the patches up to here build it
	judge    secrecy.Judge
	referee  referee.Referee
}

type note struct {
	at     instant
	format string
	args   []any
}

func newHistory(clock func() instant, epoch time.Time) *history {
	return &history{clock: clock, epoch: epoch, tokens: map[string]*client{}, parsed: map[string]*wire.Message{}}
}

// instantOf places a time from the protocol.
func (h *history) instantOf(unixMilli int64) instant { return time.UnixMilli(unixMilli).Sub(h.epoch) }

// parse reads each distinct frame once. Nobody may change the result.
func (h *history) parse(text string) *wire.Message {
	if h.parsed[text] == nil {
		h.parsed[text] = new(wire.Message)
		if err := json.Unmarshal([]byte(text), h.parsed[text]); err != nil {
			panic(fmt.Errorf("a hub made the frame %s: %w", text, err))
		}
	}
	return h.parsed[text]
}

func (h *history) room(code string) *roomHistory {
	i := slices.IndexFunc(h.rooms, func(r *roomHistory) bool { return r.code == code })
	if i < 0 {
		i, h.rooms = len(h.rooms), append(h.rooms, &roomHistory{code: code, events: map[int64][]*event{}})
	}
	return h.rooms[i]
}

func (r *roomHistory) headAt(at instant) *commit {
	if i := sort.Search(len(r.heads), func(i int) bool { return r.heads[i].at > at }); i > 0 {
		return r.heads[i-1].head
	}
	return nil
}

func (h *history) recordCommit(n *node, proposed instant, w store.Write, backup storedRoom) {
	r, now := h.room(w.Code), h.clock()
	state, err := room.Decode(w.State)
	if err != nil {
		panic(fmt.Errorf("a hub stored the room %q: %w", w.State, err))
	}
	c := &commit{node: n, proposed: proposed, stored: now, lost: never, parent: r.headAt(now), backup: backup, state: state, view: state.View()}
	if c.parent == nil {
		c.latest = &event{Message: &wire.Message{}, commit: c, view: *c.view}
		r.events[0] = append(r.events[0], c.latest)
	} else {
		c.latest = c.parent.latest
	}
	h.note("%s stores %s at seq %d: %#q", n.name, r.code, w.Seq, w.State)
	for _, stored := range w.Events {
		text := string(stored.Frame)
		e := &event{Message: h.parse(text), text: text, commit: c, previous: c.latest, view: c.latest.view}
		e.view.Apply(e.Patch, e.Merge)
		c.events, c.latest = append(c.events, e), e
		r.events[e.Seq] = append(r.events[e.Seq], e)
		h.note("  with %s", text)
	}
	r.commits, r.heads = append(r.commits, c), append(r.heads, headChange{now, c})
}

// recordRewind marks the commits since an instant as lost, and returns their rooms.
func (h *history) recordRewind(to instant) (rewound []*roomHistory) {
	now := h.clock()
	h.rewinds = append(h.rewinds, now)
	for _, r := range h.rooms {
		head := r.headAt(now)
		for ; head != nil && head.stored > to; head = head.parent {
			head.lost = now
		}
		if head != r.headAt(now) {
			r.heads, rewound = append(r.heads, headChange{now, head}), append(rewound, r)
		}
	}
	return rewound
}

func (h *history) recordLog(n *node, line string) {
	h.logs = append(h.logs, line)
	h.note("%s logs %q", n.name, line)
}

// note adds a line to the trace, which is formatted only if somebody asks for it.
func (h *history) note(format string, args ...any) {
	h.notes = append(h.notes, note{h.clock(), format, args})
}

func (h *history) trace() string {
	var lines strings.Builder
	for _, n := range h.notes {
		fmt.Fprintf(&lines, "%11.6fs %s\n", n.at.Seconds(), fmt.Sprintf(n.format, n.args...))
	}
	return lines.String()
}

type lazyJSON struct{ value any }

func (l lazyJSON) String() string {
	data, _ := json.Marshal(l.value)
	return string(data)
}
