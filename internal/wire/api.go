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
	LeftOut  []SkippedLine `json:"leftOut,omitempty"` // titles, headers and notes

	// Rival holds the options to add for a second reading that is nearly as likely.
	Rival     map[string]string `json:"rival,omitempty"`
	Encodings []Encoding        `json:"encodings,omitempty"` // of a file that is not Unicode; the first is in use
	Table     *WordTable        `json:"table,omitempty"`     // only with table=1
}

// Encoding shows how one line of a word file reads in an encoding.
type Encoding struct {
	Name string `json:"name"`
	Line string `json:"line"`
}

// WordTable is the columns of a word file, and those that were read. They count
// from 1, and 0 is none. Word is 0 where every cell was read as a word.
type WordTable struct {
	Columns  []WordColumn `json:"columns"`
	Rows     [][]string   `json:"rows"` // the first few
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

// SkippedLine is a line of a word file that is not played.
type SkippedLine struct {
	Line   int    `json:"line"`
	Code   string `json:"code"`
	Reason string `json:"reason"`
	Text   string `json:"text"` // what the line says, cut to 80 characters

	// With table=1, what it would be as an entry, and how many words would come before it.
	Word  string `json:"word,omitempty"`
	Clue  string `json:"clue,omitempty"`
	Place int    `json:"place,omitempty"`
}

// Workbook is the body of POST /api/workbook.
type Workbook struct {
	Sheets []Sheet `json:"sheets"`
}

// Sheet is a sheet of a Workbook. A cell is a string, a number or null.
type Sheet struct {
	Name string  `json:"name"`
	Rows [][]any `json:"rows"`
}

// Notice is a coded sentence: a remark on a word file, or the body of a 4xx.
type Notice struct {
	Code    string `json:"code"`
	Reason  Reason `json:"reason,omitempty"`
	Message string `json:"message"`
	Other   string `json:"other,omitempty"` // the split that takes a file's other reading
}

// Parcel answers POST /api/parcels.
type Parcel struct {
	Key string `json:"key"`
}

// QRCode answers POST /api/qr.
type QRCode struct {
	Size int    `json:"size"` // of each side in modules, with the blank border
	Path string `json:"path"` // the dark modules, as SVG path data
}
