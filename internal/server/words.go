package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"hangmand/internal/wire"
	"hangmand/internal/wordfile"
)

const (
	// refusalLinger is how long a refused upload has to arrive before the answer,
	// and again after it.
	refusalLinger = 250 * time.Millisecond
	// smallUpload is the size up to which a file is parsed at once. Larger ones queue.
	smallUpload = 16 << 10
)

var uploadTooLarge = wire.Notice{Code: wordfile.TooLarge, Message: "The file is over the limit of 1 MiB for an upload."}

// words reads an uploaded word file and sends back what it found. It keeps nothing.
func (s *Server) words(w http.ResponseWriter, r *http.Request) {
	if refusal := s.gate.Upload(s.clientAddr(r), sizeToRead(r)); refusal != nil {
		refuseUpload(w, r, http.StatusTooManyRequests, rateNotice(w, refusal))
		return
	}
	if r.ContentLength > wire.MaxUploadBytes {
		refuseUpload(w, r, http.StatusRequestEntityTooLarge, uploadTooLarge)
		return
	}
	file, err := io.ReadAll(io.LimitReader(r.Body, wire.MaxUploadBytes+1))
	if len(file) > wire.MaxUploadBytes {
		refuseUpload(w, r, http.StatusRequestEntityTooLarge, uploadTooLarge)
		return
	}
	if err != nil {
		writeJSON(w, http.StatusBadRequest, wire.Notice{Code: string(wire.BadRequest), Message: "The upload did not arrive whole."})
		return
	}

	list, err := s.parse(r, file)
	if err == nil {
		writeJSON(w, http.StatusOK, wordListOf(list))
		return
	}
	refusal := wire.RefusedWordList{Notice: wire.Notice{Code: string(wire.BadRequest), Message: err.Error()}}
	if coded, ok := errors.AsType[*wordfile.Error](err); ok {
		refusal.Code = coded.Code
	}
	if list != nil {
		refusal.WordList = wordListOf(list)
	}
	writeJSON(w, http.StatusBadRequest, refusal)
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

// parse takes large files one at a time. Each needs a core for a moment and some
// 30 times its size in memory, and together they would hold up the games.
func (s *Server) parse(r *http.Request, file []byte) (*wordfile.List, error) {
	if len(file) > smallUpload {
		select {
		case s.parsing <- struct{}{}:
			defer func() { <-s.parsing }()
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	query := r.URL.Query()
	return wordfile.Read(bytes.NewReader(file), wordfile.Options{Language: query.Get("language"), Split: query.Get("split")})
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

func wordListOf(list *wordfile.List) *wire.WordList {
	answer := &wire.WordList{
		Language: list.Language.Code,
		Words:    make([]wire.Entry, len(list.Entries)),
		Skipped:  make([]wire.SkippedLine, len(list.Skipped)),
		Notices:  make([]wire.Notice, len(list.Notices)),
	}
	for i, entry := range list.Entries {
		answer.Words[i] = wire.Entry{Word: entry.Word, Clue: entry.Clue}
	}
	for i, line := range list.Skipped {
		answer.Skipped[i] = wire.SkippedLine(line)
	}
	for i, notice := range list.Notices {
		answer.Notices[i] = wire.Notice{Code: notice.Code, Message: notice.Message, Other: notice.Other}
	}
	return answer
}
