package server_test

import (
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func resume(p *servertest.Player) wire.Command {
	return wire.Command{Type: wire.Resume, Room: p.Code, Token: p.Token}
}

func watch(code string) wire.Command { return wire.Command{Type: wire.Join, Room: code, Watch: true} }

func TestOverACapOnlyAValidResumeGetsIn(t *testing.T) {
	for name, cfg := range map[string]limit.Config{"address": {PerAddress: 3}, "node": {Connections: 3}} {
		t.Run(name, func(t *testing.T) {
			withNode(t, limits(cfg), func(t *testing.T, n *servertest.Node) {
				ana := n.Enter(create)
				ana.Drop()
				synctest.Wait()
				for range 3 {
					n.Enter(watch(ana.Code))
				}
				closed := func(p *servertest.Player) {
					t.Helper()
					if code := p.AwaitClose(); code != wire.ClosePolicy {
						t.Errorf("closed with %d", code)
					}
					synctest.Wait()
				}
				eve := n.Dial()
				eve.Refused(wire.RateLimited, join(ana.Code, "Eve"))
				closed(eve)
				eve = n.Dial()
				eve.Refused(wire.BadToken, wire.Command{Type: wire.Resume, Room: ana.Code, Token: strings.Repeat("x", 22)})
				closed(eve)

				ana = n.Enter(resume(ana))
				<-time.After(5 * time.Second)
				ana.Must(wire.Command{Type: wire.Start})
				ana.Must(wire.Command{Type: wire.Leave})
				closed(ana)
			})
		})
	}
}

// With 200 files, 100 are for connections: 80 sockets, 26 from one address, and 5 in doubt.
var fewFiles = limit.Config{Files: 200, Connections: 50000}

func TestIdleHTTPConnectionsMakeWayForPlayers(t *testing.T) {
	withNode(t, limits(fewFiles), func(t *testing.T, n *servertest.Node) {
		ana := n.Enter(create)
		idle := make([]net.Conn, 150)
		for i := range idle {
			if idle[i] = n.Connect(); i%2 == 0 {
				_, _ = io.WriteString(idle[i], "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n") // a failure shows below
				_, _ = idle[i].Read(make([]byte, 1024))
			}
			synctest.Wait()
		}
		n.Enter(join(ana.Code, "Ben"))
		ana.Must(ping)
		for i, conn := range idle {
			// Two sockets leave 98 files for the newest.
			if open, want := conn.SetDeadline(time.Time{}) == nil, i >= 150-98; open != want {
				t.Fatalf("connection %d: open is %v", i, open)
			}
		}
	})
}

func TestTheCapsOnSocketsFollowTheFiles(t *testing.T) {
	for perAddress, want := range map[int]int{0: 80, 1000: 26} {
		cfg := fewFiles
		cfg.PerAddress = perAddress
		withNode(t, limits(cfg), func(t *testing.T, n *servertest.Node) {
			ana := n.Enter(create)
			for range want - 1 {
				n.Enter(watch(ana.Code))
			}
			n.Dial().Refused(wire.RateLimited, watch(ana.Code))
			synctest.Wait()

			// Silent sockets over the cap give way at once, the oldest first.
			began, first := time.Now(), n.Dial()
			for range 20 {
				synctest.Wait()
				n.Dial()
			}
			synctest.Wait()
			if first.AwaitClose(); time.Since(began) > 0 {
				t.Error("the first silent socket kept its file")
			}
			n.Enter(resume(ana))
		})
	}
}
