package main

import (
	"context"
	"os"
	"path/filepath"

	"hangmand/internal/term"
)

type joinCmd struct {
	URL  string `arg:"" help:"The room's invite link."`
	Name string `help:"Your name in the room. Without it, you are asked."`
}

// Run plays until the player leaves.
func (c *joinCmd) Run(ctx context.Context) error {
	opts := term.JoinOptions{Link: c.URL, Name: c.Name}
	if folder, err := os.UserConfigDir(); err == nil {
		opts.TokenFolder = filepath.Join(folder, "hangmand", "seats")
	}
	return term.Join(ctx, os.Stdin, os.Stdout, opts)
}
