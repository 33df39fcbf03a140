package deploy

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/rigs/testcert"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

// subPath is where the recipes put the game.
const subPath = "/games/hangman/"

// edit replaces a text in a recipe with another.
type edit struct{ old, new string }

// recipe is a proxy's file in deploy/proxy, and the ways in which people change it.
type recipe struct {
	program, file string
	// command adapts the recipe to loopback, and returns the command that serves it from dir.
	command func(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd

	stripPath, dropUpgrade, rewriteHost edit
}

var (
	caddy = recipe{
		program: "caddy", file: "proxy/Caddyfile", command: caddyCommand,
		stripPath:   edit{"handle /", "handle_path /"},
		dropUpgrade: edit{"lb_try_duration", "header_up -Upgrade\nlb_try_duration"},
		rewriteHost: edit{"lb_try_duration", "header_up Host backend\nlb_try_duration"},
	}
	nginx = recipe{
		program: "nginx", file: "proxy/nginx.conf", command: nginxCommand,
		stripPath:   edit{"http://hangmand;", "http://hangmand/;"},
		dropUpgrade: edit{"proxy_set_header Upgrade $http_upgrade;", ""},
		rewriteHost: edit{"proxy_set_header Host $http_host;", ""},
	}
)

func caddyCommand(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd {
	text = apply(t, text, edit{"\nexample.org {", fmt.Sprintf("\n127.0.0.1:%s {\nbind 127.0.0.1\ntls %q %q", port, cert.File, cert.KeyFile)})
	file := filepath.Join(dir, "Caddyfile")
	must(t, os.WriteFile(file, []byte("{\nadmin off\nauto_https off\n}\n"+text), 0o600))
	cmd := exec.Command("caddy", "run", "--config", file, "--adapter", "caddyfile")
	cmd.Env = append(os.Environ(), "XDG_DATA_HOME="+dir, "XDG_CONFIG_HOME="+dir)
	return cmd
}

func nginxCommand(t *testing.T, text, dir, port string, cert testcert.Certificate) *exec.Cmd {
	text = apply(t, text,
		edit{"listen 443", "listen 127.0.0.1:" + port},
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

// site is a node behind a proxy, and a browser at the proxy's address.
type site struct {
	*browser
	node *proctest.Node
}

// serve runs the recipe, with edits, in front of a node that has the flags in
// the recipe's first line and then the given ones.
func (r recipe) serve(t *testing.T, edits []edit, flags ...string) site {
	t.Helper()
	need(t, r.program)
	port, cert, dir := redistest.FreePort(t), testcert.New(t), t.TempDir()
	origin := "https://127.0.0.1:" + port
	text := read(t, r.file)
	firstLine, _, _ := strings.Cut(text, "\n")
	advised := apply(t, firstLine, edit{"# hangmand --listen 127.0.0.1:8080", ""}, edit{"https://example.org", origin})
	node := startNode(t, append(strings.Fields(advised), flags...)...)

	cmd := r.command(t, apply(t, text, append(edits, edit{"127.0.0.1:8080", node.Addr})...), dir, port, cert)
	var output strings.Builder
	cmd.Stdout, cmd.Stderr = &output, &output
	redistest.DieWithParent(cmd)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("%s said:\n%s\nhangmand said:\n%s", r.program, &output, node.Log())
		}
	})
	storetest.Eventually(t, func() error {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err != nil {
			return err
		}
		return conn.Close()
	})
	return site{newBrowser(t, origin, read(t, cert.File)), node}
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
