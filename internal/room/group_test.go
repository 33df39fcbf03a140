package room_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func TestAGroupKeepsAFortnightOfResultsHoweverLongItPlays(t *testing.T) {
	w := seated(t, wire.SettingsChange{"group": true}, "Ana", "Ben")
	for range 60 {
		for _, name := range []string{"Ana", "Ben"} {
			w.must(w.accept(w.state.ShareDay(w.person(name).token, room.Day{Number: int(w.env.Now / 86_400_000), Found: true}, w.env)))
		}
		w.must(w.send("Ben", wire.Command{Type: wire.Leave}))
		w.must(w.enter("Ben", wire.Join, "Ben", homeNode))
		w.wait(86_400_000)
	}
	result, refusal := w.state.Ask("p1", wire.Command{Type: wire.Table, Date: time.UnixMilli(w.env.Now).UTC().Format(time.DateOnly)}, w.env)
	w.must(refusal)
	if table := result.(wire.DayTable); len(w.env.Results) != 32 || !slices.Equal(table.LastWinners, []string{"p1"}) || table.Week[1].Points != 0 {
		t.Errorf("%d pages give %s", len(w.env.Results), toJSON(table))
	}
	if days := w.state.Lifetime() / (24 * time.Hour); days != 120 {
		t.Errorf("the group is kept for %d days", days)
	}
}

func TestAMatchWithNoOtherMemberIsNoWinInTheGroup(t *testing.T) {
	w := seated(t, settingsOf(t, `{"group":true,"words":["Ox"],"rounds":1,"mode":"race"}`), "Ana", "Ben")
	for wins, name := range []string{"Ana", "Ben"} {
		w.must(w.send(name, wire.Command{Type: wire.PlayLive}))
		w.must(w.send("Ana", wire.Command{Type: wire.Start}))
		w.must(w.send("Ana", wire.Command{Type: wire.Solve, Word: "ox"}))
		if name == "Ben" {
			w.must(w.send("Ben", wire.Command{Type: wire.Solve, Word: "ox"}))
		}
		if view := w.view(); !view.Match.Over || view.Members[0].Wins != wins {
			t.Errorf("once %s is in, the members are %+v", name, view.Members)
		}
	}
}

// TestNoComingAndGoingLeavesAGroupStuck mixes resting into the random histories.
func TestNoComingAndGoingLeavesAGroupStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newChaos(t, rapid.SampledFrom(wire.Declared["group"].Modes).Draw(t, "mode"), false)
		if c.send("Ana", wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"group": true}}) != nil {
			return // it is public
		}
		c.run(func() {
			if c.Percent(30) {
				c.try(moves.Pick(c.Dice, cast...), wire.Command{Type: moves.Pick(c.Dice, wire.PlayLive, wire.PlayLive, wire.Rest)})
			}
			c.checkNobodyAbsentIsAwaited()
		})
		for _, name := range cast {
			c.drop(name)
		}
		c.wait(11 * 60_000)
		if view := c.view(); moves.InRound(view) || !view.Match.Fresh || view.Paused || slices.ContainsFunc(view.Players, isActivePerson) {
			t.Fatalf("the next to come would find %s", toJSON(view))
		}
	})
}

// TestAMarkNeverChangesAndReachesOnlyItsPupil plays lessons and homework at once, at random.
func TestAMarkNeverChangesAndReachesOnlyItsPupil(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomly(t, classOf(t, "Ana", "Ben"))
		marked := map[[3]any]wire.ReportedWord{}
		for range 100 {
			c.classStep()
			for _, list := range c.view().Lists {
				report, refusal := c.state.Ask("p1", wire.Command{Type: wire.Report, List: list.Number}, c.env)
				c.must(refusal)
				now := map[[3]any]wire.ReportedWord{}
				for _, pupil := range report.(wire.ClassReport).Players {
					for _, word := range pupil.Words {
						if word.Typed != "" || !list.Spell && (word.Outcome == wire.Won || word.Outcome == wire.Lost) {
							now[[3]any{list.Number, pupil.ID, word.Number}] = word
						}
					}
				}
				for cell, then := range marked {
					if cell[0] == list.Number && string(toJSON(now[cell])) != string(toJSON(then)) {
						t.Fatalf("the mark %v was %+v, and is now %+v", cell, then, now[cell])
					}
				}
				maps.Copy(marked, now)
			}
		}
		if book := c.markBook("Ana"); len(book.Pupils) != 1 || book.Pupils[0].Pictures != nil {
			t.Fatalf("Ana gets %s", toJSON(book))
		}
	})
}

func (c *chaos) classStep() {
	who, list := moves.Pick(c.Dice, "Ana", "Ben"), 1+c.Dice(3)
	seat := c.seatOf(who)
	switch roll := c.Dice(100); {
	case roll < 4 && len(seat.Room.Lists) < 3:
		settings := wire.SettingsChange{"words": chaosEntries()[:2], "mode": moves.Pick(c.Dice, "challenge", "race", "vote"), "spell": c.Percent(50), "chances": 2}
		c.try("Ms", wire.Command{Type: wire.GiveList, Settings: settings})
	case roll < 16:
		c.try("Ms", wire.Command{Type: moves.Pick(c.Dice, wire.Start, wire.Start, wire.SkipWord, wire.SkipTurn, wire.SetList), List: list, On: c.Percent(80)})
	case roll < 34:
		c.try(who, wire.Command{Type: moves.Pick(c.Dice, wire.OpenList, wire.OpenList, wire.PlayLive, wire.PlayLive, wire.Rest), List: list, Again: c.Percent(50)})
	case roll < 36:
		c.must(c.send(who, wire.Command{Type: wire.Leave}))
		c.must(c.signIn(who, who, true))
	case roll < 70 && seat.Board != nil && seat.Board.Work != nil && len(seat.Board.Work.Moves) > 0:
		seat.Board = seat.Board.Work
		cmd := c.Move(seat, moves.Pick(c.Dice, seat.Board.Moves...))
		cmd.List = seat.Board.List
		c.try(who, cmd)
	case seat.Room.Round != nil:
		c.try(who, c.Move(seat, moves.Pick(c.Dice, wire.Solve, wire.Vote, wire.Spell)))
	}
}

func TestAMembersResultsGoWithThem(t *testing.T) {
	w := seated(t, wire.SettingsChange{"group": true}, "Ana", "Ben", "Cy")
	for _, name := range []string{"Ana", "Ben", "Cy"} {
		w.must(w.accept(w.state.ShareDay(w.person(name).token, room.Day{Number: int(w.env.Now / 86_400_000), Found: true}, w.env)))
	}
	w.must(w.send("Ben", wire.Command{Type: wire.Leave}))
	w.must(w.send("Ana", wire.Command{Type: wire.Kick, Player: "p3"}))
	if pages := fmt.Sprintf("%s", w.env.Results); !strings.Contains(pages, `"p1"`) || strings.Contains(pages, `"p2"`) || strings.Contains(pages, `"p3"`) {
		t.Errorf("the pages are %s", pages)
	}
}
