package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/wire"
)

const (
	// refusalLinger is how long a refused upload has to arrive before the answer,
	// and again after it.
	refusalLinger = 250 * time.Millisecond
	// smallUpload is the size up to which a file is parsed at once. Larger ones queue.
	smallUpload = 16 << 10
	// maxUnpacked is the most that an upload may grow to: the XML in an archive, or JSON once parsed.
	maxUnpacked = 8 << 20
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

	// An archive costs what is in it, however small it is. One past the limit is refused unread.
	unpacked := wordfile.UnpackedSize(file)
	if unpacked > smallUpload && unpacked <= maxUnpacked {
		if refusal := s.gate.Upload(s.clientAddr(r), unpacked); refusal != nil {
			writeJSON(w, http.StatusTooManyRequests, rateNotice(w, refusal))
			return
		}
	}

	list, err := s.parse(r, file, max(len(file), unpacked))
	withTable := r.URL.Query().Get("table") == "1"
	if err == nil {
		writeJSON(w, http.StatusOK, wordListOf(list, withTable))
		return
	}
	refusal := wire.RefusedWordList{Notice: wire.Notice{Code: string(wire.BadRequest), Message: err.Error()}}
	if coded, ok := errors.AsType[*wordfile.Error](err); ok {
		refusal.Code = coded.Code
	}
	if list != nil {
		refusal.WordList = wordListOf(list, withTable)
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
func (s *Server) parse(r *http.Request, file []byte, size int) (*wordfile.List, error) {
	opts, err := readingOptions(r.URL.Query())
	if err != nil {
		return nil, err
	}
	if size > smallUpload {
		select {
		case s.parsing <- struct{}{}:
			defer func() { <-s.parsing }()
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	return wordfile.Read(bytes.NewReader(file), opts)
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
