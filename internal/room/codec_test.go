package room_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

var format1Modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

// sampleRoom reads a room that was stored in mid-round, with Ana as p1. Samples
// are never regenerated: they stand for what is in people's stores.
func sampleRoom(t testing.TB, mode wire.Mode) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "format1", string(mode)+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestStoredRoomsPlayOn(t *testing.T) {
	for _, mode := range format1Modes {
		t.Run(string(mode), func(t *testing.T) {
			stored := sampleRoom(t, mode)
			state, err := room.Decode(stored)
			if err != nil {
				t.Fatal(err)
			}
			w := newWorld(t)
			w.must(w.open(room.Change{State: state}, nil))
			w.auditor.heard = toJSON(w.view())
			w.must(w.enter("Ana", wire.Resume, "", homeNode))
			w.attend(homeNode, nil)
			w.playOut("Ana")
			if round := w.view().Round; round.Outcome == "" || round.Word == "" {
				t.Errorf("the round ended as %s", toJSON(round))
			}
		})
	}
}

func TestWhatALaterReleaseStoredIsLeftAlone(t *testing.T) {
	with := func(known, unknown string) string {
		return strings.Replace(string(sampleRoom(t, wire.Classic)), known, unknown, 1)
	}
	for _, stored := range []string{
		`{"v":4}`, `{"s":"no longer a list","v":4}`,
		with(`"m":"classic"`, `"m":"relay"`), with(`"n":1,"m":"classic"`, `"n":1,"m":"relay"`),
		with(`"b":"hard"`, `"b":"genius"`), with(`"l":"en"`, `"l":"xx"`), with(`"l":"en","f"`, `"l":"xx","f"`),
		with(`"o":{`, `"o":{"newSetting":true,`), with(`"v":1,`, `"v":2,"newFeature":{},`),
	} {
		if _, err := room.Decode([]byte(stored)); !errors.Is(err, room.ErrNewerFormat) {
			t.Errorf("Decode(%s) gave %v", stored, err)
		}
	}
}

func TestDamageIsReportedWithoutTheWord(t *testing.T) {
	tests := []struct {
		mode          wire.Mode
		intact, wrong string
	}{
		{wire.Classic, `"v":1,`, ``},
		{wire.Classic, `"m":"p1"}`, `"m":"p1"`},
		{wire.Classic, `"l":"en"`, `"l":""`},
		{wire.Classic, `"i":"p2"`, `"i":"p1"`},
		{wire.Classic, `"j":3`, `"j":2`},
		{wire.Classic, `"w":"PLANET"`, `"w":"PLANET_"`},
		{wire.Classic, `"w":"PLANET"`, `"w":"AA"`},
		{wire.Classic, `"u":["A"]`, `"u":["7"]`},
		{wire.Classic, `"g":["p1"]`, `"g":[]`},
		{wire.Classic, `"f":6`, `"f":2`},
		{wire.Classic, `"a":1800000000000`, `"a":9223372036854775807`},
		{wire.Versus, `"p1":6`, `"p1":0`},
		{wire.VoteMode, `"p":"p1"`, `"p":"p7"`},
		{wire.VoteMode, `"l":"A"`, `"l":"a"`},
	}
	for _, test := range tests {
		stored := string(sampleRoom(t, test.mode))
		if !strings.Contains(stored, test.intact) {
			t.Fatalf("the %s sample has no %s", test.mode, test.intact)
		}
		_, err := room.Decode([]byte(strings.Replace(stored, test.intact, test.wrong, 1)))
		if err == nil || errors.Is(err, room.ErrNewerFormat) || strings.Contains(err.Error(), "PLANET") {
			t.Errorf("%s for %s gave %v", test.wrong, test.intact, err)
		}
	}
}

// FuzzDecode checks that whatever decodes can be viewed, ticked and played.
func FuzzDecode(f *testing.F) {
	for _, mode := range format1Modes {
		f.Add(sampleRoom(f, mode))
	}
	f.Fuzz(func(t *testing.T, data []byte) { exercise(t, data) })
}

// TestOddRoomsThatDecodeCanBePlayed reaches what a fuzzer seldom does: stored
// rooms that are well formed, but that no game would have led to.
func TestOddRoomsThatDecodeCanBePlayed(t *testing.T) {
	var samples []string
	for _, mode := range format1Modes {
		samples = append(samples, string(sampleRoom(t, mode)))
	}
	field := regexp.MustCompile(`"\w+":("[^"]*"|\d+|true)`)
	oddities := append(field.FindAllString(strings.Join(samples, ""), -1),
		`"o":"won"`, `"o":"lost"`, `"t":""`, `"w":""`, `"h":""`, `"e":true`, `"u":true`, `"z":true`, `"z":1`, `"a":1`, `"g":1`, `"k":9`)
	rapid.Check(t, func(t *rapid.T) {
		stored := rapid.SampledFrom(samples).Draw(t, "sample")
		for range 40 {
			at := rapid.SampledFrom(field.FindAllStringIndex(stored, -1)).Draw(t, "after")[1]
			odder := stored[:at] + "," + rapid.SampledFrom(oddities).Draw(t, "field") + stored[at:]
			if _, err := room.Decode([]byte(odder)); err == nil {
				stored = odder
			}
		}
		exercise(t, []byte(stored))
	})
}

// exercise views, plays and ticks a stored room, if it decodes.
func exercise(t tester, data []byte) {
	state, err := room.Decode(data)
	if err != nil {
		return
	}
	env := newWorld(t).env
	if _, err := room.Decode(state.Encode()); err != nil {
		t.Fatalf("%s no longer decodes once it is stored: %v", data, err)
	}
	state.Listing(env.Now)
	for _, p := range state.View().Players {
		tryEverything(state, p.ID, env)
	}
	if change, refusal := state.Enter(room.Entry{Kind: wire.Quick, Name: "Ana", Token: strings.Repeat("x", 22)}, env); refusal == nil {
		state = change.State
	}
	for range 5 {
		env.Now = max(env.Now, state.NextDue(env))
		state = state.Tick(env).State
		if due := state.NextDue(env); due != 0 && due <= env.Now {
			t.Fatalf("something is still due after a tick: %s", state.Encode())
		}
	}
}

// tryEverything sends each kind of command from one seat. Any answer will do.
func tryEverything(state *room.State, player string, env room.Env) {
	link := room.Link{Node: "fuzz", Conn: 1}
	state = state.Attend(room.Attendance{Node: link.Node, Open: map[string]room.Link{player: link}, Watchers: 1}, env).State
	for kind := range strings.FieldsSeq(`start guess solve vote setWord chat back leave rename configure pause unpause
		skipTurn skipWord kick readmit lock unlock makeHost addBot typing giveUp writeWord askRematch next finish suggest peek report debrief`) {
		cmd := wire.Command{
			Type: wire.CommandType(kind), ID: state.LastID(player) + 1, Letter: "e", Word: "planet", Text: "hi",
			Name: "Zoe", Player: "p2", Settings: wire.SettingsChange{"language": "fr"},
		}
		if cmd.Type.Class() == wire.Asking {
			_, _ = state.Ask(player, cmd, env)
		} else if change, refusal := state.Apply(player, link, cmd, env); refusal == nil {
			change.State.Encode()
		}
	}
}
