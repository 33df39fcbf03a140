// Package certs obtains the certificate of one domain from an ACME authority, and renews it.
package certs

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

const (
	requestTimeout = 30 * time.Second
	mostRetries    = 5
)

// Config is what a Keeper needs.
type Config struct {
	Domain    string // in lower case and ASCII
	Folder    string // for the certificate and the account's key
	Directory string // the authority's URL
	Log       *slog.Logger
}

// Keeper holds the certificate. Once it has one, it renews it in the background.
type Keeper struct {
	domain  string
	manager *autocert.Manager
	witness *witness
}

// New returns a Keeper that agrees to the authority's terms. It asks for nothing yet.
func New(cfg Config) *Keeper {
	seen := &witness{log: cfg.Log.With("domain", cfg.Domain)}
	only := autocert.HostWhitelist(cfg.Domain)
	return &Keeper{domain: cfg.Domain, witness: seen, manager: &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  autocert.DirCache(cfg.Folder),
		HostPolicy: func(ctx context.Context, host string) error {
			return only(ctx, (&url.URL{Host: host}).Hostname()) // a challenge over HTTP may name a port
		},
		Client: &acme.Client{
			DirectoryURL: cfg.Directory,
			HTTPClient:   &http.Client{Transport: seen, Timeout: requestTimeout},
			RetryBackoff: pauseBeforeRetry,
		},
	}}
}

// pauseBeforeRetry gives up at once on a rate limit, which the library would wait out in silence.
func pauseBeforeRetry(attempt int, _ *http.Request, answer *http.Response) time.Duration {
	if attempt > mostRetries || answer.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(attempt) * time.Second
}

// TLSConfig serves the certificate, and answers challenges on port 443. It leaves out
// HTTP/2, whose many requests on one connection would get round the caps on connections.
func (k *Keeper) TLSConfig() *tls.Config {
	return &tls.Config{GetCertificate: k.manager.GetCertificate, NextProtos: []string{"http/1.1", acme.ALPNProto}}
}

// AnswerChallenges answers those on port 80, and passes any other request on.
func (k *Keeper) AnswerChallenges(next http.Handler) http.Handler { return k.manager.HTTPHandler(next) }

// Obtain returns once there is a certificate, from the folder or else from the
// authority. Both ports must be served by then.
func (k *Keeper) Obtain(ctx context.Context) error {
	done := make(chan error, 1)
	go func() { // the library takes no context here
		// Without this suite it would get an RSA certificate, and another for the first browser.
		_, err := k.manager.GetCertificate(&tls.ClientHelloInfo{
			ServerName: k.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
		})
		done <- err
	}()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-done:
		if err != nil {
			return k.explain(err)
		}
		k.witness.warnFromNowOn()
		return nil
	}
}

func (k *Keeper) explain(err error) error {
	if verdict := k.witness.failedChallenge(); verdict != "" {
		return fmt.Errorf("%s does not lead to this machine: point its A and AAAA records here, "+
			"and let ports 80 and 443 through; the certificate authority says: %s", k.domain, verdict)
	}
	return fmt.Errorf("got no certificate for %s: %s", k.domain, oneLine(err.Error()))
}
