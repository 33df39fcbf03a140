// Package room holds the rules of a room: seats, turns, hosting, modes, scores,
// deadlines, and the view that everyone shares.
//
// It is pure. Time, randomness and words come in through an [Env]; a method
// never changes its receiver, and returns a [Change] or a refusal. The caller
// stores the change before it tells anyone. Times are Unix milliseconds.
package room

import (
	"cmp"
	"io"
	"maps"

	"hangmand/internal/wire"
)

// QuickSeats is the size of a quick match.
const QuickSeats = 8

// Env is everything outside a room that its rules depend on.
type Env struct {
	Now       int64
	UpSince   int64     // this node has run, and reached the store without a break, since then
	LiveSince int64     // this node has been running this room's clock since then
	ResumedAt int64     // an outage stopped this room here until then; never later than UpSince
	Random    io.Reader // must not fail
	Words     Words
	List      []wire.Entry      // the room's own list, as a Change last gave it
	Results   map[string][]byte // by name; only for a query that NeedsResults, or a command that ReadsResults or ErasesResults
	Watchers  map[string]int    // the latest counts, by node
	Votes     Votes
}

// State is a room at one instant. It is immutable, so any number of goroutines
// may use it.
type State struct {
	table table
	shown *wire.Room // the view as of the latest update, kept to compare the next with; nil once decoded
}

// Change is what an input did to a room.
type Change struct {
	State   *State        // the receiver itself when nothing changed
	Updates []wire.Update // in order; a change that nobody can see has none
	Player  string        // the seat that Enter took
	List    []wire.Entry  // if not nil, the own list to store from now on; empty for none

	// Refusal, if set, is the sender's answer although the change is stored: a wrong
	// guess at a pupil's pictures has to be counted.
	Refusal *wire.Error

	ClearResults bool // drop the stored results, before adding the new ones
	Results      []Result
}

// New makes an empty room. Whoever enters first owns it.
func New(code string, settings wire.SettingsChange, env Env) (Change, *wire.Error) {
	return open(table{Code: code}, settings, env)
}

// NewQuick makes an empty public room whose settings nobody can change. An
// empty language is the default one.
func NewQuick(code, language string, asParty bool, env Env) (Change, *wire.Error) {
	language = cmp.Or(language, defaultSettings.Language)
	settings := wire.SettingsChange{}
	if asParty {
		maps.Copy(settings, party)
		if pack := language + "-party"; env.pack(pack, language, 0).Size > 0 {
			settings["pack"] = pack
		}
	}
	settings["language"], settings["public"], settings["maxPlayers"] = language, true, QuickSeats
	return open(table{Code: code, Quick: true}, settings, env)
}

// Copy makes an empty room with this one's settings and words, for whoever has
// the owner's token. Env.List is this room's.
func (s *State) Copy(code, token string, env Env) (Change, *wire.Error) {
	t := &s.table
	if refusal := t.checkCopy(hashToken(token)); refusal != nil {
		return Change{}, refusal
	}
	if t.Settings.Group {
		return Change{}, wire.Refuse(wire.BadRequest, "A group or a class cannot be copied.").Because(wire.WrongMode)
	}
	e := (&State{table: table{Code: code, Settings: t.Settings, Unplayed: true}}).edit(env)
	e.shuffle(t.pool(env, t.Settings.Length))
	if t.hasOwnList() {
		e.change.List = env.List
	}
	return e.finish(), nil
}

func open(empty table, settings wire.SettingsChange, env Env) (Change, *wire.Error) {
	empty.Settings, empty.Unplayed = defaultSettings, true
	e := (&State{table: empty}).edit(env)
	if refusal := e.changeSettings(settings); refusal != nil {
		return Change{}, refusal
	}
	return e.finish(), nil
}

// Code is what people type to find the room.
func (s *State) Code() string { return s.table.Code }

// Seq is the number of the latest update.
func (s *State) Seq() int64 { return s.table.Seq }

// Public reports whether strangers can find the room.
func (s *State) Public() bool { return s.table.Settings.Public }

// ListHash is the HashList of the room's own list, or "" if it has none.
func (s *State) ListHash() string { return s.table.listHash() }

func (t *table) listHash() string {
	if t.isClass() || !t.hasOwnList() {
		return t.Class.Hash
	}
	return t.Deck.Hash
}

// LastID is the highest command id that was applied for a player.
func (s *State) LastID(player string) int64 {
	if seat := s.table.seat(player); seat != nil {
		return seat.LastID
	}
	return 0
}

// Deserted reports whether no person is connected. A seat in its grace still is.
func (s *State) Deserted() bool {
	return s.table.count((*seat).isPresentPerson) == 0
}

// Listing describes the room to strangers. It reports false unless one of them
// could get a seat and would find somebody to play with.
func (s *State) Listing(now int64) (wire.Listing, bool) {
	t := &s.table
	// Somebody who waits alone for company soon times out, and is still waiting.
	isParty := t.Quick && t.Settings.Buzz
	hasCompany := t.count((*seat).isActivePerson) > 0 || isParty && !s.Deserted()
	if !t.Settings.Public || t.Locked || t.Settings.SeatsClosed || !hasCompany || t.full() && t.spareSeat(now) == nil {
		return wire.Listing{}, false
	}
	return wire.Listing{
		Code:       t.Code,
		Quick:      t.Quick,
		Host:       t.nameOf(t.Host),
		Mode:       t.Settings.Mode,
		Language:   t.Settings.Language,
		Players:    t.count((*seat).isPresentPerson),
		MaxPlayers: t.Settings.MaxPlayers,
		Party:      isParty,
	}, true
}
