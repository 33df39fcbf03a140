package socket

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gobwas/ws"
)

// recorder keeps each write.
type recorder struct{ writes [][]byte }

func (r *recorder) Write(p []byte) (int, error) {
	r.writes = append(r.writes, bytes.Clone(p))
	return len(p), nil
}

// The sizes lie on both sides of each change in a header.
func TestFramesHaveTheHeadersOfRFC6455(t *testing.T) {
	for size, header := range map[int]string{
		0: "\x81\x00", 125: "\x81\x7d", 126: "\x81\x7e\x00\x7e", 65535: "\x81\x7e\xff\xff",
		65536: "\x81\x7f\x00\x00\x00\x00\x00\x01\x00\x00",
	} {
		message := bytes.Repeat([]byte("x"), size)
		if got := appendFrame(nil, ws.OpText, message); string(got) != header+string(message) {
			t.Errorf("a message of %d bytes begins %.12q, want %q", size, got, header)
		}
	}
	if ping := appendFrame(nil, ws.OpPing, nil); string(ping) != "\x89\x00" {
		t.Errorf("a ping is %q", ping)
	}
}

func TestABatchIsWrittenAtOnceUnlessItIsLarge(t *testing.T) {
	for _, test := range []struct{ messages, writes []int }{
		{[]int{400, 30}, []int{436}},
		{[]int{125, 126, 5000}, []int{5261}},
		{[]int{20000, 20000, 30}, []int{40008, 32}},
	} {
		var batch [][]byte
		for _, size := range test.messages {
			batch = append(batch, make([]byte, size))
		}
		conn := &recorder{}
		err := (&framer{conn: conn}).send(batch)
		var writes []int
		for _, write := range conn.writes {
			writes = append(writes, len(write))
		}
		if err != nil || !slices.Equal(writes, test.writes) {
			t.Errorf("messages of %v bytes made writes of %v (%v), want %v", test.messages, writes, err, test.writes)
		}
	}
}

func TestNothingFollowsACloseFrame(t *testing.T) {
	conn := &recorder{}
	f := &framer{conn: conn}
	if err := f.sendControl(ws.OpClose, nil); err != nil {
		t.Fatal(err)
	}
	if err := f.send([][]byte{[]byte("late")}); len(conn.writes) != 1 {
		t.Errorf("got %v after writes of %q", err, conn.writes)
	}
}
