package socket

import (
	"bufio"
	"bytes"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"net/http"
	"time"

	"hangmand/internal/rawconn"
)

// readBufferSize holds a typical command. net/http's own buffers would cost every
// idle socket 8 KiB.
const readBufferSize = 128

// handshakeGUID is what RFC 6455 has a server hash with the client's key.
const handshakeGUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

// Acceptor opens sockets, which share its writing goroutines.
type Acceptor struct {
	MessageDeadline time.Duration // for the rest of a message, once begun; 0 is none
	OnSlowReader    func()        // called for each socket that is closed for a full queue

	writers writers
}

// Accept completes the handshake. If it fails, it has answered the request. The
// caller must have checked the Origin, and that the request asks for a WebSocket.
func (a *Acceptor) Accept(w http.ResponseWriter, r *http.Request) (*Socket, error) {
	if err := answerHandshake(w, r); err != nil {
		return nil, err
	}
	conn, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	_ = conn.SetDeadline(time.Time{}) // fails only once closed, which the first read will tell
	early, _ := buffered.Peek(buffered.Reader.Buffered())

	s := &Socket{acceptor: a, conn: rawconn.Wrap(conn), written: make(chan struct{})}
	s.out.conn = &s.conn
	s.intake = intake{socket: s, early: bytes.Clone(early)}
	s.in = bufio.NewReaderSize(&s.intake, readBufferSize)
	s.startHeartbeat()
	return s, nil
}

func answerHandshake(w http.ResponseWriter, r *http.Request) error {
	refuse := func(status int, cause string) error {
		http.Error(w, cause, status)
		return errors.New(cause)
	}
	key := r.Header.Get("Sec-WebSocket-Key")
	switch nonce, err := base64.StdEncoding.DecodeString(key); {
	case r.Method != http.MethodGet:
		return refuse(http.StatusMethodNotAllowed, "a WebSocket opens with GET")
	case r.Header.Get("Sec-WebSocket-Version") != "13":
		w.Header().Set("Sec-WebSocket-Version", "13")
		return refuse(http.StatusBadRequest, "Sec-WebSocket-Version must be 13")
	case err != nil || len(nonce) != 16:
		return refuse(http.StatusBadRequest, "Sec-WebSocket-Key must be 16 bytes in base64")
	}
	proof := sha1.Sum([]byte(key + handshakeGUID))
	w.Header().Set("Upgrade", "websocket")
	w.Header().Set("Connection", "Upgrade")
	w.Header().Set("Sec-WebSocket-Accept", base64.StdEncoding.EncodeToString(proof[:]))
	w.WriteHeader(http.StatusSwitchingProtocols)
	return nil
}
