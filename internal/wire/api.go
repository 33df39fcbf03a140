package wire

// Info answers GET /api/info.
type Info struct {
	Version     string `json:"version"`
	InviteBase  string `json:"inviteBase,omitempty"` // ends in "/"; empty when the page's own base will do
	PublicRooms bool   `json:"publicRooms"`
}

// Catalog answers GET /api/packs.
type Catalog struct {
	Languages []LanguageInfo `json:"languages"`
	Packs     []PackInfo     `json:"packs"` // the first of each language is its default
}

// LanguageInfo names a language that rooms can play in.
type LanguageInfo struct {
	Code string `json:"code"`
	Name string `json:"name"`          // in the language itself
	RTL  bool   `json:"rtl,omitempty"` // its words run from right to left
}

// PackInfo describes a list of words without giving any away.
type PackInfo struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Language string `json:"language"`
	Words    int    `json:"words"`
	Lengths  []int  `json:"lengths"` // ascending
	Clues    bool   `json:"clues"`
	Pictures bool   `json:"pictures,omitempty"` // its clues are emoji, and it takes a clueLanguage

	Categories []CategoryInfo `json:"categories,omitempty"`
}

// CategoryInfo names a subject that a room can choose from a pack.
type CategoryInfo struct {
	Name  string `json:"name"`
	Words int    `json:"words"`
}

// OpenRooms answers GET /api/rooms.
type OpenRooms struct {
	Rooms []Listing `json:"rooms"`
}

// WordList answers POST /api/words.
type WordList struct {
	Language string        `json:"language"`
	Words    []Entry       `json:"words"`
	Skipped  []SkippedLine `json:"skipped"`
	Notices  []Notice      `json:"notices"`
	Table    *WordTable    `json:"table,omitempty"` // only with table=1
}

// WordTable is the columns of a word file, and those that were read. They count
// from 1, and 0 is none. Word is 0 where every cell was read as a word.
type WordTable struct {
	Columns  []WordColumn `json:"columns"`
	Word     int          `json:"word"`
	Clue     int          `json:"clue"`
	Category int          `json:"category"`
}

// WordColumn is a column of a word file.
type WordColumn struct {
	Name   string `json:"name,omitempty"` // from the file's header
	Sample string `json:"sample"`         // its first cell that is not empty
}

// RefusedWordList is the 4xx of POST /api/words. For a file with nothing
// playable, it also says why each line was skipped.
type RefusedWordList struct {
	Notice
	*WordList
}

// SkippedLine is a line of a word file that cannot be played.
type SkippedLine struct {
	Line   int    `json:"line"`
	Code   string `json:"code"`
	Reason string `json:"reason"`
	Text   string `json:"text"` // what the line says, cut to 80 characters
}

// Notice is a coded sentence: a remark on a word file, or the body of a 4xx.
type Notice struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Other   string `json:"other,omitempty"` // the split that takes a file's other reading
}
