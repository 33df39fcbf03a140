package main

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/net/idna"

	"hangmand/internal/server/certs"
)

// domainName is in lower case and ASCII.
type domainName string

// The last label has a letter first, which rules out an IP address.
var dottedName = regexp.MustCompile(`^([a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{1,62}$`)

func (d *domainName) UnmarshalText(text []byte) error {
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(string(text), "."))
	if err != nil || !dottedName.MatchString(name) {
		return errors.New("give a public name alone, such as games.example.org, with no https://, port or path")
	}
	*d = domainName(name)
	return nil
}

// settleDomain checks the flags that go with --domain, and takes the public URL from it.
func (c *serveCmd) settleDomain() error {
	if directory, err := url.Parse(c.ACMEDirectory); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return errors.New("--acme-directory takes an https address")
	}
	switch {
	case c.Domain == "" && c.ListenHTTPS != defaultListenHTTPS:
		return errors.New("--listen-https needs --domain")
	case c.Domain == "":
		return nil
	case c.PublicURL.url != nil:
		return errors.New("give --domain to serve HTTPS here, or --public-url behind a proxy or a tunnel, not both")
	}
	c.PublicURL.url = &url.URL{Scheme: "https", Host: string(c.Domain), Path: "/"}
	return nil
}

// listenHTTPS returns the listener for --domain, and what keeps its certificate.
func (c *serveCmd) listenHTTPS(log *slog.Logger) (net.Listener, *certs.Keeper, error) {
	data, err := c.Store.folder()
	if err != nil {
		return nil, nil, err
	}
	listener, err := listen("--listen-https", c.ListenHTTPS)
	if err != nil {
		return nil, nil, err
	}
	// Each authority has a folder, so that a trial's certificate is never served for the real one.
	directory, _ := url.Parse(c.ACMEDirectory) // settleDomain has checked it
	keeper := certs.New(certs.Config{
		Domain: string(c.Domain), Folder: filepath.Join(data, "certificates", directory.Hostname()), Directory: c.ACMEDirectory, Log: log,
	})
	return tls.NewListener(listener, keeper.TLSConfig()), keeper, nil
}

// onlyHTTPS redirects plain requests, but for health checks, which come by address and not by name.
func onlyHTTPS(domain domainName, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.TLS != nil || r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
			next.ServeHTTP(w, r)
			return
		}
		target := url.URL{Scheme: "https", Host: string(domain), Path: r.URL.Path, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
	})
}
