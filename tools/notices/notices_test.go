package main

import (
	"strings"
	"testing"

	"hangmand/cmd/hangmand/notices"
)

func TestTheBinarysNoticesAreCurrent(t *testing.T) {
	want, err := gather("../..")
	if err != nil {
		t.Fatal(err)
	}
	if notices.Text() != want {
		t.Error("the notices are stale: run go generate ./cmd/hangmand/notices")
	}
	for _, name := range []string{
		"\nGo: LICENSE\n", ": SCOWL-NOTICE\n", ": UNICODE-NOTICE\n", "go.etcd.io/bbolt: LICENSE\n", "esbuild/internal/xxhash: LICENSE.txt\n",
	} {
		if !strings.Contains(want, name) {
			t.Errorf("the notices lack %q", name)
		}
	}
}
