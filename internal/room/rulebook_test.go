package room_test

import (
	"bytes"
	"os"
	"testing"

	"hangmand/internal/room"
)

func TestThePageHasTodaysRules(t *testing.T) {
	const file = "../../web/app/net/rules.json"
	want, err := room.Rulebook()
	if err != nil {
		t.Fatal(err)
	}
	if want = append(want, '\n'); *update {
		if err := os.WriteFile(file, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale (%v): run go test ./internal/room -run TodaysRules -update", file, err)
	}
}
