package server_test

import (
	"context"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"hangmand/internal/hub"
	"hangmand/internal/room"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func TestBadInputCostsNothingAndLeavesTheConnectionOpen(t *testing.T) {
	n := overTCP(t, servertest.Options{})
	ana := n.Enter(create)
	ben := n.Enter(join(ana.Code, "Ben"))
	ana.Must(wire.Command{Type: wire.Start})
	ana.Must(wire.Command{Type: wire.Guess, Letter: "k"})
	ana.Refused(wire.NotYourTurn, wire.Command{Type: wire.Guess, Letter: "i"})
	before := ana.Room()

	for _, c := range []struct {
		text string
		id   int64
		code wire.Code
	}{
		{``, 0, wire.BadRequest},
		{`{"type":"guess","id":9,`, 0, wire.BadRequest},
		{`["guess"]`, 0, wire.BadRequest},
		{`null`, 0, wire.BadRequest},
		{`{"type":"guess","letter":"i"}`, 0, wire.BadRequest},
		{`{"type":"guess","id":"9","letter":"i"}`, 0, wire.BadRequest},
		{`{"type":"guess","id":-1,"letter":"i"}`, 0, wire.BadRequest},
		{`{"type":"guess","id":1.5,"letter":"i"}`, 0, wire.BadRequest},
		{`{"type":"guess","id":9007199254740992,"letter":"i"}`, 0, wire.BadRequest},
		{`{"id":9}`, 9, wire.BadRequest},
		{`{"type":"dance","id":9}`, 9, wire.BadRequest},
		{`{"type":7,"letter":[],"id":9}`, 9, wire.BadRequest},
		{`{"type":"guess","letter":7,"id":9}`, 9, wire.BadRequest},
		{`{"type":"configure","settings":{"chances":"six"},"id":9}`, 9, wire.BadSettings},
		{`{"type":"configure","settings":{"words":[7,null,{"word":[]}]},"id":9}`, 9, wire.BadSettings},
		{`{"type":"guess","id":9}`, 9, wire.BadLetter},
		{`{"type":"guess","id":9,"letter":"7"}`, 9, wire.BadLetter},
		{`{"type":"guess","id":9,"letter":"🙂"}`, 9, wire.BadLetter},
		{`{"type":"guess","id":9,"letter":"iw"}`, 9, wire.BadLetter},
		{`{"type":"guess","id":9,"letter":"K"}`, 9, wire.AlreadyUsed},
		{`{"type":"guess","id":9,"letter":"i","round":2}`, 9, wire.StaleRound},
		{`{"type":"solve","id":9,"word":" "}`, 9, wire.BadRequest},
		{`{"type":"chat","id":9,"text":"` + strings.Repeat("a", 281) + `"}`, 9, wire.BadRequest},
		{`{"type":"start","id":9}`, 9, wire.NotHost},
	} {
		ben.SendText(c.text)
		if got := ben.Reply(); got.ID != c.id || got.Code != c.code || got.Message == "" {
			t.Errorf("%.60s: got id %d, %q (%s); want id %d, %q", c.text, got.ID, got.Code, got.Message, c.id, c.code)
		}
	}
	if after := ben.Room(); !reflect.DeepEqual(before, after) {
		t.Errorf("the room went from %+v to %+v", before.Round, after.Round)
	}
	ben.SendText(`{"type":"guess","id":9,"letter":"i","future":{"field":1}}`)
	if got := ben.Reply(); got.Type != wire.TypeOK || ben.Room().Scores[ben.ID] != 20 {
		t.Errorf("a good guess then got %+v", got)
	}
}

func TestRepliesKeepTheOrderOfTheirCommands(t *testing.T) {
	p := overTCP(t, servertest.Options{}).Dial()
	commands := []wire.Command{create, ping, {Type: wire.Start}, {Type: "dance"}, ping, {Type: wire.Guess, Letter: "k"}, ping}
	for _, cmd := range commands {
		p.Send(cmd)
	}
	for i := range commands {
		if got := p.Reply(); got.ID != int64(i+1) {
			t.Fatalf("reply %d has id %d", i+1, got.ID)
		}
	}
}

func TestCloseCodes(t *testing.T) {
	padded := func(size int) []byte { return fmt.Appendf(nil, "%-*s", size, `{"type":"ping","id":1}`) }
	n := overTCP(t, servertest.Options{})
	for _, c := range []struct {
		kind websocket.MessageType
		data []byte
		want wire.CloseCode
	}{
		{websocket.MessageBinary, padded(30), wire.CloseBinary},
		{websocket.MessageText, []byte("{\"type\":\"ping\",\"id\":1,\"x\":\"\xff\"}"), wire.CloseBadUTF8},
		{websocket.MessageText, padded(wire.MaxMessageBytes + 1), wire.CloseTooBig},
		{websocket.MessageText, padded(3 * wire.MaxMessageBytes), wire.CloseTooBig},
	} {
		p := n.Dial()
		p.SendText(string(padded(wire.MaxMessageBytes)))
		if got := p.Reply(); got.Type != wire.TypePong {
			t.Errorf("a message at the limit got %+v", got)
		}
		_ = p.Conn.Write(t.Context(), c.kind, c.data) // the close may cut it short
		if got := p.AwaitClose(); got != c.want {
			t.Errorf("closed with %d, want %d", got, c.want)
		}
	}
}

const handshake = "GET /ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
	"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"

// frameHeader begins a text frame whose mask changes nothing.
func frameHeader(length int) string { return string([]byte{0x81, 0x80 | byte(length), 0, 0, 0, 0}) }

// sendRaw writes to a new connection, and returns all that comes back until the
// server hangs up, and how long that took.
func sendRaw(n *servertest.Node, text string) (string, time.Duration) {
	conn, start := n.Connect(), time.Now()
	go func() { _, _ = io.WriteString(conn, text) }()
	got, _ := io.ReadAll(conn)
	return string(got), time.Since(start)
}

func TestACommandSentWithTheHandshakeIsNotLost(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		command := fmt.Sprintf("%-100s", `{"type":"ping","id":1}`)
		if got, _ := sendRaw(n, handshake+strings.Repeat(frameHeader(100)+command, 5)); strings.Count(got, `"pong"`) != 5 {
			t.Errorf("got %q", got)
		}
	})
}

