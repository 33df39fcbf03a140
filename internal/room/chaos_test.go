package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"pgregory.net/rapid"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

const maxChaosSteps = 50

var (
	cast = []string{"Ana", "Ben", "Cy", "Di"}

	// Few letters, so that random guesses win rounds too; and words that fit alike.
	chaosWords = []string{"DEED", "DEAD", "BEAD", "BABE", "ACE", "CAB BED"}
	// generalWords are where a day's word and a setter's suggestions come from.
	generalWords = []string{"PLANET", "GARDEN", "SILVER"}

	chaosLibrary = libraryOf(testPack("en", generalWords...), chaosPack())
)

func chaosEntries() []wire.Entry {
	list := entries(chaosWords...)
	for i := range list {
		list[i].Clue, list[i].Category = clueOf(list[i].Word), []string{"Odd", "Even"}[i%2]
	}
	return list
}

func clueOf(word string) string { return fmt.Sprint("hint ", slices.Index(chaosWords, word)) }

func chaosPack() *dict.Pack {
	var list []dict.Entry
	for _, entry := range chaosEntries() {
		list = append(list, dict.Entry{Word: entry.Word, Clue: entry.Clue, Category: entry.Category})
	}
	return dict.NewPack("en-chaos", "Test words", lang.English, list)
}

// chaos plays random steps on a world. Many are refused, as they would be from
// a confused client; the auditor checks all the others.
type chaos struct {
	*world
	moves.Generator
}

// randomly takes only a seed from rapid, whose own draws favour small numbers and
// would seldom turn a setting on.
func randomly(t *rapid.T, w *world) *chaos {
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)).IntN
	return &chaos{w, moves.Generator{
		Dice: dice, Known: slices.Concat(chaosWords, generalWords), ToSet: chaosWords, Today: time.UnixMilli(epoch),
	}}
}

// newChaos starts a round for three, with any settings.
func newChaos(t *rapid.T, mode wire.Mode, teacher bool) *chaos {
	c := randomly(t, newWorld(t))
	c.env.Words = chaosLibrary
	settings := c.Opening(mode, moves.Source{Pack: "en-chaos", Category: "Odd", Words: chaosEntries()}, teacher)
	c.found(settings, cast[:3]...)
	c.auditor.keepSecret(entries(c.Known...))
	for c.Percent(40) {
		c.try(moves.Pick(c.Dice, cast[:3]...), c.Move(c.seatOf(cast[0]), wire.WriteWord))
	}
	c.must(c.send(cast[0], wire.Command{Type: wire.Start}))
	return c
}

func (c *chaos) run(afterStep func()) {
	for range c.Dice(maxChaosSteps + 1) {
		c.step()
		afterStep()
	}
}

// step does one thing that people, nodes or time can do to a room.
func (c *chaos) step() {
	who := moves.Pick(c.Dice, cast...)
	switch moves.Pick(c.Dice, "move", "move", "move", "move", "move", "host", "host", "enter", "enter", "wait", "wait", "whim", "whim", "drop", "node") {
	case "move":
		for _, name := range append([]string{who}, cast...) {
			if cmd, due := c.Next(c.seatOf(name)); due && c.people[name].online {
				c.try(name, cmd)
				break
			}
		}
	case "host":
		host := c.nameAt(c.view().Host)
		c.try(host, c.Power(c.seatOf(host)))
	case "whim":
		c.try(who, c.Whim(c.seatOf(who)))
	case "enter":
		_ = c.enter(who, moves.Pick(c.Dice, wire.Join, wire.Resume), who, moves.Pick(c.Dice, homeNode, "far"))
	case "drop":
		c.drop(who)
	case "wait":
		c.wait(moves.Pick[int64](c.Dice, 2_000, 10_000, 30_000, 200_000))
	case "node":
		moves.Pick(c.Dice, func() { c.kill("far") }, func() { c.outage(40_000) }, c.addWatcher)()
	}
}

func (c *chaos) addWatcher() {
	c.watchers["far"]++
	c.attend("far", nil)
}

// try sends a command twice under one id, if its sender is there, and the second
// time to the room as another node reads it from the store.
func (c *chaos) try(who string, cmd wire.Command) {
	p := c.people[who]
	if p == nil || !p.online {
		return
	}
	p.lastID++
	cmd.ID = p.lastID
	change, refusal := c.state.Apply(p.seat, p.link, cmd, c.env)
	if c.accept(change, refusal) != nil || c.seatOf(who).Player().ID == "" {
		return
	}
	again, refusal := c.state.Apply(p.seat, p.link, cmd, c.env)
	if refusal != nil || again.State != c.state || len(again.Updates) > 0 {
		c.t.Fatalf("resent, %s gave %v and %s", toJSON(cmd), refusal, toJSON(again.Updates))
	}
	first, second := toJSON(change.State.Board(p.seat, c.env)), toJSON(again.State.Board(p.seat, c.env))
	if string(first) != string(second) {
		c.t.Fatalf("%s left the board %s, and resent it left %s", toJSON(cmd), first, second)
	}
}

// seatOf returns what a person knows, who may have no seat.
func (w *world) seatOf(who string) moves.Seat {
	seat := moves.Seat{Room: w.auditor.view}
	if p := w.people[who]; p != nil {
		seat.ID, seat.Board = p.seat, w.state.Board(p.seat, w.env)
	}
	return seat
}

// nameAt returns the person on a seat, or "".
func (w *world) nameAt(seat string) string {
	for name, p := range w.people {
		if p.seat == seat && seat != "" {
			return name
		}
	}
	return ""
}
