//go:build unix

package longgame

import (
	"encoding/json"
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

const (
	seats    = 50
	lastWord = 100
)

// way is a way for a class to play a list.
type way struct {
	name     string
	mode     wire.Mode
	move     wire.CommandType
	ownPaces bool // each pupil asks for the next word, and not the teacher
}

var ways = []way{
	{"blind vote", wire.VoteMode, wire.Vote, false},
	{"race", wire.Race, wire.Guess, false},
	{"challenge", wire.Challenge, wire.Guess, true},
}

// word returns the list's nth word. Each has four different letters, and no Z, so
// that all take the same moves.
func word(n int) string {
	return fmt.Sprintf("%c%c%cY", 'A'+n/25, 'F'+n/5%5, 'K'+n%5)
}

// BenchmarkWord100 has every pupil play word 1 and word 100, in turns and each time
// from the same stored room, and reports the later word's cost over the first's.
func BenchmarkWord100(b *testing.B) {
	for _, w := range ways {
		b.Run(w.name, func(b *testing.B) {
			redis := redistest.Start(b, "--appendonly", "yes")
			rooms, err := redisstore.Open(b.Context(), redisstore.Config{URL: redis.URL()})
			must(b, err)
			defer rooms.Close()
			atFirst, atLast := w.playToLastWord(b, rooms)
			var first, last cost
			for b.Loop() {
				first.add(w.measure(b, redis, rooms, atFirst, 1))
				last.add(w.measure(b, redis, rooms, atLast, lastWord))
			}
			b.ReportMetric(0, "ns/op")
			for _, figure := range []struct {
				unit        string
				first, last int64
			}{{"cpu-µs", first.micros, last.micros}, {"written-B", first.written, last.written}, {"sent-B", first.sent, last.sent}} {
				b.ReportMetric(float64(figure.first)/float64(first.moves), figure.unit+"/move-at-1")
				b.ReportMetric(float64(figure.last)/float64(figure.first), figure.unit+"-100/1")
			}
		})
	}
}

// playToLastWord returns the stored room as its first word begins, and its last.
func (w way) playToLastWord(b *testing.B, rooms store.Store) (atFirst, atLast backup) {
	c := newClass(b, rooms)
	defer c.hub.Close()
	settings := wire.SettingsChange{
		"mode": w.mode, "blind": w.mode == wire.VoteMode, "teacher": true, "inOrder": true, "playOnce": true,
		"maxPlayers": seats, "turnSeconds": 0,
	}
	for n := 1; n <= lastWord; n++ {
		settings["words"] = append(settings.Words(), wire.Entry{Word: word(n)})
	}
	teacher := c.enter(wire.Command{Type: wire.Create, Name: "Teacher", Settings: settings})
	var welcome wire.Message
	must(b, json.Unmarshal(teacher.reply, &welcome))
	for i := 1; i < seats; i++ {
		c.enter(wire.Command{Type: wire.Join, Room: welcome.Room.Code, Name: fmt.Sprint("Pupil ", i)})
	}
	teacher.do(wire.Command{Type: wire.Start})
	atFirst = c.backUp(welcome.Room.Code)
	for n := 1; n < lastWord; n++ {
		w.play(c, n)
		if !w.ownPaces {
			teacher.do(wire.Command{Type: wire.Start})
			continue
		}
		for _, pupil := range c.members[1:] {
			pupil.do(wire.Command{Type: wire.Next})
		}
	}
	return atFirst, c.backUp(welcome.Room.Code)
}

// play has each pupil miss one letter of the nth word, and then find the others.
func (w way) play(c *class, n int) (moves int64) {
	for _, letter := range "Z" + word(n) {
		for _, pupil := range c.members[1:] {
			pupil.do(wire.Command{Type: w.move, Letter: string(letter)})
			moves++
		}
	}
	return moves
}

type cost struct{ moves, micros, written, sent int64 }

func (c *cost) add(more cost) {
	*c = cost{c.moves + more.moves, c.micros + more.micros, c.written + more.written, c.sent + more.sent}
}

// measure puts a room back, seats its class on a new node, and plays the nth word.
func (w way) measure(b *testing.B, redis *redistest.Server, rooms store.Store, from backup, n int) cost {
	must(b, rooms.Delete(b.Context(), from.room.Code))
	must(b, rooms.Create(b.Context(), from.room))
	c := newClass(b, rooms)
	defer c.hub.Close()
	for _, lastID := range from.lastIDs {
		c.enter(wire.Command{Type: wire.Resume, Room: from.room.Code}).lastID = lastID
	}
	runtime.GC()
	before := cost{0, cpuMicros(b, redis), c.written.Load(), c.sent.Load()}
	moves := w.play(c, n)
	return cost{moves, cpuMicros(b, redis) - before.micros, c.written.Load() - before.written, c.sent.Load() - before.sent}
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

// backup is all of a stored room, and the id of each member's latest command.
type backup struct {
	room    store.Write
	lastIDs []int64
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
	for _, m := range c.members {
		saved.lastIDs = append(saved.lastIDs, m.lastID)
	}
	return saved
}
