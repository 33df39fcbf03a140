package main

import (
	"context"
	"math/rand/v2"
	"os"

	"hangmand/internal/term"
)

type playCmd struct {
	File     string `arg:"" optional:"" help:"A word file. Without one, the built-in words."`
	Length   *int   `placeholder:"N" help:"Play words of N letters, or any for 0, without asking."`
	Language string `placeholder:"CODE" xor:"words" help:"The language of the built-in words, or of the file if it is not to be detected."`
	Pack     string `placeholder:"ID" xor:"words" help:"A built-in pack, such as en-animals."`
	readingFlags
}

// Run plays until the player quits.
func (c *playCmd) Run(ctx context.Context) error {
	return term.Play(ctx, os.Stdin, os.Stdout, term.PlayOptions{
		File:    c.File,
		Pack:    c.Pack,
		Reading: c.options(c.Language),
		Length:  c.Length,
		Seed:    rand.Uint64(),
	})
}
