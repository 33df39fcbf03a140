package main

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// testDomain is the one name that the authority's DNS knows. It leads to 127.0.0.1.
const testDomain = "games.test"

// authority is Pebble, the test server of Let's Encrypt, on loopback.
type authority struct {
	*httptest.Server
	roots *x509.CertPool // of the certificates that it issues
}

// startAuthority sends its challenges to these ports, in place of 80 and 443.
func startAuthority(t *testing.T, httpPort, httpsPort string) *authority {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lets SSL_CERT_FILE make the server trust Pebble")
	}
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	quiet, records := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, records, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	plain, _ := strconv.Atoi(httpPort)
	secure, _ := strconv.Atoi(httpsPort)
	validator := va.New(quiet, plain, secure, false, startDNS(t), records)
	front := wfe.New(quiet, records, validator, issuer, []string{"pebble.test"}, false, false, 1, 1)
	a := &authority{httptest.NewTLSServer(front.Handler()), x509.NewCertPool()}
	t.Cleanup(a.Close)
	a.roots.AddCert(issuer.GetRootCert(0).Cert)

	trusted := filepath.Join(t.TempDir(), "pebble.pem")
	must(t, os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.Certificate().Raw}), 0o600))
	t.Setenv("SSL_CERT_FILE", trusted)
	return a
}

func (a *authority) directory() string { return a.URL + wfe.DirectoryPath }

func startDNS(t *testing.T) (address string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		_ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
			reply := new(dns.Msg).SetReply(query)
			if q := query.Question[0]; q.Name == testDomain+"." && q.Qtype == dns.TypeA {
				reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
			}
			_ = w.WriteMsg(reply)
		}))
	}()
	return listener.Addr().String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
