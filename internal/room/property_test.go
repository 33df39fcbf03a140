package room_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

// inEachMode checks a property on random histories that begin in each mode.
func inEachMode(t *testing.T, check func(*chaos)) {
	for _, mode := range moves.Modes {
		t.Run(string(mode), rapid.MakeCheck(func(t *rapid.T) { check(newChaos(t, mode, false)) }))
	}
}

// TestNoOrderOfEventsLeavesARoundStuck ends a random history with one person who
// wants to play, while the others stay silent or vanish. The auditor checks every
// change on the way: patches, immutability, the stored form and the secrets.
func TestNoOrderOfEventsLeavesARoundStuck(t *testing.T) {
	inEachMode(t, func(c *chaos) {
		c.run(c.checkStep)
		survivor := c.leaveOneWilling()
		c.playOut(survivor)
		c.startAnother(survivor)
		c.playOut(survivor)
	})
}

func TestATeacherNeverPlaysAndIsNeverReplaced(t *testing.T) {
	plays := []wire.EventKind{wire.Guessed, wire.Solved, wire.Voted, wire.WordSet, wire.TimedOut, wire.Progressed}
	rapid.Check(t, func(t *rapid.T) {
		c := newChaos(t, rapid.SampledFrom(moves.Modes).Draw(t, "mode"), true)
		teacher, name := c.view().Host, cast[0]
		c.onUpdate = func(update wire.Update) {
			event, view := update.Event, c.auditor.view
			switch {
			case event.Kind == wire.HostChanged:
				teacher, name = event.Player, c.nameAt(event.Player)
			case event.Kind == wire.Joined && teacher == "" && c.nameAt(event.Player) == name:
				teacher = event.Player // back with their old token
			case event.Kind == wire.Left && event.Player == teacher:
				teacher = ""
			case event.Player == teacher && slices.Contains(plays, event.Kind):
				t.Fatalf("the teacher played: %+v", event)
			}
			if view.Host != teacher || !playerIn(view, teacher).Connected && !view.Paused && !selfPaced(view) {
				t.Fatalf("the teacher is %q in %s", teacher, toJSON(view))
			}
		}
		c.run(c.checkStep)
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
		c := randomly(t, seated(t, wire.SettingsChange{"mode": wire.Evil, "wrongWord": wire.CostsChance, "words": entries(chaosWords...)}, "Ana"))
		c.must(c.send("Ana", wire.Command{Type: wire.Start}))
		var answers []answer
		for c.view().Phase == wire.Playing {
			cmd, _ := c.Next(c.seatOf("Ana"))
			c.onUpdate = func(update wire.Update) { answers = append(answers, answer{update.Event, c.auditor.view.Round.Mask}) }
			if c.send("Ana", cmd) != nil {
				c.must(c.send("Ana", c.Move(c.seatOf("Ana"), wire.Guess)))
			}
		}
		word := c.view().Round.Word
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

// checkStep looks at the room as a whole, and as one of its people sees it.
func (c *chaos) checkStep() {
	c.checkNobodyAbsentIsAwaited()
	if who := moves.Pick(c.Dice, cast...); c.seatOf(who).Player().Connected && c.people[who].online {
		c.checkListedMoves(who)
		c.checkOwnBoard(who)
		c.checkLettersStayPrivate(who)
		c.checkPowers(who)
		c.checkLateCommandsLapse(who)
		c.checkTextTellsNothing(who)
	}
}

func playerIn(view *wire.Room, id string) wire.Player { return moves.Seat{Room: view, ID: id}.Player() }

func isActive(p wire.Player) bool { return p.Connected && !p.Idle }

func isActivePerson(p wire.Player) bool { return isActive(p) && p.Bot == "" && !p.Crowd }

func teachers(view *wire.Room) int {
	if view.Settings.Teacher && view.Host != "" {
		return 1
	}
	return 0
}

func selfPaced(view *wire.Room) bool { return view.Settings.Mode == wire.Challenge }

// canMove is judged from the docs' rules and not from the view's list of moves,
// which would only repeat what the room believes.
func canMove(view *wire.Room, p wire.Player) bool {
	progress, dealtIn := view.Progress[p.ID]
	switch round := view.Round; {
	case !isActive(p) || view.Settings.Teacher && p.ID == view.Host:
		return false
	case round.LastCall:
		return view.Paused || view.May(p.ID, wire.Solve) // checkListedMoves judges that list
	case round.Written && view.May(p.ID, wire.Peek):
		return false
	case round.Mode == wire.Versus:
		return round.Stocks[p.ID] > 0
	case round.Mode == wire.Race:
		return dealtIn && progress.Outcome == ""
	default:
		return view.Phase == wire.Setting || p.ID != round.Setter
	}
}

func (w *world) checkNobodyAbsentIsAwaited() {
	view := w.auditor.view
	if selfPaced(view) {
		if moves.InRound(view) && view.Round.Deadline != 0 {
			w.t.Fatalf("a clock runs where all play at their own pace: %s", toJSON(view))
		}
		return
	}
	attended := slices.ContainsFunc(view.Players, isActivePerson)
	if attended && !view.Settings.Teacher && !isActivePerson(playerIn(view, view.Host)) {
		w.t.Fatalf("the host is not there: %s", toJSON(view))
	}
	// Once a word's chooser has left, newcomers sit out, and the view does not say who those are.
	if !moves.InRound(view) || (view.Round.Setter != "" || view.Round.Written) && len(view.Round.Moves[wire.Peek]) <= teachers(view) {
		return
	}
	playable := slices.ContainsFunc(view.Players, func(p wire.Player) bool { return canMove(view, p) })
	takesTurns := view.Round.Mode != wire.VoteMode && view.Round.Mode != wire.Race && !view.Round.LastCall
	if playable && takesTurns && !canMove(view, playerIn(view, view.Round.Turn)) {
		w.t.Fatalf("the turn is with somebody who cannot move: %s", toJSON(view))
	}
	timed := view.Settings.TurnSeconds > 0 || view.Round.LastCall || playerIn(view, view.Round.Turn).Crowd
	if wanted := playable && attended && !view.Paused && timed; wanted != (view.Round.Deadline > w.env.Now) {
		w.t.Fatalf("at %d the clock should run: %v, in %s", w.env.Now, wanted, toJSON(view))
	}
}

// leaveOneWilling returns who will play on. The others stay connected but silent
// if a clock can get past them, and else vanish.
func (c *chaos) leaveOneWilling() string {
	view := c.view()
	silent := view.Settings.TurnSeconds > 0 && (!view.Paused || view.Settings.Public) && c.Percent(50)
	if !silent {
		for _, name := range cast {
			c.drop(name)
		}
		c.wait(moves.Pick[int64](c.Dice, 0, 200_000))
	}
	for _, name := range append([]string{moves.Pick(c.Dice, "Ana", "Newcomer")}, cast...) {
		if c.enter(name, wire.Join, name, homeNode) == nil {
			return name
		}
	}
	c.t.Fatalf("nobody can get a seat in %s", c.stored)
	return ""
}

// plainly takes the first free letter of the keyboard, and never solves.
var plainly = moves.Generator{Dice: func(int) int { return 0 }, ToSet: []string{"ZOO"}}

// playOut has one person move whenever the room lets them, until the round is
// over or they have played all its words. As the host they may also skip a word of
// their own that nobody is there to guess.
func (w *world) playOut(who string) {
	number := w.view().Round.Number
	for range 1000 {
		seat := w.seatOf(who)
		view := seat.Room
		if !moves.InRound(view) || view.Round.Number != number || seat.PlayedOut() {
			return
		}
		cmd, due := plainly.Next(seat)
		if !due && (view.Round.Setter == seat.ID || view.May(seat.ID, wire.Peek)) && !slices.ContainsFunc(view.Players, func(p wire.Player) bool { return canMove(view, p) }) {
			cmd, due = wire.Command{Type: wire.SkipWord}, seat.Hosts()
		}
		if due {
			w.must(w.send(who, cmd))
		} else {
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
	if moves.InRound(w.view()) || selfPaced(w.view()) && !w.seatOf(who).Hosts() {
		return // the room has started by itself, or is its sender's alone to start
	}
	if w.send(who, start) == nil {
		return
	}
	// A setter needs a guesser, and only the owner can add one.
	owner := w.nameAt(w.view().Owner)
	w.must(w.enter(owner, wire.Resume, "", homeNode))
	w.must(w.send(owner, wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"maxPlayers": 50}}))
	w.must(w.send(owner, wire.Command{Type: wire.AddBot}))
	w.must(w.send(owner, start))
	if owner != who {
		w.drop(owner)
	}
}
