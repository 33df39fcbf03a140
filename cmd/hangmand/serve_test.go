package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alicebob/miniredis/v2"

	"hangmand/internal/client"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

// serverProcess is the real command, which TestMain has put on the PATH.
type serverProcess struct {
	*exec.Cmd
	t     *testing.T
	lines *bufio.Scanner
}

func startServer(t *testing.T, args ...string) *serverProcess {
	t.Helper()
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	cmd := exec.CommandContext(t.Context(), "hangmand", args...)
	cmd.Stdout, cmd.Stderr = input, input
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Wait() // the test's end has killed it
		output.Close()
	})
	return &serverProcess{cmd, t, bufio.NewScanner(output)}
}

// await returns what follows text on the next line that has it.
func (p *serverProcess) await(text string) string {
	p.t.Helper()
	var seen []string
	for p.lines.Scan() {
		if _, rest, found := strings.Cut(p.lines.Text(), text); found {
			return strings.TrimSpace(rest)
		}
		seen = append(seen, p.lines.Text())
	}
	p.t.Fatalf("hangmand ended without saying %q:\n%s", text, strings.Join(seen, "\n"))
	return ""
}

func exchange(t *testing.T, link string, commands ...wire.Command) (conn *client.Conn, welcome wire.Message) {
	t.Helper()
	conn, err := client.Dial(t.Context(), "ws"+strings.TrimPrefix(link, "http")+"ws", nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	for i, cmd := range commands {
		cmd.ID = int64(i + 1)
		reply, err := wire.Message{}, conn.Send(t.Context(), cmd)
		for err == nil && reply.ID != cmd.ID {
			reply, err = conn.Read(t.Context())
		}
		if err != nil || reply.Type == wire.TypeError {
			t.Fatalf("%s: %v %s", cmd.Type, err, reply.Message)
		}
		if i == 0 {
			welcome = reply
		}
	}
	return conn, welcome
}

func TestARoomSurvivesKillAndTheServerStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no SIGTERM")
	}
	for store, flag := range map[string]string{
		"the embedded store": "--data=" + t.TempDir(),
		"Redis":              "--redis=redis://" + miniredis.RunT(t).Addr(),
	} {
		t.Run(store, func(t *testing.T) {
			first := startServer(t, "--listen=127.0.0.1:0", flag)
			first.await("kept in " + store)
			_, ana := exchange(t, first.await("On this machine:"),
				wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"words": []wire.Entry{{Word: "kiwi"}}}},
				wire.Command{Type: wire.Start},
				wire.Command{Type: wire.Guess, Letter: "i"})
			if err := first.Process.Kill(); err != nil || first.Wait() == nil {
				t.Fatal("it was not killed: ", err)
			}

			second := startServer(t, "serve", "--listen=127.0.0.1:0", flag)
			conn, back := exchange(t, second.await("On this machine:"), wire.Command{Type: wire.Resume, Room: ana.Room.Code, Token: ana.Token})
			if mask := strings.Join(back.Room.Round.Mask, ""); mask != "_I_I" || back.LastID != 3 {
				t.Errorf("the board is %s, with lastId %d", mask, back.LastID)
			}
			if err := second.Process.Signal(syscall.SIGTERM); err != nil {
				t.Fatal(err)
			}
			if _, err := conn.Read(t.Context()); client.CloseCode(err) != wire.CloseRestarting {
				t.Errorf("the socket ended with %v", err)
			}
			if err := second.Wait(); err != nil {
				t.Errorf("the server ended with %v", err)
			}
		})
	}
}

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

func TestARedisThatIsNotUpYetIsWaitedFor(t *testing.T) {
	redisAddr, address := "127.0.0.1:"+redistest.FreePort(t), "127.0.0.1:"+redistest.FreePort(t)
	admin := "127.0.0.1:" + redistest.FreePort(t)
	node := startServer(t, "--listen", address, "--admin", admin, "--redis", "redis://"+redisAddr, "--log-format", "json")
	health := func() error { return (&healthCmd{listenFlags{Listen: address}}).Run(context.Background()) }
	node.await("waiting for Redis")
	if alive, _ := get(t, "http://"+address+"/healthz"); alive != http.StatusOK || health() == nil {
		t.Errorf("while it waits, healthz is %d and health says %v", alive, health())
	}
	if _, scraped := get(t, "http://"+admin+"/metrics"); !strings.Contains(scraped, "hangmand_store_up 0\n") {
		t.Errorf("while it waits, the metrics are %s", scraped)
	}

	redis := miniredis.NewMiniRedis()
	if err := redis.StartAddr(redisAddr); err != nil {
		t.Fatal(err)
	}
	defer redis.Close()
	var record struct{ Store, Local string }
	err := json.Unmarshal([]byte("{"+node.await(`"msg":"ready",`)), &record)
	if err != nil || !strings.Contains(record.Store, redisAddr) || record.Local != "http://"+address+"/" || health() != nil {
		t.Errorf("it announced %+v (%v), and health says %v", record, err, health())
	}
}

func TestTheOperatorsWordsAreOffered(t *testing.T) {
	file := filepath.Join(t.TempDir(), "fruit.txt")
	if err := os.WriteFile(file, []byte("kiwi\n123\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	node := startServer(t, "--listen=127.0.0.1:0", "--data", t.TempDir(), "--words", file)
	node.await("reading --words")
	link := node.await("On this machine:")
	if _, packs := get(t, link+"api/packs"); !strings.Contains(packs, `"id":"file-fruit`) {
		t.Errorf("the packs are %s", packs)
	}
}

func TestAMistypedVariableIsNamedWithoutItsValue(t *testing.T) {
	t.Setenv("HANGMAND_REDIS_URL", "redis://:hunter2@localhost")
	t.Setenv("HANGMAND_LISTEN", "127.0.0.1:0")
	got := startServer(t, "--data", t.TempDir()).await("name no setting")
	if !strings.Contains(got, "HANGMAND_REDIS_URL") || strings.Contains(got, "HANGMAND_LISTEN") || strings.Contains(got, "hunter2") {
		t.Errorf("got %s", got)
	}
}

func TestAStopDoesNotWaitOutASilentStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), time.Hour)
		defer stop()
		start := time.Now()
		err := stopInTime(ctx, slog.New(slog.DiscardHandler), func() error {
			<-t.Context().Done()
			return nil
		})
		if late := time.Since(start) - time.Hour; err != nil || late <= drainTimeout || late >= 10*time.Second {
			t.Errorf("it returned %v, %v after the signal", err, late)
		}
	})
}

func TestLinks(t *testing.T) {
	if got := linksTo(&net.TCPAddr{IP: net.IPv6loopback, Port: 80}); got != (links{local: "http://[::1]:80/"}) {
		t.Errorf("on one address: %+v", got)
	}
	got := linksTo(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080})
	if got.local != "http://localhost:8080/" || (got.lan == "") != (lanAddress() == nil) || strings.Contains(got.lan, "127.") {
		t.Errorf("on all addresses: %+v", got)
	}
}
