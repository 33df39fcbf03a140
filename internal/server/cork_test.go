package server

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/coder/websocket"
)

// recorder is a connection that notes the size of each write, and has no peer.
type recorder struct {
	http.ResponseWriter
	net.Conn
	writes []int
}

func (r *recorder) Write(p []byte) (int, error) {
	r.writes = append(r.writes, len(p))
	return len(p), nil
}

func (r *recorder) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return r, bufio.NewReadWriter(bufio.NewReader(r), nil), nil
}

func corked(t *testing.T) (*websocket.Conn, *cork, *recorder) {
	near, far := net.Pipe()
	_ = far.Close()
	conn := &recorder{ResponseWriter: httptest.NewRecorder(), Conn: near}
	request := httptest.NewRequest(http.MethodGet, "/ws", nil)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	hijacker := &smallBuffers{ResponseWriter: conn}
	ws, err := websocket.Accept(hijacker, request, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = ws.CloseNow() })
	return ws, hijacker.cork, conn
}

// The sizes lie on both sides of each change in a frame's header, and of the buffer.
func TestABatchIsWrittenWholeAndAtOnce(t *testing.T) {
	for _, test := range []struct{ messages, writes []int }{
		{[]int{1}, []int{3}},
		{[]int{125}, []int{127}},
		{[]int{126}, []int{130}},
		{[]int{65535}, []int{65539}},
		{[]int{65536}, []int{65546}},
		{[]int{400, 30}, []int{436}},
		{[]int{125, 126, 5000}, []int{5261}},
		{[]int{20000, 20000, 30}, []int{40008, 32}},
	} {
		ws, cork, conn := corked(t)
		var batch [][]byte
		for _, size := range test.messages {
			batch = append(batch, bytes.Repeat([]byte("x"), size))
		}
		cork.await(batch)
		for _, message := range batch {
			if err := ws.Write(t.Context(), websocket.MessageText, message); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(conn.writes, test.writes) {
			t.Errorf("messages of %v bytes made writes of %v, want %v", test.messages, conn.writes, test.writes)
		}
	}
}

func TestACloseFrameDoesNotWaitForItsBatch(t *testing.T) {
	ws, cork, conn := corked(t)
	cork.await([][]byte{make([]byte, 400)})
	_ = ws.Close(websocket.StatusNormalClosure, "") // nobody answers
	if want := []int{4}; !slices.Equal(conn.writes, want) {
		t.Errorf("made writes of %v, want %v", conn.writes, want)
	}
}
