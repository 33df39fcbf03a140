package main

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"
)

// patience only turns a hang into a failure; no passing script waits this long.
const patience = time.Minute

var secondsLeft = regexp.MustCompile(`Time left: \d+`)

// terminalCommands let a script sit at a running hangmand. Texts take Go's escapes.
//
//	launch [-tty] ARG...  run hangmand, on pipes or on a pseudo-terminal
//	press TEXT            type it
//	enter TEXT            type it, and Enter
//	await TEXT            wait for it, in the output after what was last awaited
//	interrupt             send SIGINT
//	finish                wait for the exit; all the output becomes stdout
var terminalCommands = map[string]scriptCommand{
	"launch":    launch,
	"press":     func(ts *testscript.TestScript, _ bool, args []string) { press(ts, unescape(ts, args[0])) },
	"enter":     func(ts *testscript.TestScript, _ bool, args []string) { press(ts, unescape(ts, args[0])+"\n") },
	"await":     await,
	"interrupt": interrupt,
	"finish":    finish,
}

type terminal struct {
	process *exec.Cmd
	keys    io.Writer
	chunks  chan string // closed at the end of the output
	output  string
	awaited int // how much of the output has been
}

func terminalOf(ts *testscript.TestScript) *terminal { return &stageOf(ts).terminal }

func launch(ts *testscript.TestScript, _ bool, args []string) {
	onTTY := args[0] == "-tty"
	if onTTY {
		args = args[1:]
	}
	process := exec.Command("hangmand", args...) // testscript.Main has put it on the PATH
	process.Dir = ts.MkAbs(".")
	for _, name := range []string{"HOME", "AppData", "TERM", "NO_COLOR", "SSL_CERT_FILE", "GOCOVERDIR", "GORACE", "SYSTEMROOT"} {
		process.Env = append(process.Env, name+"="+ts.Getenv(name))
	}
	keys, screen := startProcess(ts, process, onTTY)
	chunks := make(chan string)
	go func() {
		defer close(chunks)
		for buffer := make([]byte, 4096); ; {
			n, err := screen.Read(buffer)
			if err != nil {
				return
			}
			chunks <- string(buffer[:n])
		}
	}()
	ts.Defer(func() {
		_ = process.Process.Kill() // these two fail after a finish
		_ = process.Wait()
		for open := true; open; {
			_, open = <-chunks // drained, so that the reader ends
		}
		screen.Close()
	})
	*terminalOf(ts) = terminal{process: process, keys: keys, chunks: chunks}
}

func startProcess(ts *testscript.TestScript, process *exec.Cmd, onTTY bool) (keys io.Writer, screen io.ReadCloser) {
	if onTTY {
		tty, err := pty.StartWithSize(process, &pty.Winsize{Cols: 80, Rows: 24})
		ts.Check(err)
		return tty, tty
	}
	keys, err := process.StdinPipe()
	ts.Check(err)
	screen, err = process.StdoutPipe()
	ts.Check(err)
	process.Stderr = process.Stdout
	ts.Check(process.Start())
	return keys, screen
}

func press(ts *testscript.TestScript, text string) {
	_, err := io.WriteString(terminalOf(ts).keys, text)
	ts.Check(err)
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	t, text := terminalOf(ts), unescape(ts, args[0])
	for !strings.Contains(t.output[t.awaited:], text) {
		if !t.readMore(ts) {
			ts.Fatalf("the output ended without %q:\n%s", text, t.output)
		}
	}
	t.awaited += strings.Index(t.output[t.awaited:], text) + len(text)
}

func interrupt(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(terminalOf(ts).process.Process.Signal(os.Interrupt))
}

// finish puts the names LINK and CODE for a room's, which differ in every run, and
// N for the seconds on a clock, which depend on the machine's load.
func finish(ts *testscript.TestScript, wantFailure bool, _ []string) {
	t := terminalOf(ts)
	for t.readMore(ts) {
	}
	output := secondsLeft.ReplaceAllString(t.output, "Time left: N")
	for _, name := range []string{"LINK", "CODE"} {
		if value := ts.Getenv(name); value != "" {
			output = strings.ReplaceAll(output, value, name)
		}
	}
	_, _ = io.WriteString(ts.Stdout(), output)
	if err := t.process.Wait(); (err != nil) != wantFailure {
		ts.Fatalf("hangmand ended with %v", t.process.ProcessState)
	}
}

func (t *terminal) readMore(ts *testscript.TestScript) (open bool) {
	select {
	case chunk, open := <-t.chunks:
		t.output += chunk
		return open
	case <-time.After(patience):
		ts.Fatalf("nothing more came after %q", t.output)
		return false
	}
}

func unescape(ts *testscript.TestScript, text string) string {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
	ts.Check(err)
	return text
}
