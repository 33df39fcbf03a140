package certs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
)

// maxAnswer is far more than a chain of certificates takes.
const maxAnswer = 1 << 20

// witness reads the authority's answers as they pass. autocert drops the reason
// why a challenge failed, and says nothing at all when a renewal does.
type witness struct {
	log *slog.Logger

	mu       sync.Mutex
	verdict  string // why the latest challenge failed; empty if it did not
	renewing bool
}

// answer has the fields of an error, an order or an authorization (RFC 8555) that tell how it went.
type answer struct {
	Type, Detail string
	Challenges   []struct {
		Status string
		Error  struct{ Detail string }
	}
}

func (w *witness) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		w.warn(err.Error())
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		w.warn(err.Error())
		return nil, err
	}
	w.read(response, body)
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

func (w *witness) read(response *http.Response, body []byte) {
	if strings.HasPrefix(response.Header.Get("Content-Type"), "application/pem-certificate-chain") {
		w.log.Info("got a new certificate")
		return
	}
	var said answer
	_ = json.Unmarshal(body, &said) // some answers have no body
	// A bad nonce is routine: the library sends the request again.
	if response.StatusCode >= http.StatusBadRequest && !strings.HasSuffix(said.Type, ":badNonce") {
		w.warn(cmp.Or(said.Detail, response.Status))
	}
	for _, challenge := range said.Challenges {
		switch challenge.Status {
		case "invalid":
			w.setVerdict(oneLine(challenge.Error.Detail))
			w.warn(challenge.Error.Detail)
		case "valid":
			w.setVerdict("")
		}
	}
}

func (w *witness) setVerdict(verdict string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.verdict = verdict
}

func (w *witness) failedChallenge() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.verdict
}

// warnFromNowOn is for when the start is over, and no caller is left to take an error.
func (w *witness) warnFromNowOn() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.renewing = true
}

func (w *witness) warn(cause string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.renewing {
		w.log.Warn("a try to renew the certificate failed; there will be more", "cause", oneLine(cause))
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
