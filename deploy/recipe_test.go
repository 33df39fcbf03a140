package deploy

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/rigs/testcert"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

// subPath is where the recipes put the game.
const subPath = "/games/hangman/"

// logFile gets all that a proxy logs, in its folder.
const logFile = "log"

// edit replaces a text in a recipe with another.
type edit struct{ old, new string }

// recipe is a proxy's file in deploy/proxy, and the ways in which people change it.
type recipe struct {
	program, file string
	// command adapts the recipe to loopback, and returns the command that serves it from dir.
	command func(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd

	stripPath, dropUpgrade, rewriteHost edit
	giveUpAtOnce                        []edit
	node                                *regexp.Regexp // what is repeated for each further node
}

var (
	caddy = recipe{
		program: "caddy", file: "proxy/Caddyfile", command: caddyCommand,
		stripPath:    edit{"handle /", "handle_path /"},
		dropUpgrade:  edit{"lb_try_duration", "header_up -Upgrade\nlb_try_duration"},
		rewriteHost:  edit{"lb_try_duration", "header_up Host backend\nlb_try_duration"},
		giveUpAtOnce: []edit{{"lb_try_duration 10s", ""}},
		node:         regexp.MustCompile(` 127\.0\.0\.1:8080`),
	}
	nginx = recipe{
		program: "nginx", file: "proxy/nginx.conf", command: nginxCommand,
		stripPath:   edit{"http://hangmand;", "http://hangmand/;"},
		dropUpgrade: edit{"proxy_set_header Upgrade $http_upgrade;", ""},
		rewriteHost: edit{"proxy_set_header Host $http_host;", ""},
		node:        regexp.MustCompile(`server 127\.0\.0\.1:8080.*\n`),
	}
)

func caddyCommand(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd {
	text = apply(t, text, edit{"\nexample.org {", fmt.Sprintf("\n127.0.0.1:%s {\nbind 127.0.0.1\ntls %q %q", port, cert.File, cert.KeyFile)},
		edit{"\n{\n", "\n{\nadmin off\nauto_https off\n"})
	file := filepath.Join(dir, "Caddyfile")
	must(t, os.WriteFile(file, []byte(text), 0o600))
	cmd := exec.Command("caddy", "run", "--config", file, "--adapter", "caddyfile")
	cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+dir, "XDG_CONFIG_HOME="+dir)
	return cmd
}

func nginxCommand(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd {
	ipv6 := ""
	if hasIPv6() {
		ipv6 = "listen [::1]:" + port + " ssl;"
	}
	text = apply(t, text,
		edit{"listen 443", "listen 127.0.0.1:" + port},
		edit{"listen [::]:443 ssl;", ipv6},
		edit{"/var/log/nginx/access.log", filepath.Join(dir, logFile)},
		edit{"/etc/ssl/example.org/fullchain.pem", cert.File},
		edit{"/etc/ssl/example.org/privkey.pem", cert.KeyFile})
	var frame strings.Builder
	frame.WriteString("daemon off; master_process off; pid pid; error_log stderr; events {}\nhttp {\naccess_log off;\n")
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		fmt.Fprintf(&frame, "%[1]s_temp_path %[1]s;\n", kind)
	}
	must(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(frame.String()+text+"}\n"), 0o600))
	return exec.Command("nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
}

func hasIPv6() bool {
	listener, err := net.Listen("tcp", "[::1]:0")
	return err == nil && listener.Close() == nil
}

func apply(t *testing.T, text string, edits ...edit) string {
	t.Helper()
	for _, e := range edits {
		if !strings.Contains(text, e.old) {
			t.Fatalf("the recipe no longer has %q", e.old)
		}
		text = strings.ReplaceAll(text, e.old, e.new)
	}
	return text
}

// site is nodes behind a proxy, and a browser at the proxy's address.
type site struct {
	*browser
	nodes    []*proctest.Node
	proxyLog string // a path
}

// serve runs the recipe, with edits, in front of a node that has the flags in
// the recipe's first line and then the given ones.
func (r recipe) serve(t *testing.T, edits []edit, flags ...string) site {
	t.Helper()
	return r.serveNodes(t, 1, edits, flags...)
}

func (r recipe) serveNodes(t *testing.T, count int, edits []edit, flags ...string) site {
	t.Helper()
	need(t, r.program)
	port, cert, dir := redistest.FreePort(t), testcert.New(t), t.TempDir()
	origin := "https://127.0.0.1:" + port
	s := site{browser: newBrowser(t, origin, read(t, cert.File)), proxyLog: filepath.Join(dir, logFile)}
	text := read(t, r.file)
	firstLine, _, _ := strings.Cut(text, "\n")
	advised := apply(t, firstLine, edit{"# hangmand --listen 127.0.0.1:8080", ""}, edit{"https://example.org", origin})
	entry := r.node.FindString(text)
	listed := edit{old: entry}
	for range count {
		node := startNode(t, append(strings.Fields(advised), flags...)...)
		s.nodes = append(s.nodes, node)
		listed.new += apply(t, entry, edit{"127.0.0.1:8080", node.Addr})
	}

	cmd := r.command(t, apply(t, strings.TrimPrefix(text, firstLine), append(edits, listed)...), dir, port, cert)
	output, err := os.OpenFile(s.proxyLog, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	must(t, err)
	defer output.Close()
	cmd.Stdout, cmd.Stderr = output, output
	redistest.DieWithParent(cmd)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("%s said:\n%s\nhangmand said:\n%s", r.program, read(t, s.proxyLog), s.nodes[0].Log())
		}
	})
	storetest.Eventually(t, func() error {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err != nil {
			return err
		}
		return conn.Close()
	})
	return s
}

func forEachRecipe(t *testing.T, test func(*testing.T, recipe)) {
	t.Parallel()
	for _, r := range []recipe{caddy, nginx} {
		t.Run(r.program, func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}
