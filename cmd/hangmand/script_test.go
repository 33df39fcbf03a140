package main

import (
	"flag"
	"maps"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hangmand/internal/server/servertest"
)

var update = flag.Bool("update", false, "rewrite the transcripts that the scripts compare with")

// TestMain lets a script run this test binary as hangmand.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hangmand": main})
}

func TestPlay(t *testing.T) { runScripts(t, "play") }
func TestJoin(t *testing.T) { runScripts(t, "join") }

type scriptCommand = func(ts *testscript.TestScript, negated bool, args []string)

// A stage is what one script's commands share.
type stage struct {
	t        testing.TB
	terminal terminal
	host     *servertest.Player
	proxy    *proxy
}

type stageKey struct{}

func stageOf(ts *testscript.TestScript) *stage { return ts.Value(stageKey{}).(*stage) }

func runScripts(t *testing.T, folder string) {
	commands := maps.Clone(terminalCommands)
	maps.Copy(commands, roomCommands)
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", folder),
		Cmds:                commands,
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			env.Values[stageKey{}] = &stage{t: env.T().(testing.TB)}
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("AppData", env.WorkDir)
			env.Setenv("TERM", "xterm")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}
