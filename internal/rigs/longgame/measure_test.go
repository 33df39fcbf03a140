//go:build unix

package longgame

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/redisstore"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

type cost struct{ moves, micros, written, sent int64 }

func (c *cost) add(more cost) {
	*c = cost{c.moves + more.moves, c.micros + more.micros, c.written + more.written, c.sent + more.sent}
}

// stage is a stored room, and some moves to make in it. play returns how many it made.
type stage struct {
	from backup
	play func(*class) int64
}

func startRedis(b *testing.B) (*redistest.Server, store.Store) {
	redis := redistest.Start(b, "--appendonly", "yes")
	rooms, err := redisstore.Open(b.Context(), redisstore.Config{URL: redis.URL()})
	must(b, err)
	b.Cleanup(func() { rooms.Close() })
	return redis, rooms
}

// compare plays two stages in turns, each time from its stored room, and reports
// the cost of a move in the later over one in the first.
func compare(b *testing.B, redis *redistest.Server, rooms store.Store, early, late stage) {
	var first, last cost
	for b.Loop() {
		first.add(early.measure(b, redis, rooms))
		last.add(late.measure(b, redis, rooms))
	}
	b.ReportMetric(0, "ns/op")
	for _, figure := range []struct {
		unit        string
		first, last int64
	}{{"cpu-µs", first.micros, last.micros}, {"written-B", first.written, last.written}, {"sent-B", first.sent, last.sent}} {
		perMove := float64(figure.first) / float64(first.moves)
		b.ReportMetric(perMove, figure.unit+"/first-move")
		b.ReportMetric(float64(figure.last)/float64(last.moves)/perMove, figure.unit+"-late/first")
	}
}

// measure puts the room back, seats its people on a new node, and plays.
func (s stage) measure(b *testing.B, redis *redistest.Server, rooms store.Store) cost {
	must(b, rooms.Delete(b.Context(), s.from.room.Code))
	must(b, rooms.Create(b.Context(), s.from.room))
	c := s.from.resume(b, rooms)
	defer c.hub.Close()
	runtime.GC()
	before := cost{0, cpuMicros(b, redis), c.written.Load(), c.sent.Load()}
	moves := s.play(c)
	return cost{moves, cpuMicros(b, redis) - before.micros, c.written.Load() - before.written, c.sent.Load() - before.sent}
}

func (saved backup) resume(b *testing.B, rooms store.Store) *class {
	c := newClass(b, rooms, saved.ahead)
	for range saved.members {
		c.enter(wire.Command{Type: wire.Resume, Room: saved.room.Code})
	}
	return c
}

// storedKB is what Redis says that a room takes, with its people still in it.
func storedKB(b *testing.B, redis *redistest.Server, code string) float64 {
	var bytes float64
	_, err := fmt.Sscan(fmt.Sprint(redis.Do("memory", "usage", "hangmand:room:"+code, "samples", "0")), &bytes)
	must(b, err)
	return bytes / 1000
}

// cpuMicros is the processor time that this process and Redis have used.
func cpuMicros(b *testing.B, redis *redistest.Server) int64 {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	used := time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	for line := range strings.Lines(fmt.Sprint(redis.Do("info", "cpu"))) {
		if name, seconds, _ := strings.Cut(strings.TrimSpace(line), ":"); name == "used_cpu_sys" || name == "used_cpu_user" {
			spent, err := time.ParseDuration(seconds + "s")
			must(b, err)
			used += spent
		}
	}
	return used.Microseconds()
}

// backup is all of a stored room, with how many people it has, and how late it is.
type backup struct {
	room    store.Write
	members int
	ahead   time.Duration
}

func (c *class) backUp(code string) (saved backup) {
	record, err := c.Load(c.b.Context(), code, 0)
	must(c.b, err)
	words, err := c.Words(c.b.Context(), code)
	must(c.b, err)
	pages, err := c.Pages(c.b.Context(), code)
	must(c.b, err)
	saved.room = store.Write{Record: record, Code: code, Seq: record.Events[len(record.Events)-1].Seq, Words: words, Lifetime: time.Hour}
	for name, data := range pages.ByName {
		saved.room.Pages = append(saved.room.Pages, store.Page{Name: name, Data: data})
	}
	saved.members, saved.ahead = len(c.members), c.ahead
	return saved
}
