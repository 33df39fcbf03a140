package room_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

const maxChaosSteps = 50

func (c *chaos) run(afterStep func()) {
	for range maxChaosSteps - rapid.IntRange(0, maxChaosSteps).Draw(c.draw, "fewerSteps") {
		c.step()
		afterStep()
	}
}

// TestNoOrderOfEventsLeavesARoundStuck ends a random history with one person who
// wants to play, while the others stay silent or vanish. The auditor checks every
// change on the way: patches, immutability, the stored form and the secrets.
func TestNoOrderOfEventsLeavesARoundStuck(t *testing.T) {
	for _, mode := range allModes {
		t.Run(string(mode), rapid.MakeCheck(func(t *rapid.T) {
			c := newChaos(t, mode, false)
			c.run(c.checkNobodyAbsentIsAwaited)
			survivor := c.leaveOneWilling()
			c.playOut(survivor)
			c.startAnother(survivor)
			c.playOut(survivor)
		}))
	}
}

func TestATeacherNeverPlaysAndIsNeverReplaced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newChaos(t, pick(t, "mode", allModes...), true)
		teacher := c.view().Host
		c.onUpdate = func(update wire.Update) {
			event, view := update.Event, c.auditor.view
			switch {
			case event.Kind == wire.HostChanged:
				teacher = event.Player
			case event.Kind == wire.Left && event.Player == teacher:
				teacher = ""
			case event.Player == teacher && slices.Contains([]wire.EventKind{wire.Guessed, wire.Solved, wire.Voted, wire.WordSet, wire.TimedOut}, event.Kind):
				t.Fatalf("the teacher played: %+v", event)
			}
			if view.Host != teacher || !playerIn(view, teacher).Connected && !view.Paused {
				t.Fatalf("the teacher is %q in %s", teacher, toJSON(view))
			}
		}
		c.run(c.checkNobodyAbsentIsAwaited)
	})
}

// TestEvilNeverContradictsItself replays each round's answers on the word that
// is shown at its end.
func TestEvilNeverContradictsItself(t *testing.T) {
	type answer struct {
		event wire.Event
		mask  []string
	}
	rapid.Check(t, func(t *rapid.T) {
		w := seated(t, &wire.SettingsChange{Mode: new(wire.Evil), WrongWord: new(wire.CostsChance), Words: entries(chaosWords...)}, "Ana")
		c := &chaos{w, t}
		w.must(w.send("Ana", wire.Command{Type: wire.Start}))
		var answers []answer
		for w.view().Phase == wire.Playing {
			cmd := c.move()
			w.onUpdate = func(update wire.Update) { answers = append(answers, answer{update.Event, w.auditor.view.Round.Mask}) }
			if w.send("Ana", cmd) != nil {
				w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: unusedKey(w.view().Round)}))
			}
		}
		word := w.view().Round.Word
		if !slices.Contains(chaosWords, word) {
			t.Fatalf("%s is not in the list", word)
		}
		honest := game.New(lang.English, word, 99)
		for _, a := range answers {
			if a.event.Kind == wire.Guessed {
				honest, _, _ = honest.Guess(a.event.Letter)
			} else {
				honest, _, _ = honest.Solve(a.event.Word, 1)
			}
			if !slices.Equal(honest.Mask(), a.mask) {
				t.Fatalf("%s was answered with %v, but %s gives %v", toJSON(a.event), a.mask, word, honest.Mask())
			}
		}
	})
}

func playerIn(view *wire.Room, id string) wire.Player {
	if i := slices.IndexFunc(view.Players, func(p wire.Player) bool { return p.ID == id }); i >= 0 {
		return view.Players[i]
	}
	return wire.Player{}
}

func isActive(p wire.Player) bool { return p.Connected && !p.Idle }

func isActivePerson(p wire.Player) bool { return isActive(p) && p.Bot == "" }

// canMove is judged from the view alone, as a client would.
func canMove(view *wire.Room, p wire.Player) bool {
	switch round := view.Round; {
	case !isActive(p) || view.Settings.Teacher && p.ID == view.Host:
		return false
	case round.Mode == wire.Versus:
		return round.Stocks[p.ID] > 0
	default:
		return view.Phase == wire.Setting || p.ID != round.Setter
	}
}

