package redisstore

import (
	"strings"
	"testing"

	"hangmand/internal/rigs/testcert"
	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func tlsArgs(cert testcert.Certificate, port string) []string {
	return []string{
		"--tls-port", port, "--tls-auth-clients", "no",
		"--tls-cert-file", cert.File, "--tls-key-file", cert.KeyFile, "--tls-ca-cert-file", cert.File,
	}
}

func TestTLS(t *testing.T) {
	t.Parallel()
	cert, port := testcert.New(t), redistest.FreePort(t)
	server := redistest.Start(t, tlsArgs(cert, port)...)
	url := "rediss://127.0.0.1:" + port
	for _, untrusting := range []Config{{URL: url}, {URL: url, CAFile: testcert.New(t).File}} {
		_, err := tryOpen(t, untrusting)
		wantRefusal(t, err, "give a CA file")
	}
	runContract(t, Config{URL: url, CAFile: cert.File}, server)
}

func TestCertificateForAnotherName(t *testing.T) {
	t.Parallel()
	authority, port := testcert.New(t), redistest.FreePort(t)
	cert := authority.Issue(t, "redis.invalid")
	server, url := redistest.Start(t, tlsArgs(cert, port)...), "valkeys://127.0.0.1:"+port
	_, err := tryOpen(t, Config{URL: url, CAFile: authority.File})
	wantRefusal(t, err, "put a name that the certificate has in the URL")

	// Both other ways out that the error names must work.
	open(t, Config{URL: url, CAFile: cert.File})
	log, lines := newLog()
	open(t, Config{URL: url + "?skip_verify=true", Log: log})
	if line := <-lines; !strings.Contains(line, "WARN") || !strings.Contains(line, "skip_verify") {
		t.Errorf("logged %q", line)
	}

	server.Do("config", "set", "tls-auth-clients", "yes")
	_, err = tryOpen(t, Config{URL: url, CAFile: cert.File})
	wantRefusal(t, err, "set tls-auth-clients no")
}

func TestEitherTheAnnouncedNameOrTheURLsWillDo(t *testing.T) {
	t.Parallel()
	authority := testcert.New(t)
	for _, name := range []string{"localhost", "127.0.0.1"} {
		port := redistest.FreePort(t)
		redistest.Start(t, tlsArgs(authority.Issue(t, name), port)...)
		cluster, err := Config{URL: "rediss+cluster://localhost:" + port, CAFile: authority.File}.target()
		must(t, err)
		conn, err := cluster.dial(t.Context(), "tcp", "127.0.0.1:"+port)
		must(t, err)
		must(t, conn.Close())
	}
}

// Redis's timeout setting closes an idle connection just as CLIENT KILL does.
func TestClosedIdleConnectionsAreNotUsed(t *testing.T) {
	t.Parallel()
	cert, port := testcert.New(t), redistest.FreePort(t)
	server := redistest.Start(t, tlsArgs(cert, port)...)
	s := open(t, Config{URL: "rediss://127.0.0.1:" + port, CAFile: cert.File})
	for _, call := range []func() error{
		func() error { return errorOf(s.Busiest(t.Context(), store.AnyGroup, 1)) },
		func() error { return s.Create(t.Context(), storetest.First()) },
		func() error { return errorOf(s.Space(t.Context())) },
	} {
		must(t, call())
		server.Do("client", "kill", "type", "normal")
		must(t, call())
	}
}
