package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/lang"
)

type wordsCmd struct {
	File     string `arg:"" help:"A list of words, with or without clues: text, CSV, JSON, YAML, a web page, a workbook or a document."`
	Language string `placeholder:"CODE" help:"The language of the words, such as es. Detected from their letters if not given."`
	Table    bool   `help:"Also list the file's columns, and print each word's category and other forms."`
	readingFlags
}

// readingFlags settle how a word file is read.
type readingFlags struct {
	Split     string `placeholder:"HOW" help:"Settle a file that reads two ways: lines (each line is one entry), spaces (each word is), or title (the first line is a title)."`
	Word      *int   `placeholder:"N" help:"The file's column of words, from 1. With 0, every cell is a word."`
	Clue      *int   `placeholder:"N" help:"The file's column of clues, or 0 for none."`
	Category  *int   `placeholder:"N" help:"The file's column of categories, or 0 for none."`
	Separator string `placeholder:"MARK" help:"What parts a line into cells: a mark such as ';', or tab, gap, dash, brackets, bold, numbers, space, line, script, list or none."`
	Keep      []int  `placeholder:"LINE" help:"Lines to play that would be left out as a title, a header, a note or a repeat."`
	Fallback  string `placeholder:"CODE" help:"The file's language if detection is unsure. English if not given."`
	Encoding  string `placeholder:"NAME" help:"Of a file that is not Unicode, such as windows-1250. If not given, that of the language, or else of the fallback."`
}

func (f readingFlags) options(language string) wordfile.Options {
	return wordfile.Options{
		Language: language, Fallback: f.Fallback, Encoding: f.Encoding, Split: f.Split, Separator: f.Separator, Keep: f.Keep,
		Word: f.Word, Clue: f.Clue, Category: f.Category,
	}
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
	list, err := wordfile.ReadFile(c.File, c.options(c.Language))
	if list == nil {
		return err
	}

	words, remarks := bufio.NewWriter(stdout), bufio.NewWriter(stderr)
	for _, entry := range list.Entries {
		switch {
		case c.Table:
			fmt.Fprintf(words, "%s\t%s\t%s\t%s\n", entry.Word, entry.Clue, entry.Category, strings.Join(entry.Also, " / "))
		case entry.Clue == "":
			_, _ = words.WriteString(entry.Word + "\n") // a failure shows in Flush
		default:
			fmt.Fprintf(words, "%s\t%s\n", entry.Word, entry.Clue)
		}
	}
	if c.Table {
		describeColumns(remarks, list.Table)
	}
	for _, skipped := range list.Skipped {
		fmt.Fprintf(remarks, "Skipped line %d: %s. It says: %s\n", skipped.Line, skipped.Reason, skipped.Text)
	}
	for _, line := range list.LeftOut {
		fmt.Fprintf(remarks, "Left out line %d: %s (--keep=%[1]d plays it). It says: %[3]s\n", line.Line, line.Reason, line.Text)
	}
	for _, advice := range list.Advice() {
		fmt.Fprintln(remarks, advice)
	}
	for i, encoding := range list.Encodings {
		if i == 0 || c.Encoding == "" {
			fmt.Fprintf(remarks, "With --encoding=%s, a line says: %s\n", encoding.Name, encoding.Line)
		}
	}
	if c.Language == "" && list.Language != lang.English {
		fmt.Fprintf(remarks, "The language seems to be %s (%s). To choose another, use --language.\n", list.Language.Name, list.Language.Code)
	}
	return errors.Join(err, words.Flush(), remarks.Flush())
}

// describeColumns numbers the columns as the flags do, and marks those that were read.
func describeColumns(w io.Writer, table wordfile.Table) {
	uses := map[int]string{table.Word: " (--word)", table.Clue: " (--clue)", table.Category: " (--category)"}
	for i, column := range table.Columns {
		fmt.Fprintf(w, "Column %d%s: %s\n", i+1, uses[i+1], strings.TrimPrefix(column.Name+": "+column.Sample, ": "))
	}
}
