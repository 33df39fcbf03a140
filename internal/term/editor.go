package term

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	xterm "golang.org/x/term"
)

const (
	typeAhead = 64 // how many lines may wait while a command is unanswered
	eraseRow  = "\r\x1b[K"
)

// An editor keeps a half-typed line below the output, so that news from a room
// never lands in the middle of it.
type editor struct {
	terminal *xterm.Terminal
	in, out  *os.File
	before   *xterm.State
}

// editorHooks are called on the goroutine that reads the input.
type editorHooks struct {
	quit  func()       // for Ctrl-C and Ctrl-D, since a raw terminal sends no signal
	draft func(string) // hears the line as it is typed
	room  func() view  // returns what is on show
}

// newEditingConsole is newConsole for output that comes while the player types.
// The caller must call restore.
func newEditingConsole(ctx context.Context, in io.Reader, out io.Writer, hooks editorHooks) (c *console, restore func()) {
	plain := func() (*console, func()) {
		c := newConsole(ctx, in, out)
		c.inputs = tieWhileOffline(ctx, c.inputs, hooks.room)
		return c, func() {}
	}
	if !isTerminal(in) || !obeysEscapes(out) {
		return plain()
	}
	e := &editor{in: in.(*os.File), out: out.(*os.File)}
	var err error
	if e.before, err = xterm.MakeRaw(int(e.in.Fd())); err != nil {
		return plain()
	}
	e.terminal = xterm.NewTerminal(struct {
		io.Reader
		io.Writer
	}{&erasureMarker{keys: in}, out}, idlePrompt)
	e.terminal.AutoCompleteCallback = func(text string, at int, key rune) (string, int, bool) {
		if unicode.IsPrint(key) {
			text = text[:at] + string(key) + text[at:]
		}
		hooks.draft(text)
		return "", 0, false
	}
	inputs := make(chan input, typeAhead)
	go func() {
		defer hooks.quit()
		e.readLines(inputs, hooks)
	}()
	return &console{inputs: inputs, colour: wantsColour(out), onScreen: true, editor: e, out: e}, e.restore
}

// readLines drops a line when the queue is full. If it waited, it would stop
// reading the keyboard and miss a Ctrl-C.
func (e *editor) readLines(inputs chan<- input, hooks editorHooks) {
	for {
		text, err := e.terminal.ReadLine()
		if err != nil {
			return
		}
		select {
		case inputs <- input{text: strings.TrimSpace(text), round: hooks.room().roundShown()}:
		default:
			fmt.Fprintf(e, "That line was ignored: %d are already waiting.\n", typeAhead)
		}
		hooks.draft("")
	}
}

// eraseKeys are Backspace in its two forms, Ctrl-K, Ctrl-U and Ctrl-W.
const eraseKeys = "\x7f\b\x0b\x15\x17"

// An erasureMarker follows a key that erases with a NUL. The library shows its
// callback the line only for keys that it does not handle itself, such as that one.
type erasureMarker struct {
	keys   io.Reader
	erased bool
}

func (m *erasureMarker) Read(buffer []byte) (int, error) {
	if m.erased {
		m.erased = false
		return copy(buffer, "\x00"), nil
	}
	n, err := m.keys.Read(buffer)
	m.erased = n > 0 && strings.IndexByte(eraseKeys, buffer[n-1]) >= 0
	return n, err
}

// Write prints above the prompt. It measures the window each time, since only
// some systems signal a change of size.
func (e *editor) Write(text []byte) (int, error) {
	if width, height, err := xterm.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		_ = e.terminal.SetSize(width, height) // fails only where the write below does
	}
	// The library counts a column for each rune, so after wide ones it erases too little.
	if _, err := e.terminal.Write(append([]byte(eraseRow), text...)); err != nil {
		return 0, err
	}
	return len(text), nil
}

func (e *editor) setPrompt(text string) {
	e.terminal.SetPrompt(cmp.Or(text, idlePrompt))
	_, _ = e.Write(nil) // redraws the prompt
}

// restore hands the terminal back as it was, with the cursor on an empty line.
func (e *editor) restore() {
	e.terminal.SetPrompt("")
	fmt.Fprint(e.out, eraseRow)
	_ = xterm.Restore(int(e.in.Fd()), e.before) // fails only when the terminal is gone
}
