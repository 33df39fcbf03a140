package wire

// CrowdTally is how a room's audience stands. It is not stored, and has no seq.
type CrowdTally struct {
	Counts     map[string]int `json:"counts"` // votes by letter; empty outside the crowd's turn
	Watchers   int            `json:"watchers"`
	TurnNumber int            `json:"turnNumber,omitempty"` // of the turn that Counts are for
}

// EncodeTally makes the one frame that every reader of a tally gets.
func EncodeTally(tally CrowdTally) []byte {
	if tally.Counts == nil {
		tally.Counts = map[string]int{}
	}
	return Marshal(struct {
		Type MessageType `json:"type"`
		CrowdTally
	}{TypeTally, tally})
}
