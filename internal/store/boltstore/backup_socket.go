package boltstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"
)

// socketName is where a running store hands out backups. Only one process can open
// the data file, and no visitor can reach a Unix socket in its folder.
const socketName = "backup.sock"

// acceptPause follows a failed accept, as when the process is out of files.
const acceptPause = time.Second

// ServeBackups lets Backup work until the store is closed.
func (s *Store) ServeBackups() error {
	path := filepath.Join(filepath.Dir(s.db.Path()), socketName)
	// This process holds the folder's lock, so a socket there was left by a crash.
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() == fs.ModeSocket {
		_ = os.Remove(path) // if it stays, Listen says so
	}
	listener, err := net.Listen("unix", path)
	if err != nil {
		return err
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return errors.Join(err, listener.Close())
	}
	s.workers.Go(func() {
		<-s.running.Done()
		_ = listener.Close()
	})
	s.workers.Go(func() { s.acceptBackups(listener) })
	return nil
}

func (s *Store) acceptBackups(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if err == nil {
			s.workers.Go(func() { s.sendBackup(conn) })
			continue
		}
		select {
		case <-s.running.Done():
			return
		case <-time.After(acceptPause):
		}
	}
}

func (s *Store) sendBackup(conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(s.running, func() { _ = conn.Close() })()
	_ = s.writeBackup(s.running, conn) // the other side finds the backup cut short, and says so
}

// Backup writes the rooms in dir to w, whether or not a server is using them, and
// returns how many there were.
func Backup(ctx context.Context, dir string, w io.Writer) (rooms int, err error) {
	if _, err := os.Stat(filepath.Join(dir, fileName)); err != nil {
		return 0, fmt.Errorf("found no embedded store: %w", err)
	}
	source, dialErr := (&net.Dialer{}).DialContext(ctx, "unix", filepath.Join(dir, socketName))
	if dialErr != nil {
		s, err := Open(dir)
		if errors.Is(err, ErrLocked) {
			return 0, fmt.Errorf("%w, and gives no backup (%w); stop it first", err, dialErr)
		} else if err != nil {
			return 0, err
		}
		defer s.Close()
		var sink net.Conn
		source, sink = net.Pipe()
		s.workers.Go(func() { s.sendBackup(sink) })
	}
	defer source.Close()
	defer context.AfterFunc(ctx, func() { _ = source.Close() })()
	rooms, err = readBackup(io.TeeReader(source, w), func(savedRoom) error { return nil })
	switch {
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case errors.Is(err, ErrBadBackup):
		return 0, fmt.Errorf("the server stopped, or could not read %s: %w", fileName, err)
	}
	return rooms, err
}
