package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"hangmand/internal/lang"
	"hangmand/internal/wordfile"
)

type wordsCmd struct {
	File     string `arg:"" help:"A list of words: text, CSV or JSON, with or without clues."`
	Language string `placeholder:"CODE" help:"The language of the words, such as es. Detected from their letters if not given."`
	Split    string `placeholder:"HOW" help:"Settle a file that reads two ways: lines (each line is one entry), spaces (each word is), or title (the first line is a title)."`
}

// Run prints the playable words of the file, and on stderr what became of the rest.
// The reader has taken every control character out, so all of it is safe to print.
func (c *wordsCmd) Run(ctx context.Context) error {
	done := make(chan error, 1)
	go func() { done <- c.print(os.Stdout, os.Stderr) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done(): // the file may be a pipe that never ends
		return context.Cause(ctx)
	}
}

func (c *wordsCmd) print(stdout, stderr io.Writer) error {
	list, err := wordfile.ReadFile(c.File, wordfile.Options{Language: c.Language, Split: c.Split})
	if list == nil {
		return err
	}

	words, remarks := bufio.NewWriter(stdout), bufio.NewWriter(stderr)
	for _, entry := range list.Entries {
		if entry.Clue == "" {
			fmt.Fprintln(words, entry.Word)
		} else {
			fmt.Fprintf(words, "%s\t%s\n", entry.Word, entry.Clue)
		}
	}
	for _, skipped := range list.Skipped {
		fmt.Fprintf(remarks, "Skipped line %d: %s.\n", skipped.Line, skipped.Reason)
	}
	for _, notice := range list.Notices {
		fmt.Fprintln(remarks, notice.Describe())
	}
	if c.Language == "" && list.Language != lang.English {
		fmt.Fprintf(remarks, "The language seems to be %s (%s). To choose another, use --language.\n", list.Language.Name, list.Language.Code)
	}
	return errors.Join(err, words.Flush(), remarks.Flush())
}
