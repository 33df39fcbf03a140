package room

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"slices"

	"hangmand/internal/wire"
)

// This file keeps one stranger from spoiling a public room for the others.

const (
	// minVotesOut keeps one of two players from throwing the other out.
	minVotesOut = 2
	maxVotesOut = QuickSeats * QuickSeats
)

// addressTag tells the addresses in one room apart. It is too short to name an
// address, and differs from room to room.
type addressTag string

// tagOf is empty for an unknown address, and in a private room.
func (t *table) tagOf(address string) addressTag {
	if address == "" || !t.Settings.Public {
		return ""
	}
	return t.hashAddress(address)
}

func (t *table) hashAddress(address string) addressTag {
	sum := sha256.Sum256([]byte(t.Code + address))
	return addressTag(base64.RawURLEncoding.EncodeToString(sum[:3]))
}

// origin is what counts once in a vote: an address, or else the seat.
func (s *seat) origin() addressTag { return cmp.Or(s.Address, addressTag(s.ID)) }

// SeatsPerAddress keeps a quarter of a public room's seats from any one address.
func SeatsPerAddress(maxPlayers int) int { return max(maxPlayers-max(maxPlayers/4, 1), 1) }

// checkAddress refuses an address that has its share of the seats, or was voted out.
func (t *table) checkAddress(tag addressTag) *wire.Error {
	if tag == "" {
		return nil
	}
	votedOut := slices.ContainsFunc(t.Kicked, func(b ban) bool { return b.Address == tag })
	if votedOut || t.count(func(s *seat) bool { return s.Address == tag }) >= SeatsPerAddress(t.Settings.MaxPlayers) {
		return wire.Refuse(wire.RoomFull, "This room has no more seats for players on your network.").Because(wire.AddressSeats)
	}
	return nil
}

// waitsForTurn holds a newcomer back until those who came earlier have had a turn.
// Otherwise, joining anew and leaving on one's turn would keep the turn for ever.
// A room that has gone private notes no turns, so there the wait would never end.
func (t *table) waitsForTurn(s *seat) bool {
	return t.Settings.Public && s.WaitsSince != 0 && t.first(func(earlier *seat) bool {
		return compareIDs(earlier.ID, s.ID) < 0 && earlier.LastTurn < s.WaitsSince && t.canMove(earlier)
	}) != nil
}

func (t *table) notePublicTurn(s *seat) {
	s.WaitsSince = 0
	if t.Settings.Public {
		s.LastTurn = t.Turns
	}
}

// voteOut is between addresses, so a new seat neither adds a vote nor sheds one.
type voteOut struct {
	Voter  addressTag `json:"v"`
	Target addressTag `json:"t"`
}

// voteOut removes a player from a quick match once most of the other addresses agree.
func (e *edit) voteOut(voter *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	target, refusal := e.target(cmd.Player)
	switch {
	case refusal != nil:
		return noEvent, refusal
	case !e.Quick:
		return noEvent, wire.Refuse(wire.BadRequest, "Only a quick match votes players out. Here the host decides.")
	case !target.isPerson() || target.origin() == voter.origin():
		return noEvent, wire.Refuse(wire.BadRequest, "You cannot vote out a bot, or somebody on your own network.").
			Because(wire.NoVoteOut)
	}
	cast := voteOut{Voter: voter.origin(), Target: target.origin()}
	isNew := !slices.Contains(e.VotesOut, cast)
	if isNew {
		e.VotesOut = lastOf(append(slices.Clip(e.VotesOut), cast), maxVotesOut)
	}
	if votes, voters := e.countVotesOut(target); votes >= minVotesOut && 2*votes > voters {
		e.ban(target, target.Address)
		return e.unseat(target, wire.Kicked), nil
	}
	if !isNew {
		return noEvent, nil
	}
	event := voter.event(wire.VotedOut)
	event.Target = target.ID
	return event, nil
}

// countVotesOut goes by the addresses, other than the target's, that are playing.
func (t *table) countVotesOut(target *seat) (votes, voters int) {
	seen := map[addressTag]bool{target.origin(): true}
	for s := range t.players() {
		if !s.isActivePerson() || seen[s.origin()] {
			continue
		}
		seen[s.origin()] = true
		voters++
		if slices.Contains(t.VotesOut, voteOut{Voter: s.origin(), Target: target.origin()}) {
			votes++
		}
	}
	return votes, voters
}
