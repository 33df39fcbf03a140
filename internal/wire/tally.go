package wire

// AudienceTally is how a room's audience stands. It is not stored, and has no seq.
type AudienceTally struct {
	Counts     map[string]int `json:"counts"`            // votes by letter; empty outside the audience's turn
	Refused    int            `json:"refused,omitempty"` // voters whose address had used up its share
	Watchers   int            `json:"watchers"`
	TurnNumber int            `json:"turnNumber,omitempty"` // of the turn that Counts are for
}

// EncodeTally makes the one frame that every reader of a tally gets.
func EncodeTally(tally AudienceTally) []byte {
	if tally.Counts == nil {
		tally.Counts = map[string]int{}
	}
	return Marshal(struct {
		Type MessageType `json:"type"`
		AudienceTally
	}{TypeTally, tally})
}
