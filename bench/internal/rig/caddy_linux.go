package rig

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// startCaddy puts the shipped recipe in front of the nodes, on loopback and without TLS.
func (t *Target) startCaddy(ctx context.Context, nodes []string) error {
	recipe, err := os.ReadFile(t.rig.recipe)
	if err != nil {
		return err
	}
	addr, err := freeAddress()
	if err != nil {
		return err
	}
	config := strings.NewReplacer(
		"\n{\n", "\n{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n",
		"\nexample.org {", "\nhttp://"+addr.String()+" {",
		"handle /", "handle_path /",
		"127.0.0.1:8080", strings.Join(nodes, " "),
	).Replace(string(recipe))
	file := filepath.Join(t.dir, "Caddyfile")
	if err := os.WriteFile(file, []byte(config), 0o600); err != nil {
		return err
	}
	root := addr.String() + "/games/hangman/"
	t.URLs = []string{"ws://" + root + "ws"}
	t.proxy, err = start(ctx, func() bool { return answers("http://" + root + "readyz") },
		"env", "XDG_DATA_HOME="+t.dir, "XDG_CONFIG_HOME="+t.dir, "caddy", "run", "--config", file)
	return err
}
