package term

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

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

// newEditingConsole is newConsole for output that comes while the player types.
// On a terminal Ctrl-C then sends no signal, so it and Ctrl-D call quit. The
// caller must call restore.
func newEditingConsole(ctx context.Context, in io.Reader, out io.Writer, quit func()) (c *console, restore func()) {
	if !isTerminal(in) || !obeysEscapes(out) {
		return newConsole(ctx, in, out), func() {}
	}
	e := &editor{in: in.(*os.File), out: out.(*os.File)}
	var err error
	if e.before, err = xterm.MakeRaw(int(e.in.Fd())); err != nil {
		return newConsole(ctx, in, out), func() {}
	}
	e.terminal = xterm.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, idlePrompt)
	inputs := make(chan input, typeAhead)
	go func() {
		defer quit()
		e.readLines(inputs)
	}()
	return &console{inputs: inputs, colour: wantsColour(out), onScreen: true, editor: e, out: e}, e.restore
}

// readLines drops a line when the queue is full. If it waited, it would stop
// reading the keyboard and miss a Ctrl-C.
func (e *editor) readLines(inputs chan<- input) {
	for {
		text, err := e.terminal.ReadLine()
		if err != nil {
			return
		}
		select {
		case inputs <- input{text: strings.TrimSpace(text)}:
		default:
			fmt.Fprintf(e, "That line was ignored: %d are already waiting.\n", typeAhead)
		}
	}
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
