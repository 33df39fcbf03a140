package term

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxLineBytes is room for the longest chat line, or the longest path.
const maxLineBytes = 4096

var (
	errLineTooLong = fmt.Errorf("a line takes at most %d bytes", maxLineBytes)
	errWoken       = errors.New("the wait for a line was cut short")
	lineIgnored    = styled(notice, "That line was ignored: %v.", errLineTooLong)
)

// An input is one typed line, without the spaces around it.
type input struct {
	text  string
	err   error
	round *int // the round that it was meant for; nil for whichever is on show when its turn comes
}

// readLines reads on a goroutine of its own, since a Read cannot be interrupted.
func readLines(ctx context.Context, in io.Reader) <-chan input {
	inputs := make(chan input)
	go func() {
		defer close(inputs)
		reader := bufio.NewReaderSize(in, maxLineBytes+len("\n"))
		for skipping := false; ; {
			data, cut, err := reader.ReadLine()
			next := input{text: strings.TrimSpace(string(data))}
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				next = input{err: fmt.Errorf("read the input: %w", err)}
			case skipping:
				skipping = cut
				continue
			case cut:
				next, skipping = input{err: errLineTooLong}, true
			}
			select {
			case inputs <- next:
			case <-ctx.Done():
				return
			}
		}
	}()
	return inputs
}

// tieWhileOffline notes the round on lines that come from a pipe while the
// connection is down. Others get none: a script's lines all arrive at once, and
// each is meant for the round that those before it lead to.
func tieWhileOffline(ctx context.Context, inputs <-chan input, room func() view) <-chan input {
	tied := make(chan input, typeAhead)
	go func() {
		defer close(tied)
		for next := range inputs {
			if v := room(); v.offline {
				next.round = v.roundShown()
			}
			select {
			case tied <- next:
			case <-ctx.Done():
				return
			}
		}
	}()
	return tied
}
