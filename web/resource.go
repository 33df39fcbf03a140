package web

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

const (
	cacheForever = "max-age=31536000, immutable"
	revalidate   = "no-cache"
)

// resource is a response body that is compressed once, when first asked for.
type resource struct {
	contentType string
	etag        string // weak, since it stands for both encodings
	plain       []byte
	gzipped     func() []byte
}

func newResource(contentType string, body []byte) *resource {
	sum := sha256.Sum256(body)
	return &resource{
		contentType: contentType,
		etag:        fmt.Sprintf(`W/"%x"`, sum[:8]),
		plain:       body,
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

func (res *resource) serve(w http.ResponseWriter, r *http.Request, caching string) {
	header := w.Header()
	header.Set("Cache-Control", caching)
	header.Add("Vary", "Accept-Encoding")
	if caching == revalidate {
		header.Set("ETag", res.etag)
		if strings.Contains(r.Header.Get("If-None-Match"), res.etag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	body := res.plain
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