func TestABrokenFrameClosesWith1002(t *testing.T) {
	const mask = "\x00\x00\x00\x00"
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		for name, frames := range map[string]string{
			"unmasked":                 "\x81\x02{}",
			"an unmasked continuation": "\x01\x80" + mask + "\x80\x00",
			"a reserved bit":           "\xc1\x80" + mask,
			"an unknown opcode":        "\x83\x80" + mask,
			"a fragmented ping":        "\x09\x80" + mask,
			"a stray continuation":     "\x80\x80" + mask,
			"a message in a message":   "\x01\x80" + mask + "\x81\x80" + mask,
			"a negative length":        "\x81\xff" + strings.Repeat("\xff", 8) + mask,
			"half a close code":        "\x88\x81" + mask + "\x03",
		} {
			got, _ := sendRaw(n, handshake+frames)
			if _, frame, _ := strings.Cut(got, "\r\n\r\n"); len(frame) < 4 || frame[0] != 0x88 || frame[2:4] != "\x03\xea" {
				t.Errorf("%s got %q", name, frame)
			}
		}
	})
}

func TestSlowClientsAreCutAtTheirDeadlines(t *testing.T) {
	deadlines := func(cfg *server.Config) {
		cfg.Deadlines = server.Deadlines{Header: time.Second, Message: 2 * time.Second, Entry: 10 * time.Second}
	}
	const goodbye = 5 * time.Second // which none of these clients answers
	withNode(t, deadlines, func(t *testing.T, n *servertest.Node) {
		for name, c := range map[string]struct {
			sent   string
			within time.Duration
			says   string
		}{
			"headers":        {"GET /ws HTTP/1.1\r\nHost:", time.Second, ""},
			"an upload":      {"POST /api/words HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\napple", 3 * time.Second, "did not arrive whole"},
			"a frame":        {handshake + frameHeader(100) + `{"type"`, 2*time.Second + goodbye, "too slow to finish a message"},
			"never entering": {handshake, 10*time.Second + goodbye, "too long outside any room"},
		} {
			if got, took := sendRaw(n, c.sent); took > c.within || took < time.Second || !strings.Contains(got, c.says) {
				t.Errorf("%s: cut after %v with %q, want within %v", name, took, got, c.within)
			}
		}

		p := n.Enter(create)
		<-time.After(time.Hour)
		p.Must(wire.Command{Type: wire.Leave})
		left := time.Now()
		p.Must(ping)
		if code := p.AwaitClose(); code != wire.ClosePolicy || time.Since(left) != 10*time.Second {
			t.Errorf("closed with %d, %v after leaving", code, time.Since(left))
		}
	})
}

