// Package term holds the terminal games: Play, for one person with no server,
// and Join, for a seat in a room.
package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	xterm "golang.org/x/term"
)

// idlePrompt marks what was typed while nothing was asked.
const idlePrompt = "> "

// A console is a game's input and output. Every line that it shows is made
// inert, so a caller need not know where a text came from. One goroutine may
// read while others show.
type console struct {
	inputs   <-chan input // closed at the end of input
	colour   bool
	onScreen bool    // a terminal shows the output, and no script reads it
	echo     bool    // no terminal shows what was typed, so the console does
	editor   *editor // nil unless the console was made by newEditingConsole

	mu       sync.Mutex
	out      io.Writer
	prompted bool // the cursor stands after a prompt
}

// newConsole reads lines from in until it ends or ctx does.
func newConsole(ctx context.Context, in io.Reader, out io.Writer) *console {
	return &console{inputs: readLines(ctx, in), colour: wantsColour(out), onScreen: isTerminal(out), echo: !isTerminal(in), out: out}
}

func (c *console) say(s style, format string, args ...any) { c.show(styled(s, format, args...)) }

func (c *console) show(lines ...line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(lines) == 0 {
		return
	}
	var text strings.Builder // one write, so that an editor redraws its line once
	for _, l := range lines {
		fmt.Fprintln(&text, l.render(c.colour))
	}
	c.endPrompt()
	fmt.Fprint(c.out, text.String())
}

// prompt shows what the next input is for; "" is for nothing in particular.
func (c *console) prompt(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.editor != nil:
		c.editor.setPrompt(text)
	case text != "" && !c.prompted:
		fmt.Fprint(c.out, text)
		c.prompted = true
	}
}

// ask prompts for a line and reads it.
func (c *console) ask(ctx context.Context, prompt string) (string, error) {
	for {
		c.prompt(prompt)
		if next := c.await(ctx, nil); !errors.Is(next.err, errLineTooLong) {
			return next.text, next.err
		}
		c.show(lineIgnored)
	}
}

// await returns the next line. Its error is io.EOF once the input or ctx has
// ended, and errWoken if wake is signalled first.
func (c *console) await(ctx context.Context, wake <-chan struct{}) input {
	next := input{err: io.EOF}
	select {
	case <-wake:
		return input{err: errWoken}
	case received, open := <-c.inputs:
		if open && ctx.Err() == nil {
			next = received
		}
	case <-ctx.Done():
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case next.err != nil:
		c.endPrompt()
	case c.echo && c.prompted:
		fmt.Fprintln(c.out, inert(next.text))
	case c.echo:
		fmt.Fprintln(c.out, idlePrompt+inert(next.text))
	}
	c.prompted = false
	return next
}

func (c *console) endPrompt() {
	if c.prompted {
		fmt.Fprintln(c.out)
		c.prompted = false
	}
}

// unlessEnded drops the error that only says that the player has gone.
func unlessEnded(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// wantsColour follows https://no-color.org.
func wantsColour(out io.Writer) bool {
	return obeysEscapes(out) && os.Getenv("NO_COLOR") == ""
}

func obeysEscapes(out io.Writer) bool { return isTerminal(out) && os.Getenv("TERM") != "dumb" }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}
