package room_test

import (
	"slices"
	"testing"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func TestStanding(t *testing.T) {
	w := seated(t, nil, "Ana", "Ben", "Cy")
	beforeResume, first, firstAt := w.state, w.person("Ana").link, w.state.LinkedAt("p1")
	w.must(w.enter("Ana", wire.Resume, "", "far")) // within the same millisecond
	second, secondAt := w.person("Ana").link, w.state.LinkedAt("p1")
	w.must(w.send("Ana", wire.Command{Type: wire.Kick, Player: "p2"}))
	w.must(w.send("Cy", wire.Command{Type: wire.Leave}))

	ana, ben, cy := w.person("Ana").token, w.person("Ben"), w.person("Cy")
	for about, test := range map[string]struct{ got, want room.Standing }{
		"the newer connection":          {w.state.Standing("p1", ana, second, secondAt), room.Seated},
		"the older one":                 {w.state.Standing("p1", ana, first, firstAt), room.Replaced},
		"the newer one, after a rewind": {beforeResume.Standing("p1", ana, second, secondAt), room.Seated},
		"a kicked player":               {w.state.Standing("p2", ben.token, ben.link, epoch), room.Kicked},
		"one who left":                  {w.state.Standing("p3", cy.token, cy.link, epoch), room.Unseated},
		"one whose id a stranger has":   {w.state.Standing("p1", cy.token, cy.link, epoch), room.Unseated},
		"or had, until kicked":          {w.state.Standing("p2", cy.token, cy.link, epoch), room.Unseated},
	} {
		if test.got != test.want {
			t.Errorf("%s has standing %d, want %d", about, test.got, test.want)
		}
	}
	if _, refusal := w.state.Apply("p1", first, wire.Command{Type: wire.Start, ID: 9}, w.env); codeOf(refusal) != wire.NotInRoom {
		t.Errorf("the older connection's command gave %v, want not_in_room", refusal)
	}
	mended := beforeResume.Attend(room.Attendance{Node: "far", Open: map[string]room.Link{"p1": second}}, w.env)
	if _, refusal := mended.State.Apply("p1", second, wire.Command{Type: wire.Start, ID: 9}, w.env); refusal != nil || len(mended.Updates) > 0 {
		t.Errorf("restoring a link made %d updates, and its command gave %v", len(mended.Updates), refusal)
	}
}

func TestOldNewsCannotUndoAResume(t *testing.T) {
	w := seated(t, nil, "Ana")
	confirmed := w.env.Now
	w.wait(1)
	w.must(w.enter("Ana", wire.Resume, "", "far"))
	lateDisconnect := room.Attendance{Node: homeNode, Dead: map[string]int64{"far": confirmed}}
	if change := w.state.Attend(lateDisconnect, w.env); change.State != w.state {
		t.Errorf("the room changed to %s", change.State.Encode())
	}
}

func TestInputsThatChangeNothingReturnTheReceiver(t *testing.T) {
	w := seated(t, nil, "Ana")
	w.must(w.send("Ana", start))
	link := w.person("Ana").link
	resent, _ := w.state.Apply("p1", link, wire.Command{Type: wire.Start, ID: 1}, w.env)
	for about, change := range map[string]room.Change{
		"a resent command": resent,
		"an early tick":    w.state.Tick(w.env),
		"the same people":  w.state.Attend(room.Attendance{Node: homeNode, Open: map[string]room.Link{"p1": link}}, w.env),
	} {
		if change.State != w.state || len(change.Updates) > 0 {
			t.Errorf("%s changed the room", about)
		}
	}
}

// A watcher who came and went between two events was counted in some welcomes.
func TestThePatchCorrectsACountOfWatchersThatCameBack(t *testing.T) {
	w := seated(t, nil, "Ana")
	for _, count := range []int{1, 0} {
		w.watchers["far"] = count
		w.attend("far", nil)
	}
	var patched []bool
	w.onUpdate = func(update wire.Update) { patched = append(patched, update.Patch.Watchers != nil) }
	w.skipRounds("Ana", 1)
	if !slices.Equal(patched, []bool{true, false}) {
		t.Errorf("patches with a count of watchers: %v, want only the first", patched)
	}
}

func TestNodesAndDeserted(t *testing.T) {
	w := seated(t, nil, "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.AddBot}))
	w.watchers["far"] = 1
	w.attend("far", nil)
	check := func(when string, deserted bool, nodes ...string) {
		t.Helper()
		if got := w.state.Nodes(); !slices.Equal(got, nodes) || w.state.Deserted() != deserted {
			t.Errorf("%s: nodes %q and deserted %v, want %q and %v", when, got, w.state.Deserted(), nodes, deserted)
		}
	}
	check("connected", false, "far", homeNode)
	w.drop("Ana")
	check("in the grace", false, "far", homeNode)
	w.wait(10_000)
	check("away", true, "far")
}
