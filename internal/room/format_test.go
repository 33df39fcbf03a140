package room_test

import (
	"bytes"
	"encoding/json"
	"errors"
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

func TestAnUnknownFieldInARoundMeansNewer(t *testing.T) {
	w := seated(t, settingsOf(t, `{"mode":"race"}`), "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.Start}))
	w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: "e"}))
	for _, object := range []string{`"r":{`, `"ms":{`, `"ln":{"p1":{`} {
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
