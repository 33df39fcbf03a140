// Package testcert makes throwaway TLS certificates for tests on loopback.
package testcert

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Certificate is a server's certificate and its key.
type Certificate struct {
	File, KeyFile string // PEM

	parsed *x509.Certificate
	key    *ecdsa.PrivateKey
}

// New writes a certificate that lasts until the test ends. It is self-signed, for
// localhost and 127.0.0.1, and so is its own authority.
func New(t testing.TB) Certificate {
	t.Helper()
	return write(t, nil, &x509.Certificate{
		Subject:               pkix.Name{CommonName: "localhost"},
		DNSNames:              []string{"localhost"},
		IPAddresses:           []net.IP{net.IPv4(127, 0, 0, 1)},
		IsCA:                  true,
		BasicConstraintsValid: true,
	})
}

// Issue writes a certificate for one DNS name or IP address, with c as its authority.
func (c Certificate) Issue(t testing.TB, host string) Certificate {
	t.Helper()
	if ip := net.ParseIP(host); ip != nil {
		return write(t, &c, &x509.Certificate{IPAddresses: []net.IP{ip}})
	}
	return write(t, &c, &x509.Certificate{DNSNames: []string{host}})
}

func write(t testing.TB, authority *Certificate, template *x509.Certificate) Certificate {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(err)
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour)
	if authority == nil {
		authority = &Certificate{parsed: template, key: key}
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, authority.parsed, key.Public(), authority.key)
	must(err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	must(err)

	dir := t.TempDir()
	c := Certificate{File: filepath.Join(dir, "cert.pem"), KeyFile: filepath.Join(dir, "key.pem"), parsed: template, key: key}
	must(os.WriteFile(c.File, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}), 0o600))
	must(os.WriteFile(c.KeyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), 0o600))
	return c
}
