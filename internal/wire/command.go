// Package wire holds the protocol's messages, views and codes. It knows their
// shapes and sizes, and nothing of the rules.
package wire

import (
	"encoding/json"
	"errors"
	"strings"
)

// Size limits. They hold even when rate limits are lifted.
const (
	MaxMessageBytes = 256 << 10
	MaxUploadBytes  = 1 << 20
	MaxNameBytes    = 256
	MaxTextBytes    = 2 << 10 // a clue, a chat line or a whole word
	MaxNameLength   = 24      // lengths count characters as a reader sees them
	MaxTitleLength  = 60
	MaxChatLength   = 280
	MaxWordLength   = 60
	MaxOtherForms   = 4 // of one entry
	MaxListEntries  = 5000
	MinTokenLength  = 22
	MaxTokenLength  = 64
	MaxCommandID    = 1<<53 - 1
)

// CommandType names what a client asks for.
type CommandType string

// The commands. docs/protocol.md gives the fields of each.
const (
	Create CommandType = "create"
	Join   CommandType = "join"
	Quick  CommandType = "quick"
	Resume CommandType = "resume"

	Start   CommandType = "start"
	Guess   CommandType = "guess"   // Letter
	Solve   CommandType = "solve"   // Word
	Vote    CommandType = "vote"    // Letter
	SetWord CommandType = "setWord" // Word, Clue
	Chat    CommandType = "chat"    // Text
	Back    CommandType = "back"
	Leave   CommandType = "leave"
	Rename  CommandType = "rename" // Name; the host may give Player

	Next      CommandType = "next"
	React     CommandType = "react"     // Emoji
	SetTeam   CommandType = "setTeam"   // Team; the host may give Player
	SetAvatar CommandType = "setAvatar" // Avatar
	VoteOut   CommandType = "voteOut"   // Player

	Typing     CommandType = "typing" // On
	GiveUp     CommandType = "giveUp"
	WriteWord  CommandType = "writeWord" // Word, Clue
	AskRematch CommandType = "askRematch"

	Spell    CommandType = "spell" // Word
	PlayLive CommandType = "playLive"
	Rest     CommandType = "rest"
	OpenList CommandType = "openList" // List, Again

	AddPupils   CommandType = "addPupils"   // Names
	NewPictures CommandType = "newPictures" // Player
	GiveList    CommandType = "giveList"    // Settings, Due, List
	SetList     CommandType = "setList"     // List, On, Due
	DropList    CommandType = "dropList"    // List

	Configure  CommandType = "configure" // Settings
	Pause      CommandType = "pause"
	Unpause    CommandType = "unpause"
	SkipTurn   CommandType = "skipTurn"
	SkipWord   CommandType = "skipWord"
	Kick       CommandType = "kick"    // Player, who may be a bot
	Readmit    CommandType = "readmit" // Player, from Room.Kicked
	Lock       CommandType = "lock"
	Unlock     CommandType = "unlock"
	MakeHost   CommandType = "makeHost" // Player
	AddBot     CommandType = "addBot"   // Level
	Finish     CommandType = "finish"
	DeleteRoom CommandType = "deleteRoom"

	RemoveWatchers CommandType = "removeWatchers"

	Ping    CommandType = "ping"
	Suggest CommandType = "suggest" // answered with Suggestions
	Peek    CommandType = "peek"    // answered with an Entry
	Report  CommandType = "report"  // answered with a ClassReport
	Debrief CommandType = "debrief" // answered with a RoundDebrief

	AskBoard   CommandType = "board"      // answered with an ok that has the Board
	Marks      CommandType = "marks"      // answered with a MarkBook
	Table      CommandType = "table"      // Date; answered with a DayTable
	ShareDay   CommandType = "shareDay"   // Secret, Date, Language, Room; answered with a SharedDay
	ScreenPass CommandType = "screenPass" // answered with a WatchPass
)

// Class groups the commands that are handled alike.
type Class int

// The classes of command.
const (
	Unknown Class = iota
	Entering
	Acting // changes the room, and counts once however often it is sent
	Asking // changes nothing, and is answered to the sender alone
)

var classes = map[CommandType]Class{
	Create: Entering, Join: Entering, Quick: Entering, Resume: Entering,

	Start: Acting, Guess: Acting, Solve: Acting, Vote: Acting, SetWord: Acting,
	Chat: Acting, Back: Acting, Leave: Acting, Rename: Acting,
	Configure: Acting, Pause: Acting, Unpause: Acting, SkipTurn: Acting, SkipWord: Acting,
	Kick: Acting, Readmit: Acting, Lock: Acting, Unlock: Acting, MakeHost: Acting, AddBot: Acting,
	Next: Acting, React: Acting, SetTeam: Acting, SetAvatar: Acting, VoteOut: Acting, Finish: Acting, DeleteRoom: Acting,
	RemoveWatchers: Acting, Typing: Acting, GiveUp: Acting, WriteWord: Acting, AskRematch: Acting,
	Spell: Acting, PlayLive: Acting, Rest: Acting, OpenList: Acting,
	AddPupils: Acting, NewPictures: Acting, GiveList: Acting, SetList: Acting, DropList: Acting,

	Ping: Asking, Suggest: Asking, Peek: Asking, Report: Asking, Debrief: Asking, AskBoard: Asking, ScreenPass: Asking,
	Marks: Asking, Table: Asking, ShareDay: Asking,
}

