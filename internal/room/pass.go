package room

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"hangmand/internal/wire"
)

// A pass lets a watcher back into a locked room, and back to their own vote. It is
// VOTER.SERIAL.SIGNATURE, in hexadecimal. A room stores no list of passes, only the
// key that signs them, which never leaves the server.

const (
	voterBytes  = 8
	serialBytes = 4
	secretBytes = 12 // of the key, and of a signature
)

// AdmitsWatcher refuses when the room is locked, unless the pass is good.
func (s *State) AdmitsWatcher(pass string) *wire.Error {
	if s.Issued(pass) || s.table.isClass() { // a pupil has to see the names to sign in
		return nil
	}
	return s.table.checkUnlocked()
}

// Issued reports whether this room made a pass, and has not revoked it.
func (s *State) Issued(pass string) bool {
	end := strings.LastIndexByte(pass, '.')
	return end > 0 && s.table.PassKey != "" && hmac.Equal([]byte(pass), []byte(s.table.sign(pass[:end])))
}

// NewPass makes a pass for a new voter. It is empty until the room has had a
// watcher or PreparePasses.
func (s *State) NewPass(env Env) string { return s.passFor(randomHex(env, voterBytes), env) }

// TwinPass makes another pass for the voter who holds one. The two share one vote.
func (s *State) TwinPass(pass string, env Env) string {
	voter, _, _ := strings.Cut(pass, ".")
	return s.passFor(voter, env)
}

func (s *State) passFor(voter string, env Env) string {
	if s.table.PassKey == "" {
		return ""
	}
	return s.table.sign(voter + "." + randomHex(env, serialBytes))
}

// VoterOf returns the id under which the holder of a good pass votes.
func VoterOf(pass string) uint64 {
	voter, _, _ := strings.Cut(pass, ".")
	id, _ := strconv.ParseUint(voter, 16, 64) // the room wrote it
	return id
}

// PassGeneration is how often the host has removed the watchers.
func (s *State) PassGeneration() int { return s.table.PassGeneration }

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
		e.PassKey = randomHex(e.env, secretBytes)
	}
}

func (t *table) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(t.PassKey))
	mac.Write([]byte(text))
	return text + "." + hex.EncodeToString(mac.Sum(nil)[:secretBytes])
}

// removeWatchers revokes every pass. Each node then closes its own watchers.
func (e *edit) removeWatchers(*seat, wire.Command) (wire.Event, *wire.Error) {
	e.PassKey = randomHex(e.env, secretBytes)
	e.PassGeneration++
	return noEvent, nil
}

func (s *State) screenPass(asker *seat, env Env) (any, *wire.Error) {
	if refusal := s.table.checkPower(asker, wire.ScreenPass); refusal != nil {
		return nil, refusal
	}
	return wire.WatchPass{Pass: s.NewPass(env)}, nil
}

func randomHex(env Env, bytes int) string { return hex.EncodeToString(env.randomBytes(bytes)) }
