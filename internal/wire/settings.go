package wire

import "encoding/json"

// Mode names a way to play.
type Mode string

// The modes.
const (
	Classic   Mode = "classic"
	Versus    Mode = "versus"
	Setter    Mode = "setter"
	VoteMode  Mode = "vote"
	Evil      Mode = "evil"
	Race      Mode = "race"
	Challenge Mode = "challenge"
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

	Buzz        bool     `json:"buzz,omitempty"`        // anyone may solve at any moment
	ClueAfter   int      `json:"clueAfter,omitempty"`   // the chances to lose before the clue shows
	Finale      bool     `json:"finale,omitempty"`      // the last round counts double
	NextSeconds int      `json:"nextSeconds,omitempty"` // until the next round starts by itself; 0 waits
	Teams       int      `json:"teams,omitempty"`
	Categories  []string `json:"categories,omitempty"` // of the pack; none is all
	Blind       bool     `json:"blind,omitempty"`      // votes are secret
	HoldVote    bool     `json:"holdVote,omitempty"`   // only the clock or the host closes a vote
	PlayOnce    bool     `json:"playOnce,omitempty"`   // a match is the own list, once through
	Daily       string   `json:"daily,omitempty"`      // a date: the challenge is that day's word
	Title       string   `json:"title,omitempty"`
	KeepHost    bool     `json:"keepHost,omitempty"` // a host who was away has the room back

	Audience    bool `json:"audience,omitempty"`    // the watchers share a seat
	VoteSeconds int  `json:"voteSeconds,omitempty"` // the length of that seat's turn
	SeatsClosed bool `json:"seatsClosed,omitempty"` // newcomers can only join the audience

	ClueLanguage string `json:"clueLanguage,omitempty"` // the clue is the picture's name in this language
	OtherForms   bool   `json:"otherForms,omitempty"`   // some word of the list is also solved by another form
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

	Buzz        *bool    `json:"buzz,omitempty"`
	ClueAfter   *int     `json:"clueAfter,omitempty"`
	Finale      *bool    `json:"finale,omitempty"`
	NextSeconds *int     `json:"nextSeconds,omitempty"`
	Teams       *int     `json:"teams,omitempty"`
	Categories  []string `json:"categories,omitzero"`
	Blind       *bool    `json:"blind,omitempty"`
	HoldVote    *bool    `json:"holdVote,omitempty"`
	PlayOnce    *bool    `json:"playOnce,omitempty"`
	Daily       *string  `json:"daily,omitempty"`
	Title       *string  `json:"title,omitempty"`
	KeepHost    *bool    `json:"keepHost,omitempty"`

	Audience    *bool `json:"audience,omitempty"`
	VoteSeconds *int  `json:"voteSeconds,omitempty"`
	SeatsClosed *bool `json:"seatsClosed,omitempty"`

	ClueLanguage *string `json:"clueLanguage,omitempty"`
}

// Entry is a word or phrase, with its clue if it has one.
type Entry struct {
	Word     string   `json:"word"`
	Clue     string   `json:"clue,omitempty"`
	Category string   `json:"category,omitempty"`
	Also     []string `json:"also,omitempty"` // other forms that solve the word
}

// UnmarshalJSON also accepts a bare string, as a word with no clue.
func (e *Entry) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &e.Word)
	}
	type plain Entry
	return json.Unmarshal(data, (*plain)(e))
}
