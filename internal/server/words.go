package server

import (
	"bytes"
	"errors"
	"net/http"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/wire"
)

// maxUnpacked is the most that an uploaded archive may hold. The limits on its text and cells follow from it.
const maxUnpacked = 8 << 20

// words reads an uploaded word file and sends back what it found.
func (s *Server) words(w http.ResponseWriter, r *http.Request) {
	s.serveUpload(w, r, func(file []byte) reply {
		var list *wordfile.List
		opts, err := readingOptions(r.URL.Query())
		if err == nil {
			list, err = wordfile.Read(bytes.NewReader(file), opts)
		}
		withTable := r.URL.Query().Get("table") == "1"
		if err == nil {
			return jsonReply(http.StatusOK, wordListOf(list, withTable))
		}
		refusal := wire.RefusedWordList{Notice: wire.Notice{Code: string(wire.BadRequest), Message: err.Error()}}
		if coded, ok := errors.AsType[*wordfile.Error](err); ok {
			refusal.Code = coded.Code
		}
		if list != nil {
			refusal.WordList = wordListOf(list, withTable)
		}
		return jsonReply(http.StatusBadRequest, refusal)
	})
}
