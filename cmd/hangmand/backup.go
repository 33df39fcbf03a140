package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"hangmand/internal/store/boltstore"
)

// folderInUse returns an error if the server is set to use Redis. A data folder left
// from before the move to Redis would give backups that look sound, but are stale.
func (f *dataFlag) folderInUse() (string, error) {
	for _, variable := range []string{"HANGMAND_REDIS", "HANGMAND_REDIS_FILE"} {
		if os.Getenv(variable) != "" {
			return "", fmt.Errorf("%s is set, so the rooms are in Redis; use Redis's own backups, or unset it to reach the embedded store", variable)
		}
	}
	return f.folder()
}

type backupCmd struct {
	dataFlag
	File    string `arg:"" help:"The file to write, or - for standard output."`
	Replace bool   `help:"Replace the file if it exists, once the new backup is whole."`
}

// Run saves the rooms, and says how many there were.
func (c *backupCmd) Run(ctx context.Context) error {
	dir, err := c.folderInUse()
	if err != nil {
		return err
	}
	var rooms int
	write := func(w io.Writer) (err error) {
		rooms, err = boltstore.Backup(ctx, dir, w)
		return err
	}
	switch {
	case c.File != "-":
		err = c.writeFile(dir, write)
	case term.IsTerminal(int(os.Stdout.Fd())):
		err = errors.New("a backup is not text; name a file, or redirect the output (with docker exec, leave out -t)")
	default:
		err = write(os.Stdout)
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "Rooms saved from %s: %d\n", dir, rooms)
	}
	return err
}

// writeFile gives the backup its name only once it is whole and on the disk.
func (c *backupCmd) writeFile(dataFolder string, write func(io.Writer) error) error {
	switch existing, err := os.Lstat(c.File); {
	case err != nil:
	case !existing.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file; name one, or - for standard output", c.File)
	case sameFile(filepath.Dir(c.File), dataFolder):
		return fmt.Errorf("%s is in the data folder, where no file is replaced; keep backups elsewhere", c.File)
	case !c.Replace:
		return fmt.Errorf("%s exists; name another file, or add --replace", c.File)
	}
	partial, err := os.CreateTemp(filepath.Dir(c.File), filepath.Base(c.File)+".partial-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", c.File, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(write(partial), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), c.File)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

type restoreCmd struct {
	dataFlag
	File    string `arg:"" help:"A file that hangmand backup wrote, or - for standard input."`
	Replace bool   `help:"Replace the store that is there. Its file is kept under another name."`
}

// Run restores the rooms, and says where the ones that it replaced are.
func (c *restoreCmd) Run(ctx context.Context) error {
	dir, err := c.folderInUse()
	if err != nil {
		return err
	}
	backup := os.Stdin
	if c.File != "-" {
		if backup, err = os.Open(c.File); err != nil {
			return err
		}
		defer backup.Close()
	} else if term.IsTerminal(int(backup.Fd())) {
		return errors.New("a backup is not text; name a file, or redirect the input")
	}
	done, err := boltstore.Restore(ctx, dir, backup, c.Replace)
	switch {
	case errors.Is(err, boltstore.ErrLocked):
		return fmt.Errorf("a server is using %s; stop it first", dir)
	case errors.Is(err, boltstore.ErrOccupied):
		return fmt.Errorf("%w; add --replace to set it aside", err)
	case errors.Is(err, boltstore.ErrBadBackup):
		return fmt.Errorf("%s: %w; nothing was changed", c.File, err)
	case err != nil:
		return err
	}
	fmt.Printf("Rooms restored to %s: %d\n", dir, done.Rooms)
	if done.Previous != "" {
		fmt.Println("The store that they replaced is now", done.Previous)
	}
	return nil
}
