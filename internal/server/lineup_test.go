package server

import (
	"slices"
	"testing"
)

func TestALineupEndsTheLongestUnusedWhileNothingCanBeRemoved(t *testing.T) {
	var l lineup[string]
	for _, item := range []string{"used", "removed", "idle"} {
		l.add(item)
	}
	l.use("used")
	l.remove("removed")
	var ended []string
	end := func(item string) {
		ended = append(ended, item)
		if l.mu.TryLock() {
			t.Fatalf("%q could have been removed while it was ended", item)
		}
	}
	found := []bool{l.endOldest(end), l.endOldest(end), l.endOldest(end)}
	if !slices.Equal(ended, []string{"idle", "used"}) || !slices.Equal(found, []bool{true, true, false}) {
		t.Errorf("ended %q, and found %v", ended, found)
	}
}
