package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

const (
	// A reader this far behind is closed. Either bound is many times what a
	// reconnecting player is sent to catch up.
	maxQueuedFrames = 2048
	maxQueuedBytes  = 2 << 20

	// closeTimeout bounds the closing handshake. The library alone would wait for
	// ever on a peer that stalls in the middle of a frame.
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

// offence is the reason that goes with wire.ClosePolicy.
type offence string

const (
	readsSlowly  offence = "too slow to read its messages"
	writesSlowly offence = "too slow to finish a message"
	floods       offence = "too many messages or frames"
	loiters      offence = "too long outside any room"
	overCap      offence = "too many connections"
)

// socket is an open WebSocket, with bounded reads, a heartbeat, and sends that never
// block: they go into a queue, which a goroutine from writers empties. One goroutine
// calls read and finish; any may call the rest.
type socket struct {
	ws      *websocket.Conn
	conn    socketConn
	cfg     *Config
	writers *writers
	next    *socket       // in the line of waiting sockets; guarded by writers.mu
	closed  chan struct{} // closed when the closing handshake is over

	mu          sync.Mutex
	queue       [][]byte
	queuedBytes int
	writing     bool           // write is running, or about to
	pinged      bool           // at the last beat
	closeCode   wire.CloseCode // not 0 once closing
	closeReason string
	timer       *time.Timer // the next beat; once closing, the end of closeTimeout
}

// acceptSocket completes the handshake. If it fails, it has answered the request.
func acceptSocket(w http.ResponseWriter, r *http.Request, cfg *Config, writers *writers) (*socket, error) {
	s := &socket{cfg: cfg, writers: writers, closed: make(chan struct{})}
	ws, err := websocket.Accept(hijacker{w, &s.conn}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // Server.upgrade has checked the origin
	})
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1) // read has the limit, so that the close follows the replies already queued

	s.mu.Lock()
	defer s.mu.Unlock()
	s.ws, s.timer = ws, time.AfterFunc(heartbeat, s.beat)
	return s, nil
}

// read waits for the next text message. It reports false once the socket is closing.
func (s *socket) read() ([]byte, bool) {
	kind, reader, err := s.ws.Reader(context.Background())
	var message []byte
	if err == nil && kind == websocket.MessageText {
		message, err = s.readRest(reader)
	}
	switch {
	case errors.Is(err, errFrameFlood):
		s.expel(floods)
	case errors.Is(err, os.ErrDeadlineExceeded):
		s.expel(writesSlowly)
	case errors.Is(err, errUnreadPongs):
		s.expel(readsSlowly)
	case err != nil:
		s.Close(wire.CloseProtocol) // a peer that has closed or gone is sent nothing
	case kind != websocket.MessageText:
		s.Close(wire.CloseBinary)
	case len(message) > wire.MaxMessageBytes:
		s.Close(wire.CloseTooBig)
	case !utf8.Valid(message):
		s.Close(wire.CloseBadUTF8)
	default:
		s.conn.creditMessage(len(message))
	}
	return message, !s.closing()
}

// readRest reads a message that has begun. Its deadline is the connection's, since
// the library answers an expired context by hanging up with no close frame.
func (s *socket) readRest(reader io.Reader) ([]byte, error) {
	if deadline := s.cfg.Deadlines.Message; deadline > 0 {
		_ = s.conn.SetReadDeadline(time.Now().Add(deadline)) // fails only once closed, and then so does the read
		defer func() { _ = s.conn.SetReadDeadline(time.Time{}) }()
	}
	return io.ReadAll(io.LimitReader(reader, wire.MaxMessageBytes+1))
}

// Send queues a message, or closes a peer that has stopped reading.
func (s *socket) Send(frame []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closeCode != 0:
	case len(s.queue) >= maxQueuedFrames || s.queuedBytes >= maxQueuedBytes:
		s.cfg.Metrics.DroppedReaders.Inc()
		s.queue = nil
		s.closeLocked(wire.ClosePolicy, string(readsSlowly))
	default:
		s.queue = append(s.queue, frame)
		s.queuedBytes += len(frame)
		s.startWriterLocked()
	}
}

// Close starts the closing handshake after the messages already queued. Only the
// first call counts.
func (s *socket) Close(code wire.CloseCode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeLocked(code, closeReasons[code])
}

// expel is Close for a peer that has broken a limit.
func (s *socket) expel(reason offence) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeLocked(wire.ClosePolicy, string(reason))
}

func (s *socket) closeLocked(code wire.CloseCode, reason string) {
	if s.closeCode != 0 {
		return
	}
	s.closeCode, s.closeReason = code, reason
	s.conn.closing.Store(true)
	s.timer.Stop()
	s.timer = time.AfterFunc(closeTimeout, s.abort)
	s.startWriterLocked()
}

func (s *socket) closing() bool { return s.conn.closing.Load() }

// finish waits for the end of a socket that is closing.
func (s *socket) finish() { <-s.closed }

// abort cuts the connection, which fails any read or write in progress.
func (s *socket) abort() { hangUp(s.conn.Conn) }

func (s *socket) startWriterLocked() {
	if !s.writing {
		s.writing = true
		s.writers.add(s)
	}
}

// write empties the queue. It needs no deadline: a peer that blocks it misses a
// heartbeat or overflows the queue.
func (s *socket) write() {
	for {
		frames, code := s.takeQueue()
		s.writeMessages(frames)
		if code != 0 {
			_ = s.ws.Close(websocket.StatusCode(code), s.closeReason) // answered or not, the connection ends
			s.abort()
			s.timer.Stop()
			close(s.closed)
		}
		if code != 0 || len(frames) == 0 {
			return
		}
	}
}

// takeQueue returns the writer's next work. If there is none, the writer must stop.
func (s *socket) takeQueue() ([][]byte, wire.CloseCode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	frames := s.queue
	s.queue, s.queuedBytes = nil, 0
	s.writing = len(frames) > 0 || s.closeCode != 0
	return frames, s.closeCode
}

func (s *socket) writeMessages(frames [][]byte) {
	var err error
	for len(frames) > 0 && err == nil {
		frames, err = s.writeBatch(frames)
	}
	if err != nil {
		s.abort()
	}
}

// writeBatch sends messages, such as an event and its ok, in one system call. It
// returns those that did not fit.
func (s *socket) writeBatch(frames [][]byte) (rest [][]byte, err error) {
	s.conn.beginBatch()
	for size := 0; len(frames) > 0 && size < maxBatch && err == nil; frames = frames[1:] {
		size += len(frames[0])
		err = s.ws.Write(context.Background(), websocket.MessageText, frames[0])
	}
	return frames, errors.Join(err, s.conn.endBatch())
}

// beat pings a quiet peer, and cuts one that is still quiet at the next beat.
func (s *socket) beat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch heard := s.conn.startNextBeat(); {
	case s.closeCode != 0:
		return
	case heard:
		s.pinged = false
	case s.pinged:
		s.abort()
		return
	default:
		s.pinged = true
		go s.ping()
	}
	s.timer.Reset(heartbeat)
}

// ping ignores the pong, because any byte from the peer shows that it is there.
// One in the middle of a long frame cannot send a pong.
func (s *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), heartbeat)
	defer cancel()
	_ = s.ws.Ping(ctx)
}
