package server_test

import (
	"strings"
	"testing"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestAFloodIsRefusedAtOnceButReadSlowly(t *testing.T) {
	for name, c := range map[string]struct {
		cmd  wire.Command
		want time.Duration // between two refusals
	}{
		"small": {ping, 5 * time.Millisecond},
		"large": {wire.Command{Type: wire.Ping, Text: strings.Repeat("a", 200_000)}, 25 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			withNode(t, limits(limit.Config{Commands: twoAMinute}), func(t *testing.T, n *servertest.Node) {
				p, start := n.Dial(), time.Now()
				p.Must(ping)
				p.Must(ping)
				p.Refused(wire.RateLimited, c.cmd)
				if took := time.Since(start); took != 0 {
					t.Errorf("the first refusal took %v", took)
				}
				p.Refused(wire.RateLimited, c.cmd)
				if took := time.Since(start).Truncate(time.Millisecond); took != c.want {
					t.Errorf("the second refusal took %v, want %v", took, c.want)
				}
			})
		})
	}
}
