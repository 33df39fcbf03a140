package redisstore

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
)

const warnUnverified = "skip_verify is set, so whoever can intercept the link to Redis can read its password and the rooms: " +
	"give the server's certificate to --redis-ca-file instead"

// tlsConfigFor takes the address of a server that the URL, a Sentinel or a Cluster has named.
func (t *target) tlsConfigFor(address string) *tls.Config {
	var names []string
	for _, known := range append([]string{address}, t.addresses...) {
		host, _, _ := net.SplitHostPort(known) // a malformed address fails the dial
		names = append(names, host)
	}
	config := t.tls.Clone()
	// A hosted Redis may choose its certificate by the name that we send, and TLS sends no IP address.
	if i := slices.IndexFunc(names, func(name string) bool { return errorOf(netip.ParseAddr(name)) != nil }); i >= 0 {
		config.ServerName = names[i]
	}
	if !config.InsecureSkipVerify {
		config.InsecureSkipVerify = true // crypto/tls can check only one name, so verify takes its place
		config.VerifyConnection = func(state tls.ConnectionState) error {
			if err := t.verify(state.PeerCertificates, names); err != nil {
				return &tls.CertificateVerificationError{UnverifiedCertificates: state.PeerCertificates, Err: err}
			}
			return nil
		}
	}
	return config
}

// verify accepts a trusted certificate for any of the names. A hosted Cluster
// often announces IP addresses, under one certificate for the name in its URL.
func (t *target) verify(presented []*x509.Certificate, names []string) error {
	leaf, options := presented[0], x509.VerifyOptions{Roots: t.tls.RootCAs, Intermediates: x509.NewCertPool()}
	for _, certificate := range presented[1:] {
		options.Intermediates.AddCert(certificate)
	}
	chains, err := leaf.Verify(options)
	if err != nil {
		return err
	}
	if t.tls.RootCAs != nil && len(chains[0]) == 1 {
		return nil // the CA file holds this very certificate, so its names do not matter
	}
	for _, name := range names {
		if err = leaf.VerifyHostname(name); err == nil {
			break
		}
	}
	return err
}

// adviseOnTLS returns what to do about a failed handshake, or "" for any other error.
func adviseOnTLS(err error) string {
	const lastResort = ", or add ?skip_verify=true to the URL to check nothing"
	_, wrongName := errors.AsType[x509.HostnameError](err)
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	switch {
	case wrongName:
		return "; put a name that the certificate has in the URL, give a CA file that holds the server's own certificate" + lastResort
	case isInvalid && invalid.Reason == x509.Expired:
		return "; renew the server's certificate, or set this machine's clock"
	case untrusted:
		return "; give a CA file (--redis-ca-file) with the provider's authority or the server's own certificate" + lastResort
	case notTLS:
		return "; this port does not speak TLS, so start the URL with redis, not rediss"
	case strings.Contains(err.Error(), "tls: certificate required"):
		return "; hangmand has no client certificate, so set tls-auth-clients no on the server"
	}
	return ""
}
