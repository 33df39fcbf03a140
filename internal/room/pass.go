package room

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"hangmand/internal/wire"
)

// A pass lets a watcher into a locked room. A room stores no list of them, only
// the key that signs them, which is GENERATION.SECRET or at first just SECRET.
// A pass is GENERATION.SERIAL.SIGNATURE. removeWatchers starts a new generation.

const passBytes = 12

// AdmitsWatcher refuses when the room is locked, unless the pass is good.
func (s *State) AdmitsWatcher(pass string) *wire.Error {
	if s.Issued(pass) {
		return nil
	}
	return s.table.checkUnlocked()
}

// Issued reports whether a pass came from NewPass, and has not been revoked.
func (s *State) Issued(pass string) bool {
	end := strings.LastIndexByte(pass, '.')
	return end > 0 && s.table.PassKey != "" && hmac.Equal([]byte(pass), []byte(s.table.sign(pass[:end])))
}

// NewPass makes a pass. It is empty until the room has had a watcher or PreparePasses.
func (s *State) NewPass(env Env) string {
	if s.table.PassKey == "" {
		return ""
	}
	return s.table.sign(strconv.Itoa(s.PassGeneration()) + "." + hex.EncodeToString(env.randomBytes(passBytes/2)))
}

// PassGeneration is how often the host has removed the watchers.
func (s *State) PassGeneration() int {
	prefix, _, found := strings.Cut(s.table.PassKey, ".")
	if !found {
		return 0
	}
	generation, _ := strconv.Atoi(prefix)
	return generation
}

// PreparePasses must come before a screenPass, which as a query can store nothing.
func (s *State) PreparePasses(env Env) Change {
	if s.table.PassKey != "" {
		return Change{State: s}
	}
	e := s.edit(env)
	e.needPassKey()
	return e.finish()
}

func (e *edit) needPassKey() {
	if e.PassKey == "" {
		e.PassKey = hex.EncodeToString(e.env.randomBytes(passBytes))
	}
}

func (t *table) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(t.PassKey))
	mac.Write([]byte(text))
	return text + "." + hex.EncodeToString(mac.Sum(nil)[:passBytes])
}

// removeWatchers revokes every pass. Each node then closes its own watchers.
func (e *edit) removeWatchers(*seat, wire.Command) (wire.Event, *wire.Error) {
	e.PassKey = strconv.Itoa(e.from.PassGeneration()+1) + "." + hex.EncodeToString(e.env.randomBytes(passBytes))
	return noEvent, nil
}

func (s *State) screenPass(asker *seat, env Env) (any, *wire.Error) {
	if refusal := s.table.checkHost(asker, wire.ScreenPass); refusal != nil {
		return nil, refusal
	}
	return wire.WatchPass{Pass: s.NewPass(env)}, nil
}
