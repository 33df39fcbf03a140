package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/limit"
	"hangmand/internal/wire"
)

const (
	// refusalLinger is how long a refused upload has to arrive before the answer,
	// and again after it.
	refusalLinger = 250 * time.Millisecond
	// smallUpload is the size up to which a file never waits for a larger one.
	smallUpload = 16 << 10
	// smallAnswer is the size up to which an answer is always sent.
	smallAnswer = 128 << 10
	// maxWaitingAnswers bounds the larger answers that slow readers can make a node hold.
	maxWaitingAnswers = 32 << 20
)

var (
	uploadTooLarge = wire.Notice{Code: wordfile.TooLarge, Message: "The file is over the limit of 1 MiB for an upload."}
	tooManyAnswers = limit.Refuse(time.Second, "", "The server is busy with other large lists. Wait a moment.")
)

// uploads bounds the work on posted files. A large one needs a core for a moment and some
// 50 times its size in memory, and many at once would hold up the games.
type uploads struct {
	small, large *turns
	answers      *semaphore.Weighted // bytes
}

func newUploads() *uploads {
	return &uploads{small: newTurns(4), large: newTurns(2), answers: semaphore.NewWeighted(maxWaitingAnswers)}
}

// A reply is the answer to an upload.
type reply struct {
	status      int
	contentType string
	body        []byte
}

// serveUpload reads a posted file, works on it in the sender's turn, and sends the reply. The
// sender is charged for the file, for what it unpacks to, and for a large reply. Nothing is kept.
func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request, work func(file []byte) reply) {
	from := s.clientAddr(r)
	file, arrived := s.readUpload(w, r)
	if !arrived {
		return
	}
	// An archive costs what is in it, however small it is. One past the limit is refused unread.
	unpacked := wordfile.UnpackedSize(file)
	if unpacked > smallUpload && unpacked <= maxUnpacked && refused(w, s.gate.Upload(from, unpacked)) {
		return
	}
	lane := s.uploads.small
	if max(len(file), unpacked) > smallUpload {
		lane = s.uploads.large
	}
	var answer reply
	var debt *wire.Error
	gone := lane.take(r.Context(), limit.Network(from), func() {
		if debt = s.gate.UploadDebt(from); debt == nil {
			answer = work(file)
			s.gate.ChargeAnswer(from, len(answer.body))
		}
	})
	if gone != nil || refused(w, debt) {
		return
	}
	s.sendReply(w, answer)
}

// sendReply refuses a large reply while the node holds too many for slow readers.
func (s *Server) sendReply(w http.ResponseWriter, answer reply) {
	if size := len(answer.body); size > smallAnswer {
		if !s.uploads.answers.TryAcquire(int64(size)) {
			refused(w, tooManyAnswers)
			return
		}
		defer s.uploads.answers.Release(int64(size))
	}
	w.Header().Set("Content-Type", answer.contentType)
	w.WriteHeader(answer.status)
	_, _ = w.Write(answer.body) // fails only if the client has gone
}

// readUpload returns the posted file, or answers why not.
func (s *Server) readUpload(w http.ResponseWriter, r *http.Request) (file []byte, arrived bool) {
	if refusal := s.gate.Upload(s.clientAddr(r), sizeToRead(r)); refusal != nil {
		refuseUpload(w, r, http.StatusTooManyRequests, rateNotice(w, refusal))
		return nil, false
	}
	if r.ContentLength > wire.MaxUploadBytes {
		refuseUpload(w, r, http.StatusRequestEntityTooLarge, uploadTooLarge)
		return nil, false
	}
	file, err := io.ReadAll(io.LimitReader(r.Body, wire.MaxUploadBytes+1))
	if len(file) > wire.MaxUploadBytes {
		refuseUpload(w, r, http.StatusRequestEntityTooLarge, uploadTooLarge)
		return nil, false
	}
	if err != nil {
		writeJSON(w, http.StatusBadRequest, wire.Notice{Code: string(wire.BadRequest), Message: "The upload did not arrive whole."})
	}
	return file, err == nil
}

// jsonReply leaves "&" and "<" as they are: escaped, they would take six times the room.
func jsonReply(status int, body any) reply {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(body) // strings and numbers always encode
	return reply{status, "application/json", encoded.Bytes()}
}

// sizeToRead returns how much of an upload may have to be read.
func sizeToRead(r *http.Request) int {
	switch {
	case r.ContentLength < 0:
		return wire.MaxUploadBytes
	case r.ContentLength > wire.MaxUploadBytes:
		return 0
	}
	return int(r.ContentLength)
}

// refuseUpload lets the file arrive for a moment on each side of the answer. An
// early answer makes Caddy cut off a client that is still sending; and closing on
// unread bytes resets the connection, which nginx reports instead of the answer.
func refuseUpload(w http.ResponseWriter, r *http.Request, status int, refusal wire.Notice) {
	control := http.NewResponseController(w)
	linger := func() {
		if control.SetReadDeadline(time.Now().Add(refusalLinger)) == nil {
			_, _ = io.Copy(io.Discard, r.Body)
		}
	}
	linger()
	answer, _ := json.Marshal(refusal)    // strings always encode
	w.Header().Set("Connection", "close") // or net/http would skip some of the file before it answers
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
	w.WriteHeader(status)
	_, _ = w.Write(answer) // a failure shows in Flush
	if control.Flush() == nil {
		linger()
	}
}
