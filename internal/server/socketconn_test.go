package server

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// scriptedPeer sends its bytes and hangs up. It keeps each write that it gets.
type scriptedPeer struct {
	net.Conn
	sends  io.Reader
	writes []string
	closed bool
}

func (p *scriptedPeer) Read(b []byte) (int, error) { return p.sends.Read(b) }

func (p *scriptedPeer) Write(b []byte) (int, error) {
	p.writes = append(p.writes, string(b))
	return len(b), nil
}

func (p *scriptedPeer) Close() error {
	p.closed = true
	return nil
}

func (*scriptedPeer) SetReadDeadline(time.Time) error { return nil }

type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), nil), nil
}

func socketTo(t *testing.T, peer *scriptedPeer) *socket {
	t.Helper()
	r := httptest.NewRequest(http.MethodGet, "/ws", nil)
	r.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	s, err := acceptSocket(hijackable{httptest.NewRecorder(), peer}, r, &Config{Deadlines: Deadlines{Message: time.Hour}}, &writers{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.timer.Stop() })
	return s
}

func TestABatchIsWrittenAtOnceUnlessItIsLarge(t *testing.T) {
	for _, test := range []struct{ messages, writes []int }{
		{[]int{700}, []int{704}},
		{[]int{400, 30}, []int{436}},
		{[]int{5000, 126, 125}, []int{5261}},
		{[]int{20000, 20000, 30}, []int{40008, 32}},
	} {
		var batch [][]byte
		for _, size := range test.messages {
			batch = append(batch, make([]byte, size))
		}
		peer := &scriptedPeer{}
		socketTo(t, peer).writeMessages(batch)
		var writes []int
		for _, write := range peer.writes {
			writes = append(writes, len(write))
		}
		if !slices.Equal(writes, test.writes) {
			t.Errorf("messages of %v bytes made writes of %v, want %v", test.messages, writes, test.writes)
		}
	}
}

// The first bytes of the frames that a client sends.
const (
	moreText, lastText = 0x01, 0x81
	morePart, lastPart = 0x00, 0x80
	closeFrame         = 0x88
	pingFrame          = 0x89
	pongFrame          = 0x8a
)

// frame is a client's, with a mask that changes nothing.
func frame(first byte, payload string) string {
	size := len(payload)
	header := []byte{first, 0x80 | byte(size)}
	if size >= 126 {
		header = []byte{first, 0x80 | 126, byte(size >> 8), byte(size)}
	}
	return string(header) + "\x00\x00\x00\x00" + payload
}

const goodbyeEchoed = "\x88\x05\x03\xe8bye"

var goodbye = frame(closeFrame, "\x03\xe8bye")

// converse returns the messages that a socket reads, and all that it writes back.
func converse(s *socket, peer *scriptedPeer) (messages []string, answer string) {
	for message, ok := s.read(); ok; message, ok = s.read() {
		messages = append(messages, string(message))
	}
	s.finish()
	return messages, strings.Join(peer.writes, "")
}

func TestAGoodbyeInTheMiddleOfABatchIsAnswered(t *testing.T) {
	peer := &scriptedPeer{sends: strings.NewReader(goodbye)}
	s := socketTo(t, peer)
	s.conn.beginBatch()
	if _, _, err := s.ws.Reader(t.Context()); err == nil || peer.closed {
		t.Fatalf("read %v; hung up: %v", err, peer.closed)
	}
	if err := s.conn.endBatch(); err != nil {
		t.Fatal(err)
	}
	if _, answer := converse(s, peer); answer != goodbyeEchoed || !peer.closed {
		t.Errorf("answered %q", answer)
	}
}

func TestFramesMakeTheSameMessagesHoweverTheyArrive(t *testing.T) {
	long := strings.Repeat("añ", 3000)
	for name, c := range map[string]struct {
		sent     string
		messages []string
		answer   string
	}{
		"messages": {frame(lastText, "a") + frame(lastText, "") + frame(lastText, long) + goodbye, []string{"a", "", long}, goodbyeEchoed},
		"a ping between the halves of a character": {
			frame(moreText, long[:2]) + frame(pingFrame, "hi") + frame(lastPart, long[2:]) + goodbye, []string{long}, "\x8a\x02hi" + goodbyeEchoed,
		},
		"control frames alone": {
			frame(pongFrame, "x") + frame(pingFrame, "") + frame(lastText, "a") + frame(closeFrame, ""), []string{"a"}, "\x8a\x00\x88\x00",
		},
		"a close in mid-message": {frame(moreText, "a") + goodbye, nil, goodbyeEchoed},
		"a hang-up in mid-message": {
			frame(moreText, `{"type":"leave","id":1}`), nil, "\x88\x26\x03\xeaa frame broke the WebSocket protocol",
		},
		"a hang-up in mid-frame": {
			strings.TrimSuffix(frame(lastText, `{"type":"leave","id":1} `), " "), nil, "\x88\x26\x03\xeaa frame broke the WebSocket protocol",
		},
		"fragments that add up to too much": {
			frame(moreText, long) + strings.Repeat(frame(morePart, long), 30), nil, "\x88\x1c\x03\xf1a message was over 256 KiB",
		},
	} {
		for _, sends := range []io.Reader{strings.NewReader(c.sent), iotest.OneByteReader(strings.NewReader(c.sent))} {
			peer := &scriptedPeer{sends: sends}
			if messages, answer := converse(socketTo(t, peer), peer); !slices.Equal(messages, c.messages) || answer != c.answer {
				t.Errorf("%s: read %.20q, and answered %q", name, messages, answer)
			}
		}
	}
}
