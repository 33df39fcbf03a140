package redisstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func awaitInfo(t *testing.T, server *redistest.Server, lines ...string) {
	t.Helper()
	storetest.Eventually(t, func() error {
		info := fmt.Sprint(server.Do("info"))
		if i := slices.IndexFunc(lines, func(line string) bool { return !strings.Contains(info, "\n"+line+"\r") }); i >= 0 {
			return fmt.Errorf("INFO lacks %s", lines[i])
		}
		return nil
	})
}

func TestNamesLeaveRedisFiles(t *testing.T) {
	t.Parallel()
	// A rewritten file is compressed, which could hide a name from the search.
	server := redistest.Start(t, "--appendonly", "yes", "--appendfsync", "always", "--rdbcompression", "no")
	config := addUser(t, server.URL(), documentedRule(t), server)
	s := open(t, config)
	awaitInfo(t, server, "aof_rewrites:1", "aof_rewrite_in_progress:0")
	kept, deleted := storetest.PutClass(t, s, "Katharina", time.Hour), storetest.PutClass(t, s, "Desdemona", time.Hour)
	expired := storetest.PutClass(t, s, "Esmeralda", time.Hour)
	must(t, s.rewriteFiles(t.Context())) // the names are now in the snapshot that the file begins with
	awaitInfo(t, server, "aof_rewrites:2", "aof_rewrite_in_progress:0")
	must(t, s.Delete(t.Context(), deleted.Code))
	server.Do("pexpire", roomPrefix+expired.Code, 1)
	must(t, s.Close())
	storetest.Eventually(t, func() error { // with no look at the key, which would itself remove it
		if keys := fmt.Sprint(server.Do("info", "keyspace")); !strings.Contains(keys, "keys=1,") {
			return errors.New(keys)
		}
		return nil
	})
	server.Restart()
	if !storetest.OnDisk(t, server.Dir, "Desdemona") || !storetest.OnDisk(t, server.Dir, "Esmeralda") {
		t.Fatal("the names were gone before any rewrite, so this test shows nothing")
	}

	s = open(t, addUser(t, server.URL(), documentedRule(t), server))
	storetest.Eventually(t, func() error {
		if storetest.OnDisk(t, server.Dir, "Desdemona") || storetest.OnDisk(t, server.Dir, "Esmeralda") {
			return errors.New("a name is on the disk")
		}
		return nil
	})
	if !storetest.OnDisk(t, server.Dir, "Katharina") {
		t.Error("the search does not find a name that is stored")
	}
	storetest.WantRoom(t, s, kept)
}

func TestNoAppendOnlyFileIsMadeWhereThereWasNone(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	must(t, open(t, Config{URL: server.URL()}).rewriteFiles(t.Context()))
	awaitInfo(t, server, "aof_rewrites:0")
}

func TestARefusedRewriteIsLogged(t *testing.T) {
	t.Parallel()
	log, lines := newLog()
	open(t, Config{URL: redistest.Start(t, "--appendonly", "yes", "--rename-command", "bgrewriteaof", "").URL(), Log: log})
	if line := <-lines; !strings.Contains(line, "refuses BGREWRITEAOF") {
		t.Errorf("logged %q", line)
	}
}

func TestRewritesComeFourTimesADayAndSoonAfterAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
		defer cancel()
		start, asked := time.Now(), []string{}
		e := eraser{log: slog.New(slog.DiscardHandler), rewrite: func(context.Context) error {
			if asked = append(asked, time.Since(start).String()); len(asked) == 2 {
				return io.EOF
			}
			return nil
		}}
		e.repeat(ctx, e.erase(ctx))
		if want := []string{"0s", "6h0m0s", "6h1m0s", "12h1m0s", "18h1m0s"}; !slices.Equal(asked, want) {
			t.Errorf("asked at %v, want %v", asked, want)
		}
	})
}
