package server_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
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

// emptyFrame is a client's frame with the given first byte and no payload.
func emptyFrame(first byte) string { return string([]byte{first, 0x80, 0, 0, 0, 0}) }

func TestAFloodOfFramesThatMakeNoMessageIsClosed(t *testing.T) {
	const frames = 100_000
	for name, flood := range map[string]string{
		"pings":     strings.Repeat(emptyFrame(0x89), frames),
		"pongs":     strings.Repeat(emptyFrame(0x8a), frames),
		"fragments": emptyFrame(0x01) + strings.Repeat(emptyFrame(0x00), frames),
	} {
		t.Run(name, func(t *testing.T) {
			withNode(t, nil, func(t *testing.T, n *servertest.Node) {
				if got, took := sendRaw(n, handshake+flood); !strings.HasSuffix(got, "\x03\xf0too many messages or frames") || took != 0 {
					t.Errorf("after %v it ended with %q", took, got[len(got)-30:])
				}
			})
		})
	}
}

func TestFramesAtAnHonestPaceAreNoFlood(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		p := n.Dial()
		for range 8 {
			p.Must(wire.Command{Type: wire.Ping, Text: strings.Repeat("a", 250<<10)})
		}
		conn := n.Connect()
		go func() { _, _ = io.Copy(io.Discard, conn) }()
		_, _ = io.WriteString(conn, handshake) // a failure shows in the next write
		for range 30 {
			if _, err := io.WriteString(conn, strings.Repeat(emptyFrame(0x8a), 5000)); err != nil {
				t.Fatal(err)
			}
			<-time.After(10 * time.Second)
		}
	})
}

// Each ping keeps the heartbeat content, so the pongs that wait must have a bound of their own.
func TestAPeerThatPingsButNeverReadsIsClosed(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		conn := n.Connect()
		_, _ = io.WriteString(conn, handshake) // a failure shows in the read
		if _, err := conn.Read(make([]byte, 1024)); err != nil {
			t.Fatal(err)
		}
		const command = `{"type":"ping","id":1}`
		_, _ = io.WriteString(conn, frameHeader(len(command))+command)
		synctest.Wait() // until the answer blocks the writer

		start, pings := time.Now(), strings.Repeat(emptyFrame(0x89), 20_000)
		if _, err := io.WriteString(conn, pings); err == nil || time.Since(start) != 5*time.Second {
			t.Errorf("after %v the pings ended with %v", time.Since(start), err)
		}
	})
}
