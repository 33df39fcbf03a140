package limit

import (
	"time"

	"hangmand/internal/wire"
)

// bytesPerCommand makes a large message count as several commands.
const bytesPerCommand = 16 << 10

// flooding is how many refusals a connection may earn before it is closed.
var flooding = Rate{200, 20 * time.Second}

// Allowance is what one connection may still do. It is not safe for concurrent use,
// except where a method says so.
type Allowance struct {
	gate     *Gate
	address  *address
	commands bucket
	reserve  Meter

	// These are made on first use, since most connections need none of them.
	chat, remarks, powers, refusals bucket
}

// Address names the connection's network, or is empty if addresses have no limits.
// It is safe for concurrent use.
func (a *Allowance) Address() string {
	if a.gate.cfg.PerAddress == 0 {
		return ""
	}
	return a.address.name
}

// Command counts a message of the given size, and says whether to run it.
func (a *Allowance) Command(kind Kind, size int) *wire.Error {
	if wait := a.commands.take(1 + size/bytesPerCommand); wait > 0 {
		return Refuse(wait, "", "You are going too fast. Wait a moment.")
	}
	if debt := a.Debt(); debt > 0 && kind != Resume && kind != Leave {
		return Refuse(debt, "", "The games on your network are keeping this server too busy. Wait a moment.")
	}
	a.Spend(commandCost)

	chat := a.gate.cfg.Chat
	switch kind {
	case Chat:
		return Refuse(a.chat.made(chat).take(1), "", "You are chatting too fast. Wait a moment.")
	case Remark:
		return Refuse(a.remarks.made(chat).take(1), "", "You are doing that too often. Wait a moment.")
	case Power:
		// A teacher may have a whole class to rename or to sort into teams.
		return Refuse(a.powers.made(Rate{6 * chat.Count, 3 * chat.Period}).take(1), "", "You are doing that too often. Wait a moment.")
	case Leave:
		a.remarks.made(chat).charge() // leaving is never refused, but coming back may be
	case Entry:
		if wait := a.remarks.wait(1); wait > 0 {
			return Refuse(wait, "", "You are coming and going too fast. Wait a moment.")
		}
		return Refuse(a.address.entries.take(1), "", "Too many people are entering rooms from your network. Wait a moment.")
	}
	return nil
}

// ResumeDelay counts a resume, and returns how long to hold it back. Past the
// address's rate a resume is slowed rather than refused, since it may be valid.
func (a *Allowance) ResumeDelay() time.Duration {
	if a.address.resumes.take(1) > 0 {
		return resumeDelay
	}
	return 0
}

// Refused counts a wrong room code, and returns the refusal to send. An address that
// has tried too many may still resume its seats. But a failed resume then gets
// rate_limited whatever its cause, or it could be used to go on guessing codes.
func (a *Allowance) Refused(kind wire.CommandType, refusal *wire.Error) *wire.Error {
	missed := refusal.Code == wire.RoomNotFound && kind.Class() == wire.Entering
	if kind == wire.Resume && (missed || refusal.Code == wire.BadToken) {
		if masked := a.MayTryCode(); masked != nil {
			return masked
		}
	}
	if missed {
		a.address.failedJoins.charge()
	}
	return refusal
}

// Flooding counts one rate_limited answer, and reports whether the client has
// ignored so many that it should be closed.
func (a *Allowance) Flooding() bool {
	return a.refusals.made(flooding).take(1) > 0
}

// NewRoom counts one new room.
func (a *Allowance) NewRoom() *wire.Error {
	return Refuse(a.address.rooms.take(1), wire.TooManyRooms, "Too many rooms were made from your network. Wait a moment.")
}

// MayTryCode refuses once the address has tried too many room codes that do not exist.
func (a *Allowance) MayTryCode() *wire.Error {
	return Refuse(a.address.failedJoins.wait(1), wire.TooManyMisses,
		"Too many wrong room codes were tried from your network. Wait a moment.")
}
