package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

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

// Settings are a room's rules. This is the one declaration of each: commands, the
// stored room and the page all follow from it. Beside its name, a field may say:
//
//	range    the least and the greatest number; with omitempty, 0 is allowed too
//	modes    the only modes that use it; in any other it is kept, and does nothing
//	changes  "inRound" if a round need not be over first, "never" if the room sets it
type Settings struct {
	Mode       Mode   `json:"mode"`
	MaxPlayers int    `json:"maxPlayers" range:"1 50"`
	Title      string `json:"title,omitempty" changes:"inRound"`
	Chat       bool   `json:"chat" changes:"inRound"`
	Gentle     bool   `json:"gentle,omitempty" changes:"inRound"`                                             // everyone gets the picture with no gallows
	Filter     bool   `json:"filter,omitempty"`                                                               // rude names and chat; always on in public rooms
	Teacher    bool   `json:"teacher,omitempty"`                                                              // the host leads the room and takes no turns
	Group      bool   `json:"group,omitempty" changes:"inRound" modes:"classic versus setter vote evil race"` // the room lasts, and its seats are members
	Public     bool   `json:"public" modes:"classic versus setter vote evil race"`
	KeepHost   bool   `json:"keepHost,omitempty" modes:"classic versus setter vote evil race"` // a host who was away has the room back

	// The words.
	Language     string   `json:"language"`
	Length       int      `json:"length"`                               // in letters; 0 is any
	Pack         string   `json:"pack,omitempty"`                       // empty while the room plays its own list
	WordCount    int      `json:"wordCount,omitempty" changes:"never"`  // the size of the own list
	OtherForms   bool     `json:"otherForms,omitempty" changes:"never"` // some word is also solved by another form
	Categories   []string `json:"categories,omitempty" modes:"classic versus vote evil race challenge"`
	ClueLanguage string   `json:"clueLanguage,omitempty" modes:"classic versus setter vote race challenge"` // the clue is the picture's name in it
	InOrder      bool     `json:"inOrder,omitempty" modes:"classic versus vote evil race"`                  // the own list is not shuffled
	PlayOnce     bool     `json:"playOnce,omitempty" modes:"classic versus vote evil race"`                 // a match is the own list, once through
	Daily        string   `json:"daily,omitempty" modes:"challenge"`                                        // a date: the challenge is that day's word

	// A round.
	Chances     int       `json:"chances" range:"1 12"`
	TurnSeconds int       `json:"turnSeconds" range:"0 600" modes:"classic versus setter vote evil race"`             // 0 is no clock
	ClueAfter   int       `json:"clueAfter,omitempty" range:"0 12" modes:"classic versus setter vote race challenge"` // chances to lose before the clue shows
	WrongWord   WrongWord `json:"wrongWord" modes:"classic setter evil"`
	Buzz        bool      `json:"buzz,omitempty" modes:"classic versus setter evil"` // anyone may solve at any moment, which starts a last call
	Spell       bool      `json:"spell,omitempty" modes:"vote race challenge"`       // a finished word is then typed from memory
	Blind       bool      `json:"blind,omitempty" modes:"vote"`                      // votes are secret
	HoldVote    bool      `json:"holdVote,omitempty" modes:"vote"`                   // only the clock or the host closes a vote
	OpenMarks   bool      `json:"openMarks,omitempty" modes:"challenge"`             // even under a teacher, all see how the others did

	// A match.
	Rounds      int  `json:"rounds,omitempty" range:"0 100"` // 0 is endless
	Teams       int  `json:"teams,omitempty" range:"2 4"`
	Finale      bool `json:"finale,omitempty" modes:"classic versus setter vote evil race"`                    // the last round counts double
	NextSeconds int  `json:"nextSeconds,omitempty" range:"0 600" modes:"classic versus setter vote evil race"` // until the next round; 0 waits for the host

	// The audience.
	Audience    bool `json:"audience,omitempty" modes:"classic versus evil"`                      // the watchers share a seat
	VoteSeconds int  `json:"voteSeconds,omitempty" range:"2 120" modes:"classic versus evil"`     // the length of that seat's turn
	SeatsClosed bool `json:"seatsClosed,omitempty" changes:"inRound" modes:"classic versus evil"` // newcomers can only watch
}