// Class says how a command of this type is handled.
func (t CommandType) Class() Class { return classes[t] }

// ReadsResults reports whether the rules need the sender's stored results to carry out such a command.
func (t CommandType) ReadsResults() bool { return t == OpenList }

// Command is one message from a client. Its type decides which fields count.
type Command struct {
	Type     CommandType    `json:"type"`
	ID       int64          `json:"id"`
	Room     string         `json:"room,omitempty"`
	Name     string         `json:"name,omitempty"`
	Token    string         `json:"token,omitempty"`
	Watch    bool           `json:"watch,omitempty"`
	Display  bool           `json:"display,omitempty"` // with Watch: only shows the room, so is not counted and cannot vote
	Pass     string         `json:"pass,omitempty"`
	Language string         `json:"language,omitempty"`
	Settings SettingsChange `json:"settings,omitzero"`
	Round    *int           `json:"round,omitempty"`
	Letter   string         `json:"letter,omitempty"`
	Word     string         `json:"word,omitempty"`
	Clue     string         `json:"clue,omitempty"`
	Text     string         `json:"text,omitempty"`
	Player   string         `json:"player,omitempty"`
	Level    BotLevel       `json:"level,omitempty"`

	TurnNumber *int   `json:"turnNumber,omitempty"`
	Party      bool   `json:"party,omitempty"`
	AnyName    bool   `json:"anyName,omitempty"`
	Avatar     int    `json:"avatar,omitempty"`
	Team       int    `json:"team,omitempty"`
	Emoji      string `json:"emoji,omitempty"`
	Tallies    bool   `json:"tallies,omitempty"` // on entering: send tallies even if the room has no audience
	Regroup    bool   `json:"regroup,omitempty"` // on entering: the socket's URL could not name the room
	Outages    bool   `json:"outages,omitempty"` // on entering: say when the store is lost, and when it is back
	On         bool   `json:"on,omitempty"`
	Missed     bool   `json:"missed,omitempty"`
	Copy       string `json:"copy,omitempty"`
	CopyToken  string `json:"copyToken,omitempty"`

	Secret   string   `json:"secret,omitempty"` // a player's, from which a Token follows
	Date     string   `json:"date,omitempty"`
	Names    []string `json:"names,omitzero"`
	Pictures []int    `json:"pictures,omitzero"`
	List     int      `json:"list,omitempty"`
	Due      int64    `json:"due,omitempty"`
	Again    bool     `json:"again,omitempty"`
}

// DecodeCommand reads one client message. With a refusal it still returns the
// command's ID, or 0 if that was unreadable.
func DecodeCommand(data []byte) (Command, *Error) {
	cmd, err := unmarshalCommand(data)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	if isMistyped {
		// Mistyped settings stop the decoder, which may not have reached the id.
		found := struct{ ID int64 }{cmd.ID}
		_ = json.Unmarshal(data, &found)
		cmd.ID = found.ID
	}
	if cmd.ID < 1 || cmd.ID > MaxCommandID {
		cmd.ID = 0
	}
	switch {
	case err != nil && (!isMistyped || mistyped.Field == ""):
		return cmd, Refuse(BadRequest, "A message must be one JSON object.")
	case cmd.ID == 0:
		return cmd, Refuse(BadRequest, `A command needs an "id": a whole number from 1 to 2^53 - 1.`)
	case isMistyped:
		code := BadRequest
		if strings.HasPrefix(mistyped.Field, "settings") {
			code = BadSettings
		}
		return cmd, Refuse(code, "The field %q has the wrong type.", strings.Replace(mistyped.Field, ".Settings.", ".", 1))
	case cmd.Type.Class() == Unknown:
		return cmd, Refuse(BadRequest, "There is no command of type %.40q.", cmd.Type)
	}
	return cmd, nil
}

// unmarshalCommand takes 6.0 and 6e0 for 6, as JSON Schema does: some languages
// write every number that way. Writing the message out again makes them plain.
func unmarshalCommand(data []byte) (Command, error) {
	var cmd Command
	err := json.Unmarshal(data, &cmd)
	mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok || !strings.HasPrefix(mistyped.Value, "number ") {
		return cmd, err
	}
	var fields map[string]any
	if json.Unmarshal(data, &fields) != nil {
		return cmd, err
	}
	cmd = Command{}
	err = json.Unmarshal(Marshal(fields), &cmd)
	return cmd, err
}
