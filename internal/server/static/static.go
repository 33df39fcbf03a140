// Package static serves HTTP bodies that never change, gzipped for clients that accept it.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// Values of Cache-Control.
const (
	CacheForever = "max-age=31536000, immutable"
	Revalidate   = "no-cache"
)

// Resource is a response body that is compressed once, when first asked for.
type Resource struct {
	contentType string
	ETag        string // weak, since it stands for both encodings
	Plain       []byte
	gzipped     func() []byte
}

// New keeps body, which must not change afterwards.
func New(contentType string, body []byte) *Resource {
	sum := sha256.Sum256(body)
	return &Resource{
		contentType: contentType,
		ETag:        fmt.Sprintf(`W/"%x"`, sum[:8]),
		Plain:       body,
		gzipped:     sync.OnceValue(func() []byte { return compress(body) }),
	}
}

// compress uses gzip, the only encoding that browsers accept over plain http.
func compress(body []byte) []byte {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = writer.Write(body)                                       // a Buffer takes every write
	_ = writer.Close()
	return packed.Bytes()
}

// Serve answers a request, with caching as its Cache-Control.
func (res *Resource) Serve(w http.ResponseWriter, r *http.Request, caching string) {
	header := w.Header()
	header.Set("Cache-Control", caching)
	header.Add("Vary", "Accept-Encoding")
	if caching == Revalidate {
		header.Set("ETag", res.ETag)
		if strings.Contains(r.Header.Get("If-None-Match"), res.ETag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	body := res.Plain
	if acceptsGzip(r) && len(res.gzipped()) < len(body) {
		body = res.gzipped()
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", res.contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // a visitor who has gone needs no answer
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
