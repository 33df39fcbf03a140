package wire

// Suggestions answers the setter's suggest.
type Suggestions struct {
	Words []Entry `json:"words"`
}

// WatchPass answers the host's screenPass.
type WatchPass struct {
	Pass string `json:"pass"`
}

// ClassReport answers a teacher's report: the last 100 rounds, oldest first.
type ClassReport struct {
	Rounds  []ReportedRound  `json:"rounds"`
	Players []ReportedPlayer `json:"players,omitempty"`
}

// ReportedPlayer is how one player did on the words of a ClassReport.
type ReportedPlayer struct {
	ID    string         `json:"id"`
	Name  string         `json:"name"`
	Words []ReportedWord `json:"words"` // those that they had a part in
}

// ReportedWord is one player's result on one word.
type ReportedWord struct {
	Number  int      `json:"number"` // of its ReportedRound
	Word    string   `json:"word"`
	Outcome Outcome  `json:"outcome"`
	Missed  []string `json:"missed"`            // their own wrong letters or wrong votes
	Answers []string `json:"answers,omitempty"` // their wrong whole words
	Typed   string   `json:"typed,omitempty"`   // their first attempt at spelling it
	Spelled bool     `json:"spelled,omitempty"`
	Right   bool     `json:"right,omitempty"` // the mark: Spelled where that was asked for, and otherwise Won
}

// ReportedRound is one finished round of a ClassReport.
type ReportedRound struct {
	Number  int      `json:"number"`
	Word    string   `json:"word"`
	Outcome Outcome  `json:"outcome"`
	Missed  []string `json:"missed"`
	Winner  string   `json:"winner,omitempty"` // a name
}

// RoundDebrief answers debrief, for the round that has just ended.
type RoundDebrief struct {
	Round    int           `json:"round"`
	List     string        `json:"list"` // the name of the list counted against
	ListSize int           `json:"listSize"`
	Steps    []DebriefStep `json:"steps"`
	Sharpest int           `json:"sharpest"` // an index into Steps, or -1
	Luckiest int           `json:"luckiest"` // an index into Steps, or -1
}

// DebriefStep weighs one guessed letter against the board as it was.
type DebriefStep struct {
	Player         string  `json:"player"`
	Letter         string  `json:"letter"`
	Hits           int     `json:"hits"`
	Fitting        int     `json:"fitting"`    // words that fitted before the guess
	Likelihood     float64 `json:"likelihood"` // the share of those that held the letter
	Best           string  `json:"best"`
	BestLikelihood float64 `json:"bestLikelihood"`
	Unlisted       bool    `json:"unlisted,omitempty"` // no listed word fitted, so the odds mean nothing
}
