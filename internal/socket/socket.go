// Package socket is one WebSocket connection as the server needs it: sends that
// never block, bounded reads, a heartbeat, and little memory while it is idle.
// It knows nothing of commands or rooms.
package socket

import (
	"bufio"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"

	"hangmand/internal/rawconn"
	"hangmand/internal/wire"
)

const (
	// A reader this far behind is closed. Either bound is many times a full
	// replay of a room's ring.
	maxQueuedFrames = 2048
	maxQueuedBytes  = 2 << 20

	// closeTimeout bounds the closing handshake.
	closeTimeout = 5 * time.Second

	// A peer that is quiet for a whole heartbeat is pinged, and has another to
	// answer. A silent one is thus closed within three beats, and proxies see traffic.
	heartbeat = 15 * time.Second
)

// A close frame holds a reason of at most 123 bytes.
var closeReasons = map[wire.CloseCode]string{
	wire.CloseProtocol:   "a frame broke the WebSocket protocol",
	wire.CloseBinary:     "only text messages are accepted",
	wire.CloseBadUTF8:    "a message was not UTF-8",
	wire.CloseTooBig:     "a message was over 256 KiB",
	wire.CloseInternal:   "internal error; reconnect",
	wire.CloseRestarting: "restarting; reconnect",
	wire.CloseReplaced:   "the seat was resumed elsewhere",
	wire.CloseKicked:     "removed by the host",
	wire.CloseRoomGone:   "the room is gone",
}

// Offence is the reason that goes with wire.ClosePolicy.
type Offence string

// The offences.
const (
	ReadsSlowly  Offence = "too slow to read its messages"
	WritesSlowly Offence = "too slow to finish a message"
	Floods       Offence = "too many messages or frames"
	Loiters      Offence = "too long outside any room"
	OverCap      Offence = "too many connections"
)

// Socket is an open WebSocket. Its output is a bounded queue, which has a
// goroutine only while there is something to write. Read and Finish are limited to
// one goroutine at a time.
type Socket struct {
	// What a send needs comes first, so that it takes few lines of the processor's cache.
	mu          sync.Mutex
	queue       [][]byte
	shortQueue  [2][]byte // holds queue while it fits: an event and an ok
	queuedBytes int
	writing     bool
	closeCode   wire.CloseCode // not 0 once closing
	pinged      bool           // at the last beat
	closeReason string         // set with closeCode
	timer       *time.Timer    // the next beat, or once closing the deadline

	acceptor *Acceptor
	next     *Socket // guarded by writers.mu
	out      framer
	conn     rawconn.Conn
	written  chan struct{} // closed once the writer has made its last write

	// The reading goroutine's own:
	intake    intake
	in        *bufio.Reader
	header    [ws.MaxHeaderSize]byte
	readError error // nothing can be read after one

	// Since the last beat:
	heard    atomic.Bool  // something was received
	overhead atomic.Int64 // bytes received that were no part of a whole message
}

func (s *Socket) startHeartbeat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.timer = time.AfterFunc(heartbeat, s.beat)
}

// Send queues a frame, or closes a peer that has stopped reading.
func (s *Socket) Send(frame []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closeCode != 0:
	case len(s.queue) >= maxQueuedFrames || s.queuedBytes >= maxQueuedBytes:
		s.acceptor.OnSlowReader()
		s.queue = nil
		s.closeLocked(wire.ClosePolicy, string(ReadsSlowly))
	default:
		s.queue = append(s.queue, frame)
		s.queuedBytes += len(frame)
		s.startWriterLocked()
	}
}

// Close sends a close frame after the frames already queued. The first code stands.
func (s *Socket) Close(code wire.CloseCode) { s.close(code, closeReasons[code]) }

// Expel is Close for a peer that has broken a limit.
func (s *Socket) Expel(reason Offence) { s.close(wire.ClosePolicy, string(reason)) }

func (s *Socket) close(code wire.CloseCode, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeLocked(code, reason)
}

func (s *Socket) closeLocked(code wire.CloseCode, reason string) {
	if s.closeCode != 0 {
		return
	}
	s.closeCode, s.closeReason = code, reason
	s.timer.Stop()
	s.timer = time.AfterFunc(closeTimeout, s.Abort)
	s.startWriterLocked()
}

// Closing reports whether the socket has been told to close.
func (s *Socket) Closing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.closeCode != 0
}

// Abort cuts the connection, which fails any read or write in progress.
func (s *Socket) Abort() { _ = s.conn.Close() }

func (s *Socket) startWriterLocked() {
	if !s.writing {
		s.writing = true
		s.acceptor.writers.add(s)
	}
}

// write needs no deadline: a peer that blocks it misses a heartbeat or
// overflows its queue.
func (s *Socket) write() {
	var few [4][]byte
	for {
		frames, code := s.takeQueue(few[:0])
		if len(frames) > 0 && s.out.send(frames) != nil {
			s.Abort()
		}
		if code != 0 {
			s.writeClose(ws.StatusCode(code))
		}
		if code != 0 || len(frames) == 0 {
			return
		}
	}
}

func (s *Socket) writeClose(code ws.StatusCode) {
	var body []byte
	if code != ws.StatusNoStatusRcvd { // the echo of a close frame that had no code
		body = ws.NewCloseFrameBody(code, s.closeReason)
	}
	if s.out.sendControl(ws.OpClose, body) != nil {
		s.Abort()
	}
	close(s.written)
}

// takeQueue appends the writer's next work to frames. With none, the writer must stop.
func (s *Socket) takeQueue(frames [][]byte) ([][]byte, wire.CloseCode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	frames = append(frames, s.queue...)
	clear(s.shortQueue[:])
	s.queue, s.queuedBytes = s.shortQueue[:0], 0
	s.writing = len(frames) > 0 || s.closeCode != 0
	return frames, s.closeCode
}

// beat pings a quiet peer, and cuts one that does not answer.
func (s *Socket) beat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overhead.Store(0)
	switch {
	case s.closeCode != 0:
		return
	case s.heard.Swap(false):
		s.pinged = false
	case s.pinged:
		s.Abort()
		return
	default:
		s.pinged, s.queue = true, append(s.queue, nil)
		s.startWriterLocked()
	}
	s.timer.Reset(heartbeat)
}
