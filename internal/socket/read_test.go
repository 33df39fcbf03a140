package socket

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/gobwas/ws"
)

// script is a peer that sends its bytes and hangs up.
type script struct {
	net.Conn
	sent     io.Reader
	received bytes.Buffer
}

func (c *script) Read(p []byte) (int, error)    { return c.sent.Read(p) }
func (c *script) Write(p []byte) (int, error)   { return c.received.Write(p) }
func (*script) Close() error                    { return nil }
func (*script) SetDeadline(time.Time) error     { return nil }
func (*script) SetReadDeadline(time.Time) error { return nil }

type hijackable struct {
	*httptest.ResponseRecorder
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), nil), nil
}

func handshake(version, key string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, "/ws", nil)
	r.Header.Set("Sec-WebSocket-Version", version)
	r.Header.Set("Sec-WebSocket-Key", key)
	return r
}

// The key and its proof are the example in RFC 6455.
const key, proof = "dGhlIHNhbXBsZSBub25jZQ==", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="

func TestTheHandshake(t *testing.T) {
	for request, want := range map[*http.Request]int{
		handshake("13", key): 101, handshake("8", key): 400, handshake("13", ""): 400, handshake("13", "c2hvcnQ="): 400,
	} {
		w := httptest.NewRecorder()
		err := answerHandshake(w, request)
		if accepted := want == 101; w.Code != want || (err == nil) != accepted || (w.Header().Get("Sec-WebSocket-Accept") == proof) != accepted {
			t.Errorf("%v got %d, %v, %v", request.Header, w.Code, w.Header(), err)
		}
	}
}

// converse returns the messages that a socket reads from a peer, and what it writes back.
func converse(t *testing.T, sent io.Reader) (messages []string, answer string) {
	t.Helper()
	peer := &script{sent: sent}
	s, err := (&Acceptor{MessageDeadline: time.Hour}).Accept(hijackable{httptest.NewRecorder(), peer}, handshake("13", key))
	if err != nil {
		t.Fatal(err)
	}
	for !s.Closing() {
		if message, ok := s.Read(); ok {
			messages = append(messages, string(message))
		}
	}
	s.Finish()
	return messages, peer.received.String()
}

func frame(kind ws.OpCode, final bool, payload string) string {
	return string(ws.MustCompileFrame(ws.MaskFrame(ws.NewFrame(kind, final, []byte(payload)))))
}

var (
	long    = strings.Repeat("añ", 3000)
	goodbye = frame(ws.OpClose, true, "\x03\xe8bye")

	conversations = map[string]struct {
		sent     string
		messages []string
		answer   string
	}{
		"messages": {
			frame(ws.OpText, true, "a") + frame(ws.OpText, true, "") + frame(ws.OpText, true, long) + goodbye,
			[]string{"a", "", long}, "\x88\x05\x03\xe8bye",
		},
		"a ping between the halves of a character": {
			frame(ws.OpText, false, long[:2]) + frame(ws.OpPing, true, "hi") + frame(ws.OpContinuation, true, long[2:]) + goodbye,
			[]string{long}, "\x8a\x02hi\x88\x05\x03\xe8bye",
		},
		"control frames alone": {
			frame(ws.OpPong, true, "x") + frame(ws.OpPing, true, "") + frame(ws.OpText, true, "a") + frame(ws.OpClose, true, ""),
			[]string{"a"}, "\x8a\x00\x88\x00",
		},
		"a close in mid-message": {frame(ws.OpText, false, "a") + goodbye, nil, "\x88\x05\x03\xe8bye"},
		"fragments that add up to too much": {
			frame(ws.OpText, false, long) + strings.Repeat(frame(ws.OpContinuation, false, long), 30),
			nil, "\x88\x1c\x03\xf1a message was over 256 KiB",
		},
		"a close code that may not be sent": {
			frame(ws.OpClose, true, "\x03\xed"), nil, "\x88\x26\x03\xeaa frame broke the WebSocket protocol",
		},
	}
)

func TestFramesMakeTheSameMessagesHoweverTheyArrive(t *testing.T) {
	for name, c := range conversations {
		for _, sent := range []io.Reader{strings.NewReader(c.sent), iotest.OneByteReader(strings.NewReader(c.sent))} {
			if messages, answer := converse(t, sent); !slices.Equal(messages, c.messages) || answer != c.answer {
				t.Errorf("%s: read %.20q, and answered %q", name, messages, answer)
			}
		}
	}
}

func FuzzAnyBytesEndInOneCloseFrame(f *testing.F) {
	for _, c := range conversations {
		f.Add(c.sent[:min(len(c.sent), 200)])
	}
	f.Fuzz(func(t *testing.T, sent string) {
		_, answer := converse(t, strings.NewReader(sent))
		for frames := strings.NewReader(answer); ; {
			header, err := ws.ReadHeader(frames)
			_, _ = frames.Seek(header.Length, io.SeekCurrent)
			if last := frames.Len() == 0; err != nil || last != (header.OpCode == ws.OpClose) {
				t.Fatalf("answered %q", answer)
			} else if last {
				return
			}
		}
	})
}
