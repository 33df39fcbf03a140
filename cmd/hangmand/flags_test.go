package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alicebob/miniredis/v2"

	"hangmand/internal/limit"
	"hangmand/internal/store/boltstore"
)

func parseServe(t *testing.T, args ...string) *serveCmd {
	t.Helper()
	var parsed cli
	dropEmptyVariables()
	if _, err := newParser(&parsed).Parse(args); err != nil {
		t.Fatal(err)
	}
	return &parsed.Serve
}

func TestTheManualListsEachFlagWithItsDefault(t *testing.T) {
	manual, err := os.ReadFile("../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `--([a-z-]+)` \\|(?: `(.*?)`)? \\|").FindAllStringSubmatch(string(manual), -1) {
		listed[row[1]] = row[2]
	}
	for _, flag := range newParser(&cli{}).Model.DefaultCmd.Flags {
		if got, ok := listed[flag.Name]; !ok || got != flag.Default {
			t.Errorf("--%s, with the default %q, is not in the manual as such", flag.Name, flag.Default)
		}
		delete(listed, flag.Name)
		if want := "HANGMAND_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); len(flag.Envs) != 1 || flag.Envs[0] != want {
			t.Errorf("--%s has the variables %v, want %s", flag.Name, flag.Envs, want)
		}
	}
	if len(listed) > 0 {
		t.Errorf("the manual lists flags that do not exist: %v", listed)
	}
}

func TestVariables(t *testing.T) {
	t.Setenv("HANGMAND_LISTEN", ":1")
	t.Setenv("HANGMAND_MAX_ROOMS", "")
	t.Setenv("HANGMAND_NO_RATE_LIMITS", "true")
	t.Setenv("HANGMAND_PUBLIC_URL", "https://Example.org:443/old/..//games")
	t.Setenv("HANGMAND_TRUSTED_PROXIES", "::ffff:10.0.0.0/104, ::1")
	got := parseServe(t, "--listen", ":2")
	if got.Listen != ":2" || got.Limits.MaxRooms != 20000 || got.Limits.gate() != (limit.Config{Connections: 50000}) ||
		got.PublicURL.url.String() != "https://example.org/games/" || fmt.Sprint(got.trustedProxies()) != "[10.0.0.0/8 ::1/128]" {
		t.Errorf("got %+v", got)
	}
}

func TestSizes(t *testing.T) {
	for typed, want := range map[string]size{"0": 0, "512": 512, "32MiB": 32 << 20, "1.5 gib": 3 << 29, "2GB": 2e9} {
		if got := parseServe(t, "--store-size", typed).Store.StoreSize; got != want {
			t.Errorf("%q was read as %d, want %d", typed, got, want)
		}
	}
}

func TestABadSettingGetsOneLineThatNamesIt(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	locked := t.TempDir()
	holder, err := boltstore.Open(locked)
	if err != nil {
		t.Fatal(err)
	}
	defer holder.Close()
	missing := filepath.Join(locked, "missing")

	for _, c := range []struct{ flag, value, says string }{
		{"--listen", taken.Addr().String(), "in use"},
		{"--listen", "8080", "[HOST]:PORT"},
		{"--listen", "", "[HOST]:PORT"},
		{"--listen", "127.0.0.1:", "[HOST]:PORT"},
		{"--admin", taken.Addr().String(), "in use"},
		{"--data", locked, "another hangmand"},
		{"--data", os.DevNull, os.DevNull},
		{"--redis", "localhost:6379", "redis://"},
		{"--redis", "redis://user:hunter2@localhost:port", "port"},
		{"--redis-file", "redis://user:hunter2@localhost", "cannot read"},
		{"--redis-password-file", missing, "need --redis"},
		{"--words", missing, "missing"},
		{"--public-url", "example.org/games", "https://"},
		{"--public-url", "https://user:hunter2@example.org", "no login"},
		{"--public-url", "https://example.org:99999", "65535"},
		{"--public-url", "https://bücher.example", "xn--"},
		{"--public-url", "https://example.org/api/", "another"},
		{"--listen-https", "127.0.0.1:0", "needs --domain"},
		{"--acme-directory", "http://127.0.0.1/dir", "https"},
		{"--embed-origins", "*", "https://moodle"},
		{"--embed-origins", "https://*.org", "https://moodle"},
		{"--embed-origins", "https://school.test/course", "no path"},
		{"--embed-origins", "https://school.test; script-src *", "no path"},
		{"--trusted-proxies", "proxy", "172.16.0.0/12"},
		{"--chat-rate", "fast", "COUNT/PERIOD"},
		{"--store-size", "2 gigs", "such as 32MiB"},
		{"--stored-per-day", "-1MB", "such as 32MiB"},
		{"--max-rooms", "-1", "0 for no limit"},
		{"--max-rooms", "many", "int"},
		{"--entry-timeout", "30", "duration"},
		{"--log-format", "xml", "json"},
		{"--port", "80", "hangmand --help"},
	} {
		args := map[string]string{"--listen": "127.0.0.1:0", "--data": t.TempDir(), c.flag: c.value}
		var line []string
		for flag, value := range args {
			line = append(line, flag+"="+value)
		}
		got := run(line).Error()
		if !strings.Contains(got, c.flag) || !strings.Contains(got, c.says) || strings.Contains(got, "\n") || strings.Contains(got, "hunter2") {
			t.Errorf("%s %s: got %q, want the flag and %q", c.flag, c.value, got, c.says)
		}
	}
}

func TestAStoreSizeThatCannotBeKeptIsRefused(t *testing.T) {
	unmeasured := "--redis=redis://" + miniredis.RunT(t).Addr() // its INFO has no memory section
	output, err := exec.CommandContext(t.Context(), "hangmand", "--listen=127.0.0.1:0", unmeasured, "--store-size=1GiB").CombinedOutput()
	if line := string(output); err == nil || strings.Count(line, "\n") != 1 || !strings.Contains(line, "--store-size cannot be kept") {
		t.Errorf("it ended with %v and said %q", err, line)
	}
}

func TestAURLInTheWrongPlaceKeepsItsSecrets(t *testing.T) {
	const url = "redis+sentinel://ana:hunter2@localhost?master=games&sentinel_password=hunter2"
	t.Setenv("HANGMAND_LISTEN", "127.0.0.1:0")
	t.Chdir(t.TempDir())
	check := func(t *testing.T, args ...string) {
		t.Helper()
		if got := run(args).Error(); strings.Contains(got, "hunter2") {
			t.Errorf("%v: got %q", args, got)
		}
	}
	check(t, url)
	for _, flag := range newParser(&cli{}).Model.DefaultCmd.Flags {
		if flag.Name == "redis" {
			continue
		}
		check(t, "--"+flag.Name+"="+url)
		t.Run(flag.Envs[0], func(t *testing.T) {
			t.Setenv(flag.Envs[0], url)
			check(t)
		})
	}
}
