package room_test

import (
	"strings"

	"pgregory.net/rapid"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

var (
	allModes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}
	cast     = []string{"Ana", "Ben", "Cy", "Di"}

	// Few letters, so that random guesses win rounds too; and words that fit alike.
	chaosWords   = []string{"DEED", "DEAD", "BEAD", "BABE", "ACE", "CAB BED"}
	chaosLetters = strings.Split("abcdexyz7", "")
)

// chaos plays random steps on a world. Most are refused, as they would be from
// a confused client; the auditor checks all the others.
type chaos struct {
	*world
	draw *rapid.T
}

func pick[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func newChaos(t *rapid.T, mode wire.Mode, teacher bool) *chaos {
	settings := &wire.SettingsChange{
		Mode:        &mode,
		Teacher:     &teacher,
		Public:      new(!teacher && pick(t, "public", false, true)),
		Chances:     new(pick(t, "chances", 1, 3, 6)),
		TurnSeconds: new(pick(t, "turnSeconds", 30, 0, 1)),
		MaxPlayers:  new(pick(t, "maxPlayers", 8, 3)),
		Rounds:      new(pick(t, "rounds", 0, 2)),
		Pack:        new("en-chaos"),
	}
	if !*settings.Public {
		settings.Words = entries(chaosWords...)
	}
	w := newWorld(t)
	w.env.Words = chaosLibrary
	w.found(settings, cast[:3]...)
	w.auditor.keepSecret(entries(chaosWords...))
	w.must(w.send(cast[0], wire.Command{Type: wire.Start}))
	return &chaos{w, t}
}

var chaosLibrary = libraryOf(testPack("en", "PLANET", "GARDEN", "SILVER"), testPack("en-chaos", chaosWords...))

// step does one thing that people, nodes or time can do to a room.
func (c *chaos) step() {
	who := pick(c.draw, "who", cast...)
	switch pick(c.draw, "step", "move", "move", "move", "move", "host", "host", "enter", "enter", "wait", "wait", "command", "drop", "node") {
	case "move":
		if round := c.view().Round; round != nil && round.Turn != "" {
			who = c.nameAt(round.Turn)
		}
		c.try(who, c.move())
	case "host":
		c.try(c.nameAt(c.view().Host), c.power())
	case "command":
		c.try(who, wire.Command{Type: pick(c.draw, "type", wire.Leave, wire.Back, wire.Chat, wire.Guess, wire.Start), Text: "hi", Letter: "q"})
	case "enter":
		_ = c.enter(who, pick(c.draw, "kind", wire.Join, wire.Resume), who, pick(c.draw, "node", homeNode, "far"))
	case "drop":
		c.drop(who)
	case "wait":
		c.wait(pick[int64](c.draw, "millis", 2_000, 10_000, 30_000, 200_000))
	case "node":
		pick(c.draw, "trouble", func() { c.kill("far") }, func() { c.outage(40_000) }, c.addWatcher)()
	}
}

func (c *chaos) addWatcher() {
	c.watchers["far"]++
	c.attend("far", nil)
}

func (c *chaos) try(who string, cmd wire.Command) {
	if p := c.people[who]; p != nil && p.online {
		_ = c.send(who, cmd)
	}
}

func (c *chaos) move() wire.Command {
	kind := moveOf(c.view())
	if pick(c.draw, "solves", false, false, false, false, true) {
		kind = wire.Solve
	}
	return wire.Command{Type: kind, Letter: pick(c.draw, "letter", chaosLetters...), Word: pick(c.draw, "word", chaosWords...)}
}

func (c *chaos) power() wire.Command {
	return wire.Command{
		Type: pick(c.draw, "power", wire.Start, wire.Start, wire.Start, wire.AddBot, wire.Kick, wire.Readmit, wire.MakeHost,
			wire.SkipTurn, wire.SkipWord, wire.Pause, wire.Unpause, wire.Unpause, wire.Configure),
		Player:   pick(c.draw, "player", "p1", "p2", "p3", "p4"),
		Level:    pick(c.draw, "level", wire.Easy, wire.Hard),
		Settings: pick(c.draw, "settings", &wire.SettingsChange{Chances: new(2)}, &wire.SettingsChange{Chat: new(false)}, &wire.SettingsChange{Rounds: new(1)}),
	}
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

// moveOf is the command that the round is waiting for.
func moveOf(view *wire.Room) wire.CommandType {
	switch {
	case view.Phase == wire.Setting:
		return wire.SetWord
	case view.Settings.Mode == wire.VoteMode:
		return wire.Vote
	default:
		return wire.Guess
	}
}

// unusedKey is the first key of the English alphabet that the round has not used.
func unusedKey(round *wire.Round) string {
	used := strings.Join(round.Used, "")
	for _, key := range lang.English.Alphabet() {
		if !strings.Contains(used, key) {
			return key
		}
	}
	return ""
}
