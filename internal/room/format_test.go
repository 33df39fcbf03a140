package room_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func settingsOf(t *testing.T, text string) (settings wire.SettingsChange) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &settings); err != nil {
		t.Fatal(err)
	}
	return settings
}

func TestOnlyARoomThatUsesSomethingNewIsFormat2(t *testing.T) {
	for settings, want := range map[string]int{
		`{}`: 1, `{"mode":"vote","rounds":3,"public":true}`: 1, `{"words":["Ox"],"teacher":true}`: 1, `{"categories":[]}`: 1,

		`{"mode":"race"}`: 2, `{"mode":"challenge"}`: 2, `{"pack":"en-party"}`: 2, `{"words":[{"word":"Ox","category":"Farm"}]}`: 2,
		`{"buzz":true}`: 2, `{"clueAfter":1}`: 2, `{"finale":true}`: 2, `{"nextSeconds":8}`: 2, `{"teams":2}`: 2, `{"blind":true}`: 2,
		`{"holdVote":true}`: 2, `{"playOnce":true}`: 2, `{"title":"Friday"}`: 2, `{"keepHost":true}`: 2,
		`{"words":[{"word":"Grey","also":["Gray"]}]}`: 2, `{"words":[{"word":"Grey","also":["grey"]}]}`: 1,
		`{"language":"el","words":["φως"]}`: 1, `{"language":"he","words":["שלום"]}`: 2,
	} {
		w := seated(t, settingsOf(t, settings), "Ana", "Ben")
		inLobby := w.stored
		w.must(w.send("Ana", wire.Command{Type: wire.Start}))
		for _, stored := range [][]byte{inLobby, w.stored} {
			if !bytes.HasPrefix(stored, fmt.Appendf(nil, `{"v":%d,`, want)) {
				t.Errorf("%s is not stored as format %d: %s", settings, want, stored)
			}
		}
	}
}

func TestAnUnknownFieldInARoundMeansNewer(t *testing.T) {
	w := seated(t, settingsOf(t, `{"mode":"race"}`), "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.Start}))
	w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: "e"}))
	for _, object := range []string{`"r":{`, `"ln":{"p1":{`} {
		stored := strings.Replace(string(w.stored), object, object+`"newFeature":1,`, 1)
		if _, err := room.Decode([]byte(stored)); !errors.Is(err, room.ErrNewerFormat) {
			t.Errorf("Decode(%s) gave %v", stored, err)
		}
	}
}

func TestAReportThatFormat1KeptInTheStateIsNotLost(t *testing.T) {
	w := seated(t, settingsOf(t, `{"words":["Ox"],"teacher":true}`), "Ms", "Ana")
	w.must(w.send("Ms", wire.Command{Type: wire.Start}))
	old := strings.Replace(string(w.stored), `"r":{"n":1,`, `"e":[{"n":1,"w":"YAK","o":"won","m":["Z"],"i":"Ben"}],"r":{"n":2,`, 1)
	state, err := room.Decode([]byte(old))
	if err != nil {
		t.Fatal(err)
	}
	w.state, w.stored, w.auditor.view = state, state.Encode(), state.View()
	want := []wire.ReportedRound{{Number: 1, Word: "YAK", Outcome: wire.Won, Missed: []string{"Z"}, Winner: "Ben"}}
	check := func() {
		t.Helper()
		result, refusal := w.state.Ask("p1", wire.Command{Type: wire.Report}, w.env)
		if w.must(refusal); !reflect.DeepEqual(result.(wire.ClassReport).Rounds, want) {
			t.Errorf("got %s", toJSON(result))
		}
	}
	check()
	w.must(w.send("Ms", wire.Command{Type: wire.SkipWord}))
	want = append(want, wire.ReportedRound{Number: 2, Word: "OX", Outcome: wire.Skipped, Missed: []string{}})
	if check(); bytes.Contains(w.stored, []byte("YAK")) {
		t.Errorf("the old result is still in the state: %s", w.stored)
	}
}

func TestAStandInCannotDeleteTheRoom(t *testing.T) {
	w := seated(t, settingsOf(t, `{"keepHost":true}`), "Ana", "Ben")
	w.drop("Ana")
	w.wait(11_000)
	if host, code := w.view().Host, codeOf(w.state.MayDelete("p2")); host != "p2" || code != wire.NotHost {
		t.Errorf("with %s as host, Ben's deleteRoom got %q", host, code)
	}
	w.must(w.enter("Ana", wire.Resume, "", homeNode))
	w.must(w.state.MayDelete("p1"))
}

func TestAMoveStillCountsWhenAnOlderNodeHasDroppedTheTurnsNumber(t *testing.T) {
	state, err := room.Decode(sampleRoom(t, wire.Classic))
	if err != nil {
		t.Fatal(err)
	}
	mover, link, env := state.View().Round.Turn, room.Link{Node: homeNode, Conn: 99}, newWorld(t).env
	state = state.Attend(room.Attendance{Node: homeNode, Open: map[string]room.Link{mover: link}}, env).State
	if _, refusal := state.Apply(mover, link, wire.Command{Type: wire.Guess, ID: 99, Letter: "e", TurnNumber: new(7)}, env); refusal != nil {
		t.Error(refusal)
	}
}