// A peer in mid-frame cannot answer a ping.
func TestAMessageMayTakeAllOfALongDeadline(t *testing.T) {
	patient := func(cfg *server.Config) { cfg.Deadlines.Message = 2 * time.Minute }
	withNode(t, patient, func(t *testing.T, n *servertest.Node) {
		const command = `{"type":"ping","id":1}`
		conn := n.Connect()
		go func() {
			_, _ = io.WriteString(conn, handshake+frameHeader(len(command)))
			for i := range command {
				<-time.After(5 * time.Second)
				_, _ = io.WriteString(conn, command[i:i+1])
			}
		}()
		if got, _ := io.ReadAll(conn); !strings.Contains(string(got), `"pong"`) {
			t.Errorf("got %q", got)
		}
	})
}

func TestDrainDoesNotWaitForAPeerThatStallsInMidFrame(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		go sendRaw(n, handshake+frameHeader(100))
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		start := time.Now()
		if n.Server.Drain(ctx); time.Since(start) != time.Second {
			t.Errorf("draining took %v", time.Since(start))
		}
	})
}

func TestASlowReaderIsClosedAndDelaysNobody(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		ana, slow := n.Enter(create), n.Open(nil)
		if err := wsjson.Write(t.Context(), slow, wire.Command{Type: wire.Join, ID: 1, Room: ana.Code, Watch: true}); err != nil {
			t.Fatal(err)
		}
		start, line := time.Now(), wire.Command{Type: wire.Chat, Text: strings.Repeat("<", wire.MaxChatLength)}
		for sent := 0; testutil.ToFloat64(n.Metrics.DroppedReaders) == 0; sent++ {
			if ana.Must(line); sent > 3000 {
				t.Fatal("the queue has no bound")
			}
		}
		if took := time.Since(start); took != 0 {
			t.Errorf("the room waited %v", took)
		}
		if code := servertest.Follow(t, slow).AwaitClose(); code != wire.ClosePolicy {
			t.Errorf("closed with %d", code)
		}
	})
}

// noWords panics at any use.
type noWords struct{ room.Words }

func TestAPanicCostsOneConnection(t *testing.T) {
	n := overTCP(t, servertest.Options{Hub: func(cfg *hub.Config) { cfg.Words = noWords{} }})
	bystander, p := n.Enter(create), n.Dial()
	p.Send(wire.Command{Type: wire.Create, Name: "Ben"})
	if code := p.AwaitClose(); code != wire.CloseInternal || testutil.ToFloat64(n.Metrics.Panics) != 1 {
		t.Errorf("closed with %d", code)
	}
	bystander.Must(wire.Command{Type: wire.Chat, Text: "still here"})
}