// Declaration is what the tags of a field of Settings declare.
type Declaration struct {
	Range   []int  `json:"range,omitempty"`
	InRound bool   `json:"inRound,omitempty"`
	Modes   []Mode `json:"modes,omitempty"`
}

// Declared holds each setting that a command may give, by name.
var Declared = func() map[string]Declaration {
	declared := map[string]Declaration{}
	for field := range reflect.TypeFor[Settings]().Fields() {
		setting := Declaration{InRound: field.Tag.Get("changes") == "inRound"}
		var low, high int
		if _, err := fmt.Sscan(field.Tag.Get("range"), &low, &high); err == nil {
			setting.Range = []int{low, high}
		}
		for mode := range strings.FieldsSeq(field.Tag.Get("modes")) {
			setting.Modes = append(setting.Modes, Mode(mode))
		}
		if field.Tag.Get("changes") != "never" {
			declared[nameOf(field)] = setting
		}
	}
	return declared
}()

// settingFields are those of Settings, in order.
var settingFields = reflect.VisibleFields(reflect.TypeFor[Settings]())

func nameOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

// Uses reports whether a setting does anything in this mode.
func (m Mode) Uses(setting string) bool {
	modes := Declared[setting].Modes
	return modes == nil || slices.Contains(modes, m)
}

// CheckRanges refuses the first number that is outside its range.
func (s *Settings) CheckRanges() *Error {
	for i, field := range settingFields {
		if field.Type.Kind() != reflect.Int {
			continue
		}
		name, value := nameOf(field), int(reflect.ValueOf(s).Elem().Field(i).Int())
		isOff := value == 0 && strings.HasSuffix(field.Tag.Get("json"), ",omitempty")
		if limits := Declared[name].Range; limits != nil && !isOff && (value < limits[0] || value > limits[1]) {
			return Refuse(BadSettings, "The setting %s goes from %d to %d.", name, limits[0], limits[1])
		}
	}
	return nil
}

// Differences names the settings that two sets do not agree on.
func (s *Settings) Differences(other *Settings) (names []string) {
	for i, field := range settingFields {
		if !reflect.DeepEqual(reflect.ValueOf(s).Elem().Field(i).Interface(), reflect.ValueOf(other).Elem().Field(i).Interface()) {
			names = append(names, nameOf(field))
		}
	}
	return names
}

// SettingsChange holds the settings that a command gives, by name. It may also
// have "words", a list that takes the place of the pack.
type SettingsChange map[string]any

// Has reports whether the change gives a setting. A null gives none.
func (c SettingsChange) Has(name string) bool { return c[name] != nil }

// Words returns the change's list, or nil if it has none.
func (c SettingsChange) Words() []Entry {
	words, _ := c["words"].([]Entry)
	return words
}

// UnmarshalJSON refuses a value of the wrong type, and reads the words as entries.
func (c *SettingsChange) UnmarshalJSON(data []byte) error {
	var typed struct {
		Settings
		Words []Entry `json:"words"`
	}
	if err := cmp.Or(json.Unmarshal(data, &typed), json.Unmarshal(data, (*map[string]any)(c))); err != nil {
		return err
	}
	if c.Has("words") {
		(*c)["words"] = typed.Words
	}
	return nil
}

// Over returns settings with the change laid over them. Names that are not
// declared are ignored, as all unknown fields are.
func (c SettingsChange) Over(settings Settings) (Settings, *Error) {
	settings.Categories = slices.Clone(settings.Categories) // the decoder would write into the caller's
	for _, field := range settingFields {
		name := nameOf(field)
		if _, declared := Declared[name]; !declared || !c.Has(name) {
			continue
		}
		if json.Unmarshal(Marshal(c[name]), reflect.ValueOf(&settings).Elem().FieldByIndex(field.Index).Addr().Interface()) != nil {
			return settings, Refuse(BadSettings, "The setting %s has the wrong type.", name)
		}
	}
	return settings, nil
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
