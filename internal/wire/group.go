package wire

// Member is a person in a group, or a pupil in a class.
type Member struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar int    `json:"avatar,omitempty"`
	Wins   int    `json:"wins,omitempty"` // of the group's live matches
}

// SharedDay answers shareDay.
type SharedDay struct {
	Shared bool `json:"shared"` // false if the word has not been finished
}

// DayTable answers table: a group's results on today's word, on the asker's own date.
type DayTable struct {
	Today       []DayResult `json:"today"`
	Waiting     []string    `json:"waiting"` // the members who have yet to play
	Week        []WeekRow   `json:"week"`    // best first
	LastWinners []string    `json:"lastWinners"`
}

// DayResult has only its ID until the asker has played that day themselves.
type DayResult struct {
	ID       string `json:"id"`
	Found    *bool  `json:"found,omitzero"`
	Misses   *int   `json:"misses,omitzero"`
	Hits     []bool `json:"hits,omitzero"` // for each letter and wrong word
	Language string `json:"language,omitempty"`
}

// WeekRow is one member's points in a week.
type WeekRow struct {
	ID     string  `json:"id"`
	Points int     `json:"points"`
	Days   [7]*int `json:"days"` // from Monday; null where they have no result
}

// List is some words that a class was given. It names none of them.
type List struct {
	Number   int    `json:"number"`
	Title    string `json:"title"`
	Words    int    `json:"words"`
	Language string `json:"language"`
	Chances  int    `json:"chances"`
	Given    int64  `json:"given"`
	Due      int64  `json:"due,omitempty"`
	Open     bool   `json:"open,omitempty"`   // as homework, until Due
	Lesson   bool   `json:"lesson,omitempty"` // it was given as one
	Spell    bool   `json:"spell,omitempty"`
}

// MarkBook answers marks: every pupil's for the teacher, and for a pupil their own.
type MarkBook struct {
	Pupils []PupilMarks `json:"pupils"`
}

// PupilMarks is one pupil's row of a MarkBook.
type PupilMarks struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Here     bool       `json:"here,omitempty"`
	Pictures []int      `json:"pictures,omitempty"` // for the teacher
	Lists    []ListMark `json:"lists"`              // those that they have started
}

// ListMark counts words. The mark is Right out of all of the List's.
type ListMark struct {
	List  int `json:"list"`
	Right int `json:"right"`
	Done  int `json:"done"`
}
