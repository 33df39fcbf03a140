package term

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile"
	"hangmand/internal/lang"
)

// skipsShown keeps a messy file from scrolling the game away.
const skipsShown = 3

func choosePack(ctx context.Context, c *console, opts PlayOptions) (*dict.Pack, error) {
	code := cmp.Or(opts.Reading.Language, lang.English.Code)
	if _, known := lang.Get(code); !known {
		return nil, fmt.Errorf("there is no language %q: choose from %s", code, lang.Codes())
	}
	switch {
	case opts.File != "" && opts.Pack != "":
		return nil, errors.New("give a word file or a pack, not both")
	case opts.File == "" && opts.Reading.Split != "":
		return nil, errors.New("a split needs a word file")
	case opts.File == "" && (opts.Reading.SettlesReading() || opts.Reading.Fallback != "" || opts.Reading.Encoding != ""):
		return nil, errors.New("a column, a fallback language or another option for reading needs a word file")
	case opts.File != "":
		return openPack(ctx, c, opts.File, opts.Reading)
	default:
		return builtinPack(cmp.Or(opts.Pack, code))
	}
}

func builtinPack(id string) (*dict.Pack, error) {
	if pack, found := dict.Builtin().Pack(id); found {
		return pack, nil
	}
	var ids []string
	for _, pack := range dict.Builtin().Packs() {
		ids = append(ids, pack.ID)
	}
	return nil, fmt.Errorf("there is no pack %q: choose from %s", id, strings.Join(ids, ", "))
}

// openPack reads a word file, and asks for another until one can be played.
func openPack(ctx context.Context, c *console, path string, opts wordfile.Options) (*dict.Pack, error) {
	for {
		list, err := readFile(ctx, path, opts)
		refusal, refused := errors.AsType[*wordfile.Error](err)
		switch {
		case ctx.Err() != nil:
			return nil, io.EOF
		case refused && (refusal.Code == wordfile.BadSplit || refusal.Code == wordfile.BadLanguage || refusal.Code == wordfile.BadEncoding): // no other file would do better
			return nil, err
		case err == nil:
			c.show(remarksOn(list)...)
			return dict.NewPack(path, path, list.Language, list.Entries), nil
		case errors.Is(err, fs.ErrNotExist):
			c.say(bad, "File not found!")
		default:
			c.say(bad, "%v", err)
		}
		if path, err = c.ask(ctx, "Enter word file name: "); err != nil {
			return nil, err
		}
		path = typedPath(path)
	}
}

// typedPath does what a shell would have done to a name that was typed or dragged
// in: it takes off quotes and escapes, and expands a leading ~.
func typedPath(typed string) string {
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	path := strings.ReplaceAll(strings.Trim(typed, `"'`), `\ `, " ")
	if inHome, found := strings.CutPrefix(path, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, inHome)
		}
	}
	return path
}

// readFile is wordfile.ReadFile, but gives way to Ctrl-C: a named pipe may never open.
func readFile(ctx context.Context, path string, opts wordfile.Options) (*wordfile.List, error) {
	var list *wordfile.List
	done := make(chan error, 1)
	go func() {
		var err error
		list, err = wordfile.ReadFile(path, opts)
		done <- err
	}()
	select {
	case err := <-done:
		return list, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// remarksOn says how a file was read, without showing its words.
func remarksOn(list *wordfile.List) []line {
	var lines []line
	for _, advice := range list.Advice() {
		lines = append(lines, line{notice, advice})
	}
	for i, skipped := range list.Skipped {
		if i == skipsShown {
			return append(lines, line{notice, `More lines were skipped; "hangmand words" lists them.`})
		}
		lines = append(lines, styled(notice, "Line %d was skipped because %s.", skipped.Line, skipped.Reason))
	}
	return lines
}

// chooseWords returns the words of the given length, and asks for a length until
// it has one with words.
func chooseWords(ctx context.Context, c *console, pack *dict.Pack, given *int) ([]dict.Entry, error) {
	if given != nil {
		if words := wordsOfLength(c, pack, *given); len(words) > 0 {
			return words, nil
		}
	}
	for {
		answer, err := c.ask(ctx, "Enter length of word: ")
		if err != nil {
			return nil, err
		}
		length, err := strconv.Atoi(cmp.Or(answer, "0"))
		if err != nil {
			c.say(notice, "That is not a length. %s", lengthsOf(pack))
		} else if words := wordsOfLength(c, pack, length); len(words) > 0 {
			return words, nil
		}
	}
}

func wordsOfLength(c *console, pack *dict.Pack, length int) []dict.Entry {
	words := pack.Words(length)
	if len(words) == 0 {
		c.say(notice, "No word has %d letters. %s", length, lengthsOf(pack))
	}
	return words
}

func lengthsOf(pack *dict.Pack) string {
	var lengths []string
	for _, length := range pack.Lengths() {
		lengths = append(lengths, strconv.Itoa(length))
	}
	return "Choose from " + strings.Join(lengths, ", ") + ", or leave it empty for any."
}
