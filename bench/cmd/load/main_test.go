package main

import (
	"io"
	"strings"
	"testing"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store/boltstore"
)

func TestItPlaysOnTheURLThatItIsGiven(t *testing.T) {
	rooms, err := boltstore.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = rooms.Close() })
	node := servertest.Start(t, rooms, servertest.Options{})
	var out strings.Builder
	err = run(t.Context(), []string{"-rooms", "2", "-seats", "3", "-every", "1ms", "-for", "20ms", node.SocketURL}, &out)
	if err != nil || !strings.HasPrefix(out.String(), "40 guesses") || !strings.Contains(out.String(), "all 6 clients") {
		t.Errorf("printed %q, with the error %v", &out, err)
	}
}

func TestBadArgumentsAreNamedBeforeAnythingIsDialled(t *testing.T) {
	for args, want := range map[string]string{
		"":                            "give the socket URL",
		"localhost/ws":                `"localhost/ws" is not a ws:// or wss:// URL`,
		"ws://localhost:0/ws -rooms":  "flags go before the URLs",
		"-every 0 ws://localhost:0":   "-every must be above 0",
		"-rooms 0 ws://localhost:0/w": "a crowd needs",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("load %s: got %v, want an error with %q", args, err, want)
		}
	}
}
