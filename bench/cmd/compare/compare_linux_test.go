package main

import (
	"math"
	"os"
	"os/exec"
	"testing"

	"hangmand/bench/internal/rig"
)

// At this size the figures mean nothing, but every target must play every
// workload through, with every event in order.
func TestEveryWorkloadPlays(t *testing.T) {
	for _, program := range []string{"redis-server", "caddy", "taskset"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	servers, err := rig.Build(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range workloads {
		t.Run(w.name, func(t *testing.T) {
			small := &trial{ctx: t.Context(), rig: servers, shrink: 100, report: &report{}}
			if err := small.run(w); err != nil {
				t.Fatal(err)
			}
			if len(small.figures) == 0 {
				t.Error("it reported nothing")
			}
			for _, f := range small.figures {
				if f.unit == "µs" && f.values[0] <= 0 || math.IsNaN(f.values[0]) {
					t.Errorf("%s is %v %s", f.name, f.values[0], f.unit)
				}
			}
		})
	}
}
