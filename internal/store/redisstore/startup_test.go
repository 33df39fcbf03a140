package redisstore

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

// logLines receives what a logger writes.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func newLog() (*slog.Logger, logLines) {
	lines := make(logLines, 100)
	return slog.New(slog.NewTextHandler(lines, nil)), lines
}

func TestOpenWaitsForRedis(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--requirepass", secret)
	server.Kill()
	log, lines := newLog()
	config := Config{URL: "redis://:" + secret + "@" + server.Addr, Log: log}
	ctx, giveUp := context.WithCancel(t.Context())
	impatient, patient := make(chan error), make(chan error)
	go func() { impatient <- errorOf(Open(ctx, config)) }()
	go func() { patient <- errorOf(tryOpen(t, config)) }()
	for range 2 {
		if line := <-lines; !strings.Contains(line, "waiting for Redis") || !strings.Contains(line, server.Addr) || strings.Contains(line, secret) {
			t.Errorf("logged %q", line)
		}
	}
	giveUp()
	if err := <-impatient; !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
	server.Restart()
	must(t, <-patient)
}

func TestOpenFailsWhereWaitingCannotHelp(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name string
		args []string
		url  string
		want string
	}{
		{"wrong password", []string{"--requirepass", "other"}, "redis://:hunter2@ADDR", "check the user name and the password"},
		{"no password", []string{"--requirepass", secret}, "redis://ADDR", "wants a login: check the user name and the password"},
		{"no AUTH command", []string{"--rename-command", "auth", "", "--rename-command", "hello", ""}, "redis://:hunter2@ADDR", "unknown command"},
		{"no such database", nil, "redis://ADDR/99", "DB index is out of range"},
		{"not a Cluster", nil, "redis+cluster://ADDR", "cluster support disabled; for a single server"},
		{"not a Sentinel", nil, "redis+sentinel://ADDR?master=games", "unknown command 'sentinel'; for a single server"},
		{"a Cluster", []string{"--cluster-enabled", "yes", "--cluster-port", redistest.FreePort(t)}, "redis://ADDR", "redis+cluster://"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := tryOpen(t, Config{URL: strings.Replace(c.url, "ADDR", redistest.Start(t, c.args...).Addr, 1)})
			wantRefusal(t, err, c.want)
		})
	}
}

func TestOpenWarnsOfWaysToLoseRooms(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args string
		want []string
	}{
		{"--appendonly yes --maxmemory 1gb", nil},
		{"--appendonly yes --maxmemory-policy allkeys-lru", nil}, // with no limit, nothing is evicted
		{"--appendonly no", []string{"appendonly yes"}},
		{"--maxmemory 1gb --maxmemory-policy volatile-lru", []string{"appendonly yes", "noeviction"}},
		{"--appendonly yes --maxmemory 1", []string{"Redis is full"}},
	} {
		log, lines := newLog()
		open(t, Config{URL: redistest.Start(t, strings.Fields(c.args)...).URL(), Log: log}).Close()
		if len(lines) != len(c.want) {
			t.Fatalf("%s: got %d warnings, want %q", c.args, len(lines), c.want)
		}
		for _, want := range c.want {
			if line := <-lines; !strings.Contains(line, want) {
				t.Errorf("%s: logged %q, want %q", c.args, line, want)
			}
		}
	}
}

func TestUnixSocket(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--unixsocket", "s")
	s := open(t, Config{URL: "unix://" + server.Dir + "/s"})
	storetest.WantRoom(t, s, storetest.Put(t, s, storetest.First()))
}

// documentedRule returns the permissions that the manual gives hangmand's user.
func documentedRule(t *testing.T) []string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/redis.md")
	must(t, err)
	match := regexp.MustCompile(`(?m)^ACL SETUSER hangmand on >PASSWORD (.*)$`).FindSubmatch(manual)
	if match == nil {
		t.Fatal("the manual has no ACL rule")
	}
	return strings.Fields(string(match[1]))
}

// addUser makes the user on each server, and returns the Config that logs in to url as it.
func addUser(t *testing.T, url string, rule []string, servers ...*redistest.Server) Config {
	t.Helper()
	command := []any{"acl", "setuser", "hangmand", "reset", "resetchannels", "on", ">" + secret}
	for _, permission := range rule {
		command = append(command, permission)
	}
	for _, server := range servers {
		server.Do(command...)
	}
	return Config{URL: strings.Replace(url, "://", "://hangmand@", 1), PasswordFile: writeFile(t, secret+"\r\n")}
}

func TestDocumentedACLIsEnough(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	runContract(t, addUser(t, server.URL(), documentedRule(t), server), server)
	wantNoRefusals(t, server)
}

func wantNoRefusals(t *testing.T, servers ...*redistest.Server) {
	t.Helper()
	for _, server := range servers {
		if refusals := server.Do("acl", "log").([]any); len(refusals) > 0 {
			t.Errorf("Redis refused %v", refusals)
		}
	}
}

func TestEachMissingPermissionStopsTheStart(t *testing.T) {
	t.Parallel()
	server, rule := redistest.Start(t), documentedRule(t)
	for i, permission := range rule {
		t.Run(permission, func(t *testing.T) {
			_, err := tryOpen(t, addUser(t, server.URL()+"/1", slices.Concat(rule[:i], rule[i+1:]), server))
			if slices.Contains([]string{"+info", "+scan", "+memory|usage", "+bgrewriteaof"}, permission) { // no game needs these
				must(t, err)
			} else {
				wantRefusal(t, err, "gives the ACL rule")
			}
		})
	}
}
