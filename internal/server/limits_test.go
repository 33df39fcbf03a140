package server_test

import (
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var twoAMinute = limit.Rate{Count: 2, Period: time.Minute}

func limits(cfg limit.Config) func(*server.Config) {
	return func(c *server.Config) { c.Limits = cfg }
}

func TestARefusedCommandWorksAfterItsRetryAfter(t *testing.T) {
	chat := wire.Command{Type: wire.Chat, Text: "hi"}
	for name, c := range map[string]struct {
		cfg limit.Config
		cmd wire.Command
	}{
		"commands": {limit.Config{Commands: twoAMinute}, ping},
		"chat":     {limit.Config{Chat: twoAMinute}, chat},
	} {
		t.Run(name, func(t *testing.T) {
			withNode(t, limits(c.cfg), func(t *testing.T, n *servertest.Node) {
				p := n.Enter(create)
				<-time.After(time.Minute)
				p.Must(c.cmd)
				p.Must(c.cmd)
				wait := p.Refused(wire.RateLimited, c.cmd).RetryAfter
				if wait != 30_000 {
					t.Errorf("retryAfter is %d", wait)
				}
				<-time.After(time.Duration(wait) * time.Millisecond)
				p.Must(c.cmd)
			})
		})
	}
}

func TestALargeMessageCountsAsSeveral(t *testing.T) {
	withNode(t, limits(limit.Config{Commands: limit.Rate{Count: 10, Period: time.Minute}}), func(_ *testing.T, n *servertest.Node) {
		p := n.Dial()
		p.Must(wire.Command{Type: wire.Ping, Text: strings.Repeat("a", 200<<10)})
		p.Refused(wire.RateLimited, ping)
	})
}

func TestEndlessFloodingIsClosed(t *testing.T) {
	withNode(t, limits(limit.Config{Commands: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		p := n.Dial()
		// 200 refusals are allowed at once, and 10 more in the second that they take.
		for range 2 + 211 {
			p.Do(ping)
		}
		if code := p.AwaitClose(); code != wire.ClosePolicy {
			t.Errorf("closed with %d", code)
		}
	})
}

func TestNewRoomsAreLimitedButSeatsAreNot(t *testing.T) {
	withNode(t, limits(limit.Config{Rooms: twoAMinute}), func(_ *testing.T, n *servertest.Node) {
		quick := wire.Command{Type: wire.Quick, Name: "Sam"}
		n.Enter(create)
		for range 8 {
			n.Enter(quick)
		}
		n.Dial().Refused(wire.RateLimited, quick)
		n.Dial().Refused(wire.RateLimited, create)
	})
}

func TestCodesCannotBeScannedYetPlayersStillResume(t *testing.T) {
	withNode(t, limits(limit.Config{FailedJoins: twoAMinute}), func(_ *testing.T, n *servertest.Node) {
		ana := n.Enter(create)
		resume := func(code, token string) wire.Command {
			return wire.Command{Type: wire.Resume, Room: code, Token: token}
		}
		stolen := strings.Repeat("x", 22)
		n.Dial().Refused(wire.RoomNotFound, join("NOSUCH", "Eve"))
		n.Dial().Refused(wire.RoomNotFound, resume("NOSUCH", stolen))

		for _, code := range []string{"NOSUCH", ana.Code} {
			n.Dial().Refused(wire.RateLimited, join(code, "Eve"))
			n.Dial().Refused(wire.RateLimited, resume(code, stolen))
			n.Dial().Refused(wire.RateLimited, wire.Command{Type: wire.Create, Name: "Eve", Copy: code, CopyToken: stolen})
		}
		n.Enter(resume(ana.Code, ana.Token))
		<-time.After(30 * time.Second)
		n.Enter(join(ana.Code, "Ben"))
	})
}

func TestAFullNodeSaysSoAndRecovers(t *testing.T) {
	withNode(t, limits(limit.Config{Connections: 1}), func(t *testing.T, n *servertest.Node) {
		first := n.Enter(create)
		second := n.Dial()
		if got := second.Reply(); got.Code != wire.RateLimited || got.RetryAfter == 0 || second.AwaitClose() != wire.ClosePolicy {
			t.Errorf("got %+v", got)
		}
		first.Drop()
		synctest.Wait()
		n.Dial().Must(ping)
	})
}

func TestUploadsAreLimited(t *testing.T) {
	withNode(t, limits(limit.Config{Uploads: twoAMinute}), func(t *testing.T, n *servertest.Node) {
		for _, want := range []int{200, 200, 429} {
			got := ask(t, n, "POST", "/api/words", strings.NewReader("kiwi"))
			if got.status != want || want == 429 && got.header.Get("Retry-After") != "30" {
				t.Errorf("got %d %v, want %d", got.status, got.header, want)
			}
		}
	})
}

func TestALargeUploadCountsAsSeveral(t *testing.T) {
	large := strings.Repeat("kiwi\n", 130<<10/5)
	for name, first := range map[string]io.Reader{
		"large":           strings.NewReader(large),
		"of unknown size": io.MultiReader(strings.NewReader("kiwi")),
	} {
		t.Run(name, func(t *testing.T) {
			withNode(t, limits(limit.Config{Uploads: twoAMinute}), func(t *testing.T, n *servertest.Node) {
				accepted, refused := ask(t, n, "POST", "/api/words", first), ask(t, n, "POST", "/api/words", strings.NewReader("kiwi"))
				if accepted.status != 200 || refused.status != 429 {
					t.Errorf("got %d, then %d", accepted.status, refused.status)
				}
			})
		})
	}
}

func TestAnAddressHasSixPlainConnectionsForEachSocket(t *testing.T) {
	served := func(conn net.Conn) bool {
		_, _ = io.WriteString(conn, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n") // a failure shows in Read
		_, err := conn.Read(make([]byte, 1024))
		synctest.Wait()
		return err == nil
	}
	withNode(t, limits(limit.Config{PerAddress: 1}), func(t *testing.T, n *servertest.Node) {
		n.Enter(create) // a socket is no longer a plain connection
		var last net.Conn
		for i := range 6 {
			if last = n.Connect(); !served(last) {
				t.Fatalf("connection %d was refused", i+1)
			}
		}
		if served(n.Connect()) {
			t.Error("a seventh was served")
		}
		last.Close()
		synctest.Wait()
		if !served(n.Connect()) {
			t.Error("a closed connection still counts")
		}
	})
}
