package wire

import "encoding/json"

// Mode names a way to play.
type Mode string

// The modes.
const (
	Classic  Mode = "classic"
	Versus   Mode = "versus"
	Setter   Mode = "setter"
	VoteMode Mode = "vote"
	Evil     Mode = "evil"
)

// WrongWord is what a wrong whole-word guess costs.
type WrongWord string

// The costs of a wrong word.
const (
	LosesRound  WrongWord = "lose"
	CostsChance WrongWord = "chance"
)

// Settings are a room's rules as everyone sees them.
type Settings struct {
	Mode        Mode      `json:"mode"`
	Language    string    `json:"language"`
	Length      int       `json:"length"` // in letters; 0 is any
	Chances     int       `json:"chances"`
	TurnSeconds int       `json:"turnSeconds"` // 0 is no clock
	MaxPlayers  int       `json:"maxPlayers"`
	Public      bool      `json:"public"`
	WrongWord   WrongWord `json:"wrongWord"`
	Chat        bool      `json:"chat"`
	Pack        string    `json:"pack,omitempty"`      // empty while the room plays its own list
	WordCount   int       `json:"wordCount,omitempty"` // the size of the room's own list
	InOrder     bool      `json:"inOrder,omitempty"`   // the own list is not shuffled
	Rounds      int       `json:"rounds,omitempty"`    // of a match; 0 is endless
	Gentle      bool      `json:"gentle,omitempty"`    // everyone gets the picture with no gallows
	Filter      bool      `json:"filter,omitempty"`    // rude names and chat; always on in public rooms
	Teacher     bool      `json:"teacher,omitempty"`   // the host leads the room and takes no turns
}

// SettingsChange holds the settings that a command gives; nil leaves one alone.
// Words, or else Pack, replaces the room's source of words.
type SettingsChange struct {
	Mode        *Mode      `json:"mode,omitempty"`
	Language    *string    `json:"language,omitempty"`
	Length      *int       `json:"length,omitempty"`
	Chances     *int       `json:"chances,omitempty"`
	TurnSeconds *int       `json:"turnSeconds,omitempty"`
	MaxPlayers  *int       `json:"maxPlayers,omitempty"`
	Public      *bool      `json:"public,omitempty"`
	WrongWord   *WrongWord `json:"wrongWord,omitempty"`
	Chat        *bool      `json:"chat,omitempty"`
	Pack        *string    `json:"pack,omitempty"`
	Words       []Entry    `json:"words,omitzero"`
	InOrder     *bool      `json:"inOrder,omitempty"`
	Rounds      *int       `json:"rounds,omitempty"`
	Gentle      *bool      `json:"gentle,omitempty"`
	Filter      *bool      `json:"filter,omitempty"`
	Teacher     *bool      `json:"teacher,omitempty"`
}

// Entry is a word or phrase, with its clue if it has one.
type Entry struct {
	Word string `json:"word"`
	Clue string `json:"clue,omitempty"`
}

// UnmarshalJSON also accepts a bare string, as a word with no clue.
func (e *Entry) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &e.Word)
	}
	type plain Entry
	return json.Unmarshal(data, (*plain)(e))
}