func inRound(view *wire.Room) bool { return view.Phase == wire.Playing || view.Phase == wire.Setting }

func (w *world) checkNobodyAbsentIsAwaited() {
	view := w.view()
	attended := slices.ContainsFunc(view.Players, isActivePerson)
	if attended && !view.Settings.Teacher && !isActivePerson(playerIn(view, view.Host)) {
		w.t.Fatalf("the host is not there: %s", toJSON(view))
	}
	if !inRound(view) {
		return
	}
	playable := slices.ContainsFunc(view.Players, func(p wire.Player) bool { return canMove(view, p) })
	if playable && view.Round.Mode != wire.VoteMode && !canMove(view, playerIn(view, view.Round.Turn)) {
		w.t.Fatalf("the turn is with somebody who cannot move: %s", toJSON(view))
	}
	if wanted := playable && attended && !view.Paused && view.Settings.TurnSeconds > 0; wanted != (view.Round.Deadline > w.env.Now) {
		w.t.Fatalf("at %d the clock should run: %v, in %s", w.env.Now, wanted, toJSON(view))
	}
}

// leaveOneWilling returns who will play on. The others stay connected but silent
// if a clock can get past them, and else vanish.
func (c *chaos) leaveOneWilling() string {
	view := c.view()
	silent := view.Settings.TurnSeconds > 0 && (!view.Paused || view.Settings.Public) && pick(c.draw, "silent", true, false)
	if !silent {
		for _, name := range cast {
			c.drop(name)
		}
		c.wait(pick[int64](c.draw, "absence", 0, 200_000))
	}
	for _, name := range append([]string{pick(c.draw, "survivor", "Ana", "Newcomer")}, cast...) {
		if c.enter(name, wire.Join, name, homeNode) == nil {
			return name
		}
	}
	c.t.Fatalf("nobody can get a seat in %s", c.stored)
	return ""
}

// playOut has one person move whenever the room lets them, until the round is
// over. As the host they may end a pause, and skip a word of their own that
// nobody is there to guess.
func (w *world) playOut(who string) {
	number := w.view().Round.Number
	for range 200 {
		if playerIn(w.view(), w.person(who).seat).Idle {
			w.must(w.send(who, wire.Command{Type: wire.Back}))
		}
		view := w.view()
		if !inRound(view) || view.Round.Number != number {
			return
		}
		cmd := wire.Command{Type: moveOf(view), Letter: unusedKey(view.Round), Word: "ZOO"}
		if view.Paused {
			cmd.Type = wire.Unpause
		} else if view.Round.Setter == w.person(who).seat && !slices.ContainsFunc(view.Players, func(p wire.Player) bool { return canMove(view, p) }) {
			cmd.Type = wire.SkipWord
		}
		before := w.state.Seq()
		if w.send(who, cmd) != nil || w.state.Seq() == before {
			w.waitForNext()
		}
	}
	w.t.Fatalf("the round does not end: %s", w.stored)
}

func (w *world) waitForNext() {
	due := w.state.NextDue(w.env)
	if due == 0 {
		w.t.Fatalf("stuck, with nothing to do and nothing due: %s", w.stored)
	}
	w.wait(max(due-w.env.Now, 0))
}

// startAnother has the willing person go on once the others have gone for good.
func (w *world) startAnother(who string) {
	for _, name := range cast {
		if name != who {
			w.drop(name)
		}
	}
	w.wait(10_000)
	w.must(w.send(who, wire.Command{Type: wire.Back}))
	if inRound(w.view()) {
		return // a public room has started by itself
	}
	if w.send(who, wire.Command{Type: wire.Start}) != nil {
		w.must(w.send(who, wire.Command{Type: wire.Configure, Settings: &wire.SettingsChange{MaxPlayers: new(50)}}))
		w.must(w.send(who, wire.Command{Type: wire.AddBot})) // a setter needs a guesser
		w.must(w.send(who, wire.Command{Type: wire.Start}))
	}
}
