package main

import (
	"math"
	"os"
	"os/exec"
	"strings"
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

func TestAReportGivesTheMedianAndRangeOfEachRunsRatio(t *testing.T) {
	var r report
	ratio(&r, "odd", 9, 1)
	ratio(&r, "odd", 1, 2)
	ratio(&r, "odd", 6, 3)
	r.kibibytes("even", 1024)
	r.kibibytes("even", 2048)
	const want = "odd 2.00 × (0.50 to 9.00) even 1.50 KiB (1.00 to 2.00)"
	if got := strings.Join(strings.Fields(r.String()), " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUnknownWorkloadIsNamed(t *testing.T) {
	if _, err := choose([]string{"cpu", "speed"}); err == nil || !strings.Contains(err.Error(), `"speed"`) {
		t.Errorf("got %v", err)
	}
}
