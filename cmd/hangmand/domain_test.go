package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
	"hangmand/internal/wire"
)

// site is the ports and the data folder of a server with --domain.
type site struct{ httpPort, httpsPort, data string }

func newSite(t *testing.T) site {
	return site{redistest.FreePort(t), redistest.FreePort(t), t.TempDir()}
}

func (s site) flags(domain, directory string) []string {
	return []string{
		"serve", "--domain", domain, "--acme-directory", directory, "--data", s.data,
		"--listen", "127.0.0.1:" + s.httpPort, "--listen-https", "127.0.0.1:" + s.httpsPort,
	}
}

// browser takes every name for the site's, trusts only the authority, and follows no redirect.
func (s site) browser(a *authority) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig:   &tls.Config{RootCAs: a.roots},
			DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
				port := s.httpPort
				if strings.HasSuffix(address, ":443") {
					port = s.httpsPort
				}
				return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
			},
		},
	}
}

func fetch(browser *http.Client, link string) (http.Header, string, error) {
	response, err := browser.Get(link)
	if err != nil {
		return nil, "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return response.Header, string(body), err
}

func TestOneFlagServesHTTPS(t *testing.T) {
	s := newSite(t)
	pebble := startAuthority(t, s.httpPort, s.httpsPort)
	browser, flags := s.browser(pebble), s.flags("Games.Test", pebble.directory())
	first := startServer(t, flags...)
	if link := first.await("For players:"); link != "https://games.test/" {
		t.Errorf("it announced %s", link)
	}
	pebble.Close() // no visitor waits for the authority, and a restart does not need it

	if _, info, err := fetch(browser, "https://games.test/api/info"); !strings.Contains(info, `"inviteBase":"https://games.test/"`) {
		t.Errorf("the info is %q, %v", info, err)
	}
	if header, _, err := fetch(browser, "http://other.test/r/KQ7MX9D2?screen"); header.Get("Location") != "https://games.test/r/KQ7MX9D2?screen" {
		t.Errorf("plain HTTP answered %v, %v", header, err)
	}
	if _, _, err := fetch(browser, "https://other.test/"); err == nil {
		t.Error("another name was served")
	}
	must(t, (&healthCmd{listenFlags{Listen: "127.0.0.1:" + s.httpPort}}).Run(t.Context()))
	conn, err := client.Dial(t.Context(), "wss://games.test/ws", browser)
	must(t, err)
	defer conn.Close()
	must(t, conn.Send(t.Context(), wire.Command{Type: wire.Create, ID: 1, Name: "Ana"}))
	if welcome, err := conn.Read(t.Context()); err != nil || welcome.Token == "" {
		t.Fatalf("got %+v, %v", welcome, err)
	}

	must(t, first.Process.Signal(syscall.SIGTERM))
	if _, err := conn.Read(t.Context()); client.CloseCode(err) != wire.CloseRestarting {
		t.Errorf("the socket ended with %v", err)
	}
	for first.lines.Scan() {
		if strings.Contains(first.lines.Text(), "handshake") {
			t.Errorf("a stranger's handshake was logged: %s", first.lines.Text())
		}
	}
	must(t, first.Wait())
	startServer(t, flags...).await("For players:")
	_, _, err = fetch(browser, "https://games.test/")
	must(t, err)
}

// storeAgingCertificate leaves a certificate with one of its 90 days to go.
func (s site) storeAgingCertificate(t *testing.T) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{testDomain}, NotBefore: time.Now().AddDate(0, 0, -89), NotAfter: time.Now().AddDate(0, 0, 1)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalECPrivateKey(key)
	must(t, err)
	folder := filepath.Join(s.data, "certificates", "127.0.0.1")
	must(t, os.MkdirAll(folder, 0o700))
	must(t, os.WriteFile(filepath.Join(folder, testDomain), slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: private}),
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
	), 0o600))
}

func TestAnAgingCertificateIsRenewedThoughOnlyPort80GetsThrough(t *testing.T) {
	s := newSite(t)
	pebble := startAuthority(t, s.httpPort, strangersPort(t))
	s.storeAgingCertificate(t)
	node := startServer(t, s.flags(testDomain, pebble.directory())...)
	node.await("a try to renew the certificate failed")
	node.await("got a new certificate")
	storetest.Eventually(t, func() error {
		_, _, err := fetch(s.browser(pebble), "https://games.test/")
		return err
	})
}

// strangersPort is another machine's, which knows nothing of challenges.
func strangersPort(t *testing.T) string {
	other := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(other.Close)
	_, port, _ := net.SplitHostPort(other.Listener.Addr().String())
	return port
}

func TestADomainThatCannotBeServedGetsOneLine(t *testing.T) {
	elsewhere := strangersPort(t)
	pebble := startAuthority(t, elsewhere, elsewhere)
	limiting := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		http.Error(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many\ntries"}`, http.StatusTooManyRequests)
	}))
	t.Cleanup(limiting.Close)

	for name, c := range map[string]struct {
		domain     string
		more, says []string
	}{
		"a link":                 {"https://games.test/", nil, []string{"--domain", "name alone"}},
		"a name with no dot":     {"localhost", nil, []string{"--domain", "name alone"}},
		"an IP address":          {"127.0.0.1", nil, []string{"--domain", "name alone"}},
		"a name with no address": {"typo.test", nil, []string{"typo.test does not lead to this machine", "resolve"}},
		"another machine's name": {testDomain, nil, []string{"games.test does not lead to this machine", "404"}},
		"a port that is taken":   {testDomain, []string{"--listen-https", "127.0.0.1:" + elsewhere}, []string{"--listen-https", "in use"}},
		"a rate limit":           {testDomain, []string{"--acme-directory", limiting.URL}, []string{"got no certificate", "too many tries"}},
		"a proxy's address too":  {testDomain, []string{"--public-url", "https://games.test/"}, []string{"not both"}},
	} {
		t.Run(name, func(t *testing.T) {
			output, err := exec.CommandContext(t.Context(), "hangmand", append(newSite(t).flags(c.domain, pebble.directory()), c.more...)...).CombinedOutput()
			line := string(output)
			if err == nil || strings.Count(line, "\n") != 1 || slices.ContainsFunc(c.says, func(part string) bool { return !strings.Contains(line, part) }) {
				t.Errorf("it ended with %v and said %q, want one line with %q", err, line, c.says)
			}
		})
	}
}

func TestADomainMovesOnlyTheDefaultOfListen(t *testing.T) {
	for want, args := range map[string][]string{
		":80":   {"--domain", testDomain},
		":8080": {"serve", "--domain", testDomain, "--listen", ":8080"},
	} {
		if got := parseServe(t, args...); got.Listen != want || got.ListenHTTPS != defaultListenHTTPS {
			t.Errorf("%v gave %s and %s", args, got.Listen, got.ListenHTTPS)
		}
	}
	t.Setenv("HANGMAND_DOMAIN", "bücher.test")
	t.Setenv("HANGMAND_LISTEN", ":8080")
	if got := parseServe(t); got.Listen != ":8080" || got.Domain != "xn--bcher-kva.test" {
		t.Errorf("the variables gave %+v", got.listenFlags)
	}
}
