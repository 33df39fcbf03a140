package socket

import (
	"encoding/binary"
	"io"
	"net"
	"sync"
)

// The first bytes of the frames that a server sends: RFC 6455, section 5.2.
const (
	textFrame  = 0x81
	closeFrame = 0x88
	pingFrame  = 0x89
)

// maxBatch is how much is gathered for one system call.
const maxBatch = 32 << 10

var batchBuffers = sync.Pool{New: func() any { return new([]byte) }}

// framer writes a socket's messages. The WebSocket library would take two locks
// and a system call for each, and a buffer of its own for each socket; a framer
// makes one call of a batch, in a borrowed buffer. The library still writes its
// pongs and close frames, through Write.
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
		for len(messages) > 0 && len(batch) < maxBatch {
			batch, messages = appendFrame(batch, messages[0]), messages[1:]
		}
		*buffer = batch
		if _, err := f.Write(batch); err != nil {
			return err
		}
	}
	return nil
}

// Write takes whole frames only.
func (f *framer) Write(frames []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return 0, net.ErrClosed
	}
	f.closed = frames[0] == closeFrame
	return f.conn.Write(frames)
}

func appendFrame(b, message []byte) []byte {
	switch size := len(message); {
	case message == nil:
		b = append(b, pingFrame, 0)
	case size < 126:
		b = append(b, textFrame, byte(size))
	case size < 1<<16:
		b = binary.BigEndian.AppendUint16(append(b, textFrame, 126), uint16(size))
	default:
		b = binary.BigEndian.AppendUint64(append(b, textFrame, 127), uint64(size))
	}
	return append(b, message...)
}
