package term

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// tokenLife is how long an unused token stays on disk. It is well over a school term.
const tokenLife = 365 * 24 * time.Hour

// A seatToken is the key to a seat. A challenge keeps the board of a player who
// leaves, and gives it back only for the same token, so there it is kept in a file.
type seatToken struct {
	secret string
	file   string // empty if there is no folder for it
	tried  bool   // keep has run
}

// tokenFor returns the token that was kept for a name in a room, or a new one.
// The name counts so that two people can share a computer, and the server so that
// no other is ever sent the token.
func tokenFor(folder, socketURL, code, name string) seatToken {
	token := seatToken{secret: rand.Text()}
	if folder == "" {
		return token
	}
	seat := strings.Join([]string{socketURL, client.PlainCode(code), strings.ToLower(lang.CleanText(name))}, "\n")
	token.file = filepath.Join(folder, fmt.Sprintf("%x", sha256.Sum256([]byte(seat))))
	if kept, err := os.ReadFile(token.file); err == nil && wire.MinTokenLength <= len(kept) && len(kept) <= wire.MaxTokenLength {
		token.secret = string(kept)
	}
	return token
}

// keep writes the token to its file. Only the first call does anything.
func (t *seatToken) keep() error {
	if t.tried {
		return nil
	}
	if t.tried = true; t.file == "" {
		return errors.New("there is no home folder to keep its key in")
	}
	folder := filepath.Dir(t.file)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	removeOldTokens(folder)
	return os.WriteFile(t.file, []byte(t.secret), 0o600)
}

// removeOldTokens ignores errors, since a token that stays does no harm.
func removeOldTokens(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > tokenLife {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
