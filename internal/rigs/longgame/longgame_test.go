//go:build unix

package longgame

import (
	"fmt"
	"testing"

	"hangmand/internal/store"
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
			redis, rooms := startRedis(b)
			atFirst, atLast := w.playToLastWord(b, rooms)
			compare(b, redis, rooms,
				stage{atFirst, func(c *class) int64 { return w.play(c, 1) }},
				stage{atLast, func(c *class) int64 { return w.play(c, lastWord) }})
		})
	}
}

// playToLastWord returns the stored room as its first word begins, and its last.
func (w way) playToLastWord(b *testing.B, rooms store.Store) (atFirst, atLast backup) {
	c := newClass(b, rooms, 0)
	defer c.hub.Close()
	settings := wire.SettingsChange{
		"mode": w.mode, "blind": w.mode == wire.VoteMode, "teacher": true, "inOrder": true, "playOnce": true,
		"maxPlayers": seats, "turnSeconds": 0,
	}
	for n := 1; n <= lastWord; n++ {
		settings["words"] = append(settings.Words(), wire.Entry{Word: word(n)})
	}
	teacher := c.enter(wire.Command{Type: wire.Create, Name: "Teacher", Settings: settings})
	welcome := teacher.answer()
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
