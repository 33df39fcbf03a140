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
}

// Progress is what everyone may know of one player's Board.
type Progress struct {
	Shown   *int     `json:"shown,omitzero"` // race: cells that began hidden
	Chances *int     `json:"chances,omitzero"`
	Outcome Outcome  `json:"outcome,omitempty"`
	Place   int      `json:"place,omitempty"` // among those who found the word, from 1
	Used    []string `json:"used,omitzero"`   // once the round is over
	Wrong   []string `json:"wrong,omitzero"`

	Done  *int `json:"done,omitzero"` // challenge: in words
	Found *int `json:"found,omitzero"`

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
