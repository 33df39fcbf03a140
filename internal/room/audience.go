package room

import (
	"cmp"
	"slices"

	"hangmand/internal/wire"
)

// This file is the audience's seat: the one that a room's watchers share. Their
// votes are no part of the state. The nodes count them, and pass the sums in an Env.

// countingPatience is how long after its deadline a ballot waits for a node's final
// tally. Only a node that has died, or lost the store, takes that long.
const countingPatience = 3000

// audienceNames go by the language of the words. Any other has the English one.
var audienceNames = map[string]string{"de": "Publikum", "es": "Público", "fr": "Public"}

// Votes is what the nodes have counted for one of the audience's turns.
type Votes struct {
	TurnNumber int
	ByLetter   map[string]int
	Refused    int  // voters whose address had used up its share
	Pending    bool // some node has not sent its final tally
}

// Ballot names the audience's turn, and says when its voting ends. The deadline is
// 0 while the game is held, and both are 0 in anybody else's turn.
func (s *State) Ballot() (turnNumber int, deadline int64) {
	if !s.table.audiencesTurn() {
		return 0, 0
	}
	return s.table.Turns, s.table.deadline()
}

// HasAudience reports whether the watchers play.
func (s *State) HasAudience() bool { return s.table.Settings.Audience }

// OnOwnersNetwork reports whether an address is the one from which the room's owner
// last took part in a game with an audience.
func (s *State) OnOwnersNetwork(address string) bool {
	return s.table.OwnerNetwork == s.table.hashAddress(address)
}

// OwnerHasMoved reports whether a player is the owner of a room with an audience, and
// is not on the network that the room knows. Their node should then call Attend.
func (s *State) OwnerHasMoved(player, address string) bool {
	return s.HasAudience() && address != "" && player == s.table.Owner && !s.OnOwnersNetwork(address)
}

// locateOwner reports whether there was an address to record.
func (e *edit) locateOwner(address string) bool {
	if address != "" {
		e.OwnerNetwork = e.hashAddress(address)
	}
	return address != ""
}

// CheckVote returns the key that a watcher's vote is for, or refuses it.
func (s *State) CheckVote(cmd wire.Command) (string, *wire.Error) {
	t := &s.table
	if !t.Settings.Audience {
		return "", refuseStranger()
	}
	switch refusal := t.checkInRound(cmd); {
	case refusal != nil:
		return "", refusal
	case !t.audiencesTurn():
		return "", wire.Refuse(wire.NotYourTurn, "It is not the audience's turn.")
	case t.deadline() == 0:
		return "", wire.Refuse(wire.NotPlaying, "The game is paused.").Because(wire.GamePaused)
	}
	key, err := t.Round.game().Key(cmd.Letter)
	if err != nil {
		return "", t.Round.refuseLetter(cmd.Letter, err)
	}
	return key, nil
}

func (s *seat) isAudience() bool { return s.Audience }

// repairAudience adds or removes the seat, to match the setting. It first runs once
// somebody has entered, so the first seat is still the host's.
func (t *table) repairAudience() {
	switch seated := t.first((*seat).isAudience) != nil; {
	case t.Settings.Audience && !seated:
		t.addSeat(seat{Name: t.freeName(cmp.Or(audienceNames[t.Settings.Language], "Audience")), Audience: true})
	case !t.Settings.Audience && seated:
		t.Seats = slices.DeleteFunc(t.Seats, func(s seat) bool { return s.Audience })
		t.OwnerNetwork = ""
	}
}

func (t *table) audiencesTurn() bool {
	if !t.Settings.Audience || !t.inRound() {
		return false
	}
	holder := t.seat(t.Round.Turn)
	return holder != nil && holder.Audience
}

// turnDue is when the turn ends by itself: at its deadline, or for a ballot once
// every node's final tally is in as well.
func (t *table) turnDue(env Env) int64 {
	deadline := t.deadline()
	if deadline != 0 && t.Round.Since < env.ResumedAt {
		return env.ResumedAt // for a fresh clock at once, in place of one that has run on unseen
	}
	if deadline != 0 && env.Votes.Pending && t.audiencesTurn() {
		return deadline + countingPatience
	}
	return deadline
}

// closeBallot plays the audience's letter. With no votes, the turn passes at no cost.
func (e *edit) closeBallot() wire.Event {
	audience := e.seat(e.Round.Turn)
	if letter := e.leadingLetter(); letter != "" {
		if event, refusal := e.move(audience, wire.Command{Type: wire.Guess, Letter: letter}); refusal == nil {
			e.Turns++ // the audience may keep the turn, and that is a new ballot
			event.Counts, event.Refused = e.env.Votes.ByLetter, e.env.Votes.Refused
			return event
		}
	}
	e.endTurn(nil)
	// If all the others are out, they would wait on a silent audience for ever.
	if e.first(func(s *seat) bool { return !s.Audience && e.canMove(s) }) == nil && e.hasPersonToPlay() {
		e.Round.Chances = 0
		e.endRound("")
	}
	return audience.event(wire.TimedOut)
}

// leadingLetter breaks a tie by the keyboard's order. It passes over used
// letters, which may have votes if the store has lost writes.
func (e *edit) leadingLetter() (leader string) {
	if e.env.Votes.TurnNumber != e.Turns {
		return ""
	}
	most := 0
	for _, key := range slices.Concat(languageOf(e.Round.Language).Keyboard...) {
		if votes := e.env.Votes.ByLetter[key]; votes > most && !slices.Contains(e.Round.Used, key) {
			leader, most = key, votes
		}
	}
	return leader
}

func refuseAudienceOnly() *wire.Error {
	return wire.Refuse(wire.RoomFull, "There is no seat for you, but you can watch, and vote with the audience.").Because(wire.AudienceOnly)
}
