package wire

// EventKind names what happened in a room.
type EventKind string

// The kinds of event, each with the fields that it adds to Player and Name.
const (
	Joined   EventKind = "joined"
	Left     EventKind = "left"
	Presence EventKind = "presence" // Connected; also sent when an idle player is back
	Started  EventKind = "started"  // Round; no player
	Guessed  EventKind = "guess"    // Letter, Hits; in vote mode the player is the first voter
	Solved   EventKind = "solve"    // Word, Correct
	TimedOut EventKind = "timeout"  // in vote mode the player is the first who did not vote
	Chatted  EventKind = "chat"     // Text

	Voted   EventKind = "vote" // Letter
	WordSet EventKind = "wordSet"

	Configured  EventKind = "configured"
	Paused      EventKind = "paused"
	Unpaused    EventKind = "unpaused"
	TurnSkipped EventKind = "turnSkipped" // the player is who lost the turn
	WordSkipped EventKind = "wordSkipped"
	Renamed     EventKind = "renamed"
	Kicked      EventKind = "kicked"
	Readmitted  EventKind = "readmitted"
	Locked      EventKind = "locked"
	Unlocked    EventKind = "unlocked"
	HostChanged EventKind = "hostChanged" // the player is the new host
	ClockReset  EventKind = "clockReset"  // the turn starts afresh after an outage

	Progressed    EventKind = "progress" // a move on the player's own board
	Finished      EventKind = "finished" // the host has ended a challenge
	Reacted       EventKind = "reaction" // Text
	TeamChanged   EventKind = "teamChanged"
	AvatarChanged EventKind = "avatarChanged"
	VotedOut      EventKind = "votedOut" // Target

	TypingChanged EventKind = "typing"
	GaveUp        EventKind = "gaveUp"       // their try, in the last call
	LastCallOver  EventKind = "lastCallOver" // by the clock or the host; no player
	WordWritten   EventKind = "wordWritten"  // or withdrawn
	RematchAsked  EventKind = "rematchAsked"
	Spelled       EventKind = "spelled"

	WentLive     EventKind = "wentLive"
	Rested       EventKind = "rested"
	DayShared    EventKind = "dayShared"
	PupilsAdded  EventKind = "pupilsAdded"
	ListsChanged EventKind = "listsChanged"
)

// Event is one line of a room's feed.
type Event struct {
	Kind      EventKind      `json:"kind"`
	Player    string         `json:"player,omitempty"`
	Name      string         `json:"name,omitempty"` // the player's, so that the feed outlives the seat
	Letter    string         `json:"letter,omitempty"`
	Hits      *int           `json:"hits,omitempty"`
	Word      string         `json:"word,omitempty"`
	Correct   *bool          `json:"correct,omitempty"`
	Text      string         `json:"text,omitempty"`
	Connected *bool          `json:"connected,omitempty"`
	Round     int            `json:"round,omitempty"`
	Target    string         `json:"target,omitempty"`  // a player
	Counts    map[string]int `json:"counts,omitempty"`  // by letter, on the guess that closes a blind vote or the audience's
	Refused   int            `json:"refused,omitempty"` // voters in the audience whose address had used up its share
}

// Update is a numbered event with the change that it made to the view.
type Update struct {
	Seq   int64 `json:"seq"`
	Event Event `json:"event"`
	Patch Patch `json:"patch"`
	Merge Merge `json:"merge,omitzero"`
}
