package room_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// format2Room reads a room that the release of format 2 stored, with the view that it showed then.
func format2Room(t *testing.T, file string) (*room.State, any) {
	t.Helper()
	var sample struct {
		Stored json.RawMessage
		View   any
	}
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &sample)
	}
	if err != nil {
		t.Fatal(err)
	}
	state, err := room.Decode(sample.Stored)
	if err == nil {
		state, err = room.Decode(state.Encode())
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return state, sample.View
}

func TestRoomsOfFormat2ShowAllThatTheyDid(t *testing.T) {
	files, _ := filepath.Glob("testdata/format2/*.json")
	if len(files) == 0 {
		t.Fatal("no samples found")
	}
	for _, file := range files {
		state, then := format2Room(t, file)
		var now any
		if err := json.Unmarshal(toJSON(state.View()), &now); err != nil || !holds(now, then) {
			t.Errorf("%s showed\n%s\nand now shows\n%s", file, toJSON(then), toJSON(now))
		}
	}
}

// holds reports whether a JSON value is another, but for fields that were added.
func holds(now, then any) bool {
	fields, isObject := then.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(now, then)
	}
	today, _ := now.(map[string]any)
	for name, field := range fields {
		if !holds(today[name], field) {
			return false
		}
	}
	return true
}

func TestAStandInOfFormat2DoesNotBecomeTheOwner(t *testing.T) {
	state, _ := format2Room(t, "testdata/format2/a-stand-in.json")
	if view := state.View(); view.Owner != "p1" || view.Host != "p2" {
		t.Errorf("%s owns the room, and %s hosts", view.Owner, view.Host)
	}
}

func TestARoundThatBeganUnderTheOldBuzzEndsWithALastCall(t *testing.T) {
	state, _ := format2Room(t, "testdata/format2/buzz-in-mid-round.json")
	w := newWorld(t)
	w.must(w.open(room.Change{State: state}, nil))
	w.auditor.heard = toJSON(w.view())
	for _, name := range []string{"Ana", "Ben", "Cy"} {
		w.must(w.enter(name, wire.Resume, "", homeNode))
	}
	solve := wire.Command{Type: wire.Solve, Word: "ice cream"}
	if w.must(w.send("Ben", solve)); !w.view().Round.LastCall || codeOf(w.send("Cy", solve)) != wire.NotYourTurn {
		t.Fatalf("no last call, or a second try for Cy, in %s", toJSON(w.view().Round))
	}
	w.must(w.send("Ana", solve))
	if got, want := w.view().Round.Points, map[string]int{"p1": 20 + 70, "p2": 100, "p3": 0}; !reflect.DeepEqual(got, want) {
		t.Errorf("the points are %v, want %v", got, want)
	}
}
