package wire

import "slices"

// Board is what only one player may see.
type Board struct {
	Mask    []string `json:"mask,omitzero"`
	Used    []string `json:"used,omitzero"`
	Wrong   []string `json:"wrong,omitzero"`
	Chances *int     `json:"chances,omitzero"`
	Clue    string   `json:"clue,omitempty"`
	Outcome Outcome  `json:"outcome,omitempty"`

	Index    int    `json:"index,omitempty"` // challenge: which word this is, from 1
	Of       int    `json:"of,omitempty"`
	Category string `json:"category,omitempty"`
	Word     string `json:"word,omitempty"` // once it is done

	Vote string `json:"vote,omitempty"` // in a blind vote

	Written *Entry `json:"written,omitzero"` // one's own word for the next match

	Hits    []bool `json:"hits,omitzero"`   // of a day's word: for each letter and wrong word
	Typed   string `json:"typed,omitempty"` // the first attempt at spelling the finished word
	Spelled bool   `json:"spelled,omitempty"`
	Found   int    `json:"found,omitempty"` // in a challenge with a teacher, whose view has no marks
	Score   int    `json:"score,omitempty"`

	// A pupil's. Work is their homework, and only it has the fields after it.
	Pictures []int         `json:"pictures,omitempty"`
	Work     *Board        `json:"work,omitzero"`
	List     int           `json:"list,omitempty"`
	Moves    []CommandType `json:"moves,omitempty"`
	Practice bool          `json:"practice,omitempty"`
	Revision bool          `json:"revision,omitempty"` // a miss from last time, which is not marked
	Keyboard [][]string    `json:"keyboard,omitempty"` // if it is not the room's
}

// Progress is what everyone may know of one player's Board.
type Progress struct {
	Shown   *int     `json:"shown,omitzero"` // race: cells that began hidden
	Chances *int     `json:"chances,omitzero"`
	Outcome Outcome  `json:"outcome,omitempty"`
	Place   int      `json:"place,omitempty"` // among those who found the word, from 1
	Used    []string `json:"used,omitzero"`   // once the round is over
	Wrong   []string `json:"wrong,omitzero"`

	Done   *int  `json:"done,omitzero"` // challenge: in words
	Found  *int  `json:"found,omitzero"`
	Missed []int `json:"missed,omitempty"` // which of them were lost, from 1

	Voted *bool `json:"voted,omitzero"` // in a blind vote

	Moves []CommandType `json:"moves,omitempty"` // what the player may do on their own board
}

// Moves lists, for each move on the shared board, the players who may make it now.
type Moves map[CommandType][]string

// May reports whether a player may make a move now.
func (r *Room) May(player string, move CommandType) bool {
	if r.Round == nil {
		return false
	}
	return slices.Contains(r.Round.Moves[move], player) || slices.Contains(r.Progress[player].Moves, move)
}

// RoundNumber is what a command's Round should be: the latest round, or 0 in the lobby.
func (r *Room) RoundNumber() int {
	if r.Round == nil {
		return 0
	}
	return r.Round.Number
}
