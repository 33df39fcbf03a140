package socket

import (
	"encoding/binary"
	"io"
	"sync"

	"github.com/gobwas/ws"
)

// maxBatch is how much is gathered for one system call.
const maxBatch = 32 << 10

var batchBuffers = sync.Pool{New: func() any { return new([]byte) }}

// framer writes a socket's frames. It makes one system call of a batch, in a
// borrowed buffer, so that an idle socket holds none.
type framer struct {
	conn io.Writer

	mu     sync.Mutex
	closed bool // a close frame was sent, which nothing may follow
}

// send writes text messages, and a ping for each that is nil.
func (f *framer) send(messages [][]byte) error {
	buffer := batchBuffers.Get().(*[]byte)
	defer batchBuffers.Put(buffer)
	for len(messages) > 0 {
		batch := (*buffer)[:0]
		for ; len(messages) > 0 && len(batch) < maxBatch; messages = messages[1:] {
			kind := ws.OpText
			if messages[0] == nil {
				kind = ws.OpPing
			}
			batch = appendFrame(batch, kind, messages[0])
		}
		*buffer = batch
		if err := f.write(batch, false); err != nil {
			return err
		}
	}
	return nil
}

func (f *framer) sendControl(kind ws.OpCode, payload []byte) error {
	return f.write(appendFrame(nil, kind, payload), kind == ws.OpClose)
}

func (f *framer) write(frames []byte, last bool) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return nil
	}
	f.closed = last
	_, err := f.conn.Write(frames)
	return err
}

// appendFrame follows RFC 6455, section 5.2.
func appendFrame(b []byte, kind ws.OpCode, payload []byte) []byte {
	const final = 0x80
	b = append(b, final|byte(kind))
	switch size := len(payload); {
	case size < 126:
		b = append(b, byte(size))
	case size < 1<<16:
		b = binary.BigEndian.AppendUint16(append(b, 126), uint16(size))
	default:
		b = binary.BigEndian.AppendUint64(append(b, 127), uint64(size))
	}
	return append(b, payload...)
}
