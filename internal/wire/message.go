package wire

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
)

// MessageType names what the server sends.
type MessageType string

// The server's messages.
const (
	TypeWelcome MessageType = "welcome"
	TypeEvent   MessageType = "event"
	TypeOK      MessageType = "ok"
	TypePong    MessageType = "pong"
	TypeError   MessageType = "error"
	TypeSync    MessageType = "sync"
	TypeTally   MessageType = "tally"
	TypeRegroup MessageType = "regroup"
	TypeOutage  MessageType = "outage"
)

// Message is any server message, as a client reads it.
type Message struct {
	Type   MessageType     `json:"type"`
	ID     int64           `json:"id"`
	Seq    int64           `json:"seq"`
	Now    int64           `json:"now"`
	You    string          `json:"you"`
	Token  string          `json:"token"`
	Pass   string          `json:"pass"`
	LastID int64           `json:"lastId"`
	Room   *Room           `json:"room"`
	Recent []Event         `json:"recent"`
	Event  Event           `json:"event"`
	Patch  Patch           `json:"patch"`
	Merge  Merge           `json:"merge"`
	Board  *Board          `json:"board"`
	Result json.RawMessage `json:"result"`
	On     bool            `json:"on"`

	EarlierChat []ChatLine `json:"earlierChat"`

	Counts     map[string]int `json:"counts"`
	Refused    int            `json:"refused"`
	Vote       string         `json:"vote"`
	Watchers   int            `json:"watchers"`
	TurnNumber int            `json:"turnNumber"`
	Error
}

// Snapshot is a whole room, as a welcome or a sync carries it.
type Snapshot struct {
	Seq     int64             `json:"seq"`
	LastID  int64             `json:"lastId"`
	Now     int64             `json:"now"`
	Room    *Room             `json:"room"`
	Recent  []json.RawMessage `json:"recent"`
	Pass    string            `json:"pass,omitempty"` // for a watcher
	Board   *Board            `json:"board,omitzero"`
	Counts  map[string]int    `json:"counts,omitempty"`  // the audience's votes so far in this turn
	Refused int               `json:"refused,omitempty"` // and how many were refused
	Vote    string            `json:"vote,omitempty"`    // a watcher's own, in a welcome

	EarlierChat []ChatLine `json:"earlierChat,omitempty"` // from before Recent
}

// ChatLine is what somebody said, with the number of its event.
type ChatLine struct {
	Seq    int64  `json:"seq"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Text   string `json:"text"`
}

// EncodeWelcome answers an entry command. A watcher has no player or token.
func EncodeWelcome(id int64, player, token string, snapshot Snapshot) []byte {
	return Marshal(struct {
		Type  MessageType `json:"type"`
		ID    int64       `json:"id"`
		You   string      `json:"you,omitempty"`
		Token string      `json:"token,omitempty"`
		Snapshot
	}{TypeWelcome, id, player, token, snapshot})
}

// EncodeSync replaces a client's room.
func EncodeSync(snapshot Snapshot) []byte {
	return Marshal(struct {
		Type MessageType `json:"type"`
		Snapshot
	}{TypeSync, snapshot})
}

// WithPass returns a copy of a frame from EncodeSync, with one watcher's pass added.
// A room's watchers so share the work of encoding it.
func WithPass(sync []byte, pass string) []byte {
	return slices.Concat(sync[:len(sync)-1], []byte(`,"pass":`), Marshal(pass), []byte("}"))
}

// EncodeUpdate makes the one frame that every reader of an event gets.
func EncodeUpdate(update *Update) []byte {
	return Marshal(&struct {
		Type MessageType `json:"type"`
		Update
	}{TypeEvent, *update})
}

// EventOf cuts the event object out of a frame from EncodeUpdate, without
// parsing it. The markers cannot occur inside a JSON string, where every quote
// is escaped. It reports false for anything else.
func EventOf(frame []byte) (json.RawMessage, bool) {
	_, rest, _ := bytes.Cut(frame, []byte(`,"event":`))
	event, _, found := bytes.Cut(rest, []byte(`,"patch":`))
	return event, found
}

// EncodeOK acknowledges a command, with the sender's board if they have one.
func EncodeOK(id, seq int64, board *Board) []byte {
	frame := append(make([]byte, 0, 48), `{"type":"ok","id":`...)
	frame = append(strconv.AppendInt(frame, id, 10), `,"seq":`...)
	frame = strconv.AppendInt(frame, seq, 10)
	if board != nil {
		frame = append(append(frame, `,"board":`...), Marshal(board)...)
	}
	return append(frame, '}')
}

// EncodeResult answers a query.
func EncodeResult(id, seq int64, result any) []byte {
	return Marshal(struct {
		Type   MessageType `json:"type"`
		ID     int64       `json:"id"`
		Seq    int64       `json:"seq"`
		Result any         `json:"result"`
	}{TypeOK, id, seq, result})
}

// EncodePong answers a ping.
func EncodePong(id, now int64) []byte {
	return Marshal(struct {
		Type MessageType `json:"type"`
		ID   int64       `json:"id"`
		Now  int64       `json:"now"`
	}{TypePong, id, now})
}

// EncodeRegroup asks a player to resume on a socket whose URL names the room.
func EncodeRegroup() []byte { return []byte(`{"type":"regroup"}`) }

// EncodeOutage says that the node has lost its store, or has it back.
func EncodeOutage(on bool) []byte {
	return append(strconv.AppendBool([]byte(`{"type":"outage","on":`), on), '}')
}

// EncodeError refuses a command.
func EncodeError(id int64, refusal *Error) []byte {
	return Marshal(struct {
		Type MessageType `json:"type"`
		ID   int64       `json:"id"`
		Error
	}{TypeError, id, *refusal})
}
