package room_test

import (
	"bytes"
	"testing"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/wire"
)

func wantKept(t *testing.T, what string, state *room.State, days time.Duration) {
	t.Helper()
	if got := state.Lifetime(); got != days*24*time.Hour {
		t.Errorf("%s is kept for %v, want %d days", what, got, days)
	}
}

func TestHowLongANewRoomIsKept(t *testing.T) {
	for settings, days := range map[string]time.Duration{
		`{}`: 7, `{"teacher":true}`: 30, `{"mode":"challenge"}`: 30, `{"mode":"challenge","maxPlayers":1}`: 7, `{"daily":"2027-01-15"}`: 2,
	} {
		wantKept(t, settings, seated(t, settingsOf(t, settings), "Ana").state, days)
	}
}

func TestAClassIsKeptForATermOnceAPupilHasPlayed(t *testing.T) {
	for _, settings := range []string{`{"teacher":true,"words":["Ox"]}`, `{"teacher":true,"words":["Ox"],"mode":"challenge"}`} {
		w := seated(t, settingsOf(t, settings), "Ms", "Ana")
		if w.view().Phase == wire.Lobby {
			w.must(w.send("Ms", wire.Command{Type: wire.Start}))
		}
		w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: "o"}))
		wantKept(t, "a class with no finished word", w.state, 30)
		w.must(w.send("Ana", wire.Command{Type: wire.Guess, Letter: "x"}))
		wantKept(t, "a class that has played", w.state, 120)
		w.must(w.send("Ana", wire.Command{Type: wire.Leave}))
		wantKept(t, "a class whose pupils have left", w.state, 120)

		copied, refusal := w.state.Copy("COPY", w.person("Ms").token, w.env)
		w.must(refusal)
		wantKept(t, "its copy", copied.State, 30)
	}
}

func TestPlayingAloneEarnsNoLongerLife(t *testing.T) {
	w := seated(t, settingsOf(t, `{"mode":"challenge"}`), "Ana")
	w.must(w.send("Ana", wire.Command{Type: wire.Start}))
	for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
		if w.send("Ana", wire.Command{Type: wire.Guess, Letter: string(letter)}) != nil {
			break
		}
	}
	if !w.state.HoldsResults() {
		t.Fatal("the word was not finished")
	}
	wantKept(t, "a challenge that only its maker has played", w.state, 30)
}

func TestAClassThatAnEarlierReleaseStoredKeepsItsTerm(t *testing.T) {
	w := seated(t, settingsOf(t, `{"teacher":true}`), "Ms")
	state, err := room.Decode(bytes.Replace(w.stored, []byte(`,"up":true`), nil, 1))
	if err != nil {
		t.Fatal(err)
	}
	wantKept(t, "the class", state, 120)
}

func TestAGroupWithItsOwnWordsIsKeptForATermOnceFriendsHavePlayed(t *testing.T) {
	w := seated(t, settingsOf(t, `{"words":["Ox"],"rounds":1}`), "Ana", "Ben")
	w.must(w.send("Ana", wire.Command{Type: wire.Start}))
	w.must(w.send("Ana", wire.Command{Type: wire.Solve, Word: "ox"}))
	w.must(w.send("Ana", wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"group": true}}))
	wantKept(t, "a group that was kept on its podium", w.state, 120)
}
