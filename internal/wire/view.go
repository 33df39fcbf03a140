package wire

// Phase is where a room is in its cycle of rounds.
type Phase string

// The phases. A room never returns to Lobby.
const (
	Lobby   Phase = "lobby"
	Setting Phase = "setting" // the setter is choosing the word
	Playing Phase = "playing"
	Over    Phase = "over"
)

// Outcome is how a round ended.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"

	// Only in a report.
	Skipped    Outcome = "skipped"    // a Round is lost, with Skipped set
	Unplayed   Outcome = "unplayed"   // nobody has finished the word
	Unfinished Outcome = "unfinished" // this player has it in hand
)

// BotLevel is how well a bot plays.
type BotLevel string

// The levels.
const (
	Easy   BotLevel = "easy"
	Medium BotLevel = "medium"
	Hard   BotLevel = "hard"
)

// Room is the view that everyone in a room shares. Times are Unix milliseconds.
type Room struct {
	Code     string         `json:"code"`
	Quick    bool           `json:"quick"` // made by quick match: its settings are fixed
	Host     string         `json:"host"`  // who runs the game: the owner, or a stand-in
	Owner    string         `json:"owner"`
	Phase    Phase          `json:"phase"`
	Watchers int            `json:"watchers"`
	Settings Settings       `json:"settings"`
	Players  []Player       `json:"players"` // in turn order
	Keyboard [][]string     `json:"keyboard"`
	Scores   map[string]int `json:"scores"`
	Round    *Round         `json:"round"`
	Match    Match          `json:"match"`
	StartsAt int64          `json:"startsAt"` // when a public room starts by itself, or 0
	Paused   bool           `json:"paused"`   // by the host, or while a teacher is away
	Locked   bool           `json:"locked"`
	Kicked   []Player       `json:"kicked"`

	Members []Member `json:"members,omitzero"` // of a group
	Lists   []List   `json:"lists,omitzero"`   // of a class
	Lesson  int      `json:"lesson,omitempty"` // the number of the list that its match plays

	// These change by Merge, and the others by Patch.
	Progress   map[string]Progress `json:"progress,omitempty"`   // by player, where each has a Board
	TeamScores map[string]int      `json:"teamScores,omitempty"` // by team number
}

// Player is a seat as others see it.
type Player struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Connected bool     `json:"connected"`
	Idle      bool     `json:"idle,omitempty"`
	Bot       BotLevel `json:"bot,omitempty"`
	Crowd     bool     `json:"crowd,omitempty"`    // the seat that the watchers share
	Team      int      `json:"team,omitempty"`     // from 1
	Avatar    int      `json:"avatar,omitempty"`   // 0 until the player picks one
	Wins      int      `json:"wins,omitempty"`     // of this room's matches
	Wrote     bool     `json:"wrote,omitempty"`    // a word for the next match
	VotesOut  int      `json:"votesOut,omitempty"` // in a quick match, the votes to remove this player
}

// Match is the progress through Settings.Rounds.
type Match struct {
	Played int  `json:"played"` // rounds finished; stays 0 in an endless game
	Over   bool `json:"over"`   // the scores are final, and start begins a rematch

	Length     int  `json:"length,omitempty"`     // in rounds, once over or where Settings.Rounds does not decide it
	Fresh      bool `json:"fresh,omitempty"`      // none has begun
	NewWords   bool `json:"newWords,omitempty"`   // were chosen once it was over
	TakesWords bool `json:"takesWords,omitempty"` // the players may write words for the next match

	// Once over.
	Missed    int          `json:"missed,omitempty"`    // how many words a start with Missed would play
	Standings []Standing   `json:"standings,omitempty"` // best first
	Awards    []Award      `json:"awards,omitempty"`
	Words     []PlayedWord `json:"words,omitempty"`   // the rounds that can be debriefed
	Rematch   []string     `json:"rematch,omitempty"` // who has asked for one
}

// PlayedWord is a round of a finished match.
type PlayedWord struct {
	Round int    `json:"round"`
	Word  string `json:"word"`
}

// Standing is a player's final score in a match. It outlives their seat.
type Standing struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Score  int      `json:"score"`
	Team   int      `json:"team,omitempty"`
	Avatar int      `json:"avatar,omitempty"`
	Bot    BotLevel `json:"bot,omitempty"`
	Crowd  bool     `json:"crowd,omitempty"`
}

// AwardKind names a feat.
type AwardKind string

// The awards, each with what its Value counts.
const (
	Boldest  AwardKind = "boldest"  // cells still hidden when the word was solved
	Quickest AwardKind = "quickest" // milliseconds taken to win a race
	Luckiest AwardKind = "luckiest" // the letter's chance of a hit, in percent
	Sharpest AwardKind = "sharpest" // words that the letter ruled out; no longer given, but stored matches have it
)

// Award is the best move of its kind in a match.
type Award struct {
	Kind   AwardKind `json:"kind"`
	Player string    `json:"player"`
	Name   string    `json:"name"`
	Word   string    `json:"word"`
	Letter string    `json:"letter,omitempty"`
	Value  int       `json:"value"`
}

// Round is the board.
type Round struct {
	Number      int      `json:"number"`
	Mode        Mode     `json:"mode"` // Settings may change once the round is over
	Mask        []string `json:"mask"`
	Used        []string `json:"used"`
	Wrong       []string `json:"wrong"`
	Chances     int      `json:"chances"` // in versus, those of the player whose turn it is
	FullChances int      `json:"fullChances"`
	Turn        string   `json:"turn"`     // empty in vote mode, and once over
	Deadline    int64    `json:"deadline"` // 0 while no clock runs
	Commitment  string   `json:"commitment,omitempty"`
	Clue        string   `json:"clue,omitempty"`
	Category    string   `json:"category,omitempty"`
	TurnNumber  int      `json:"turnNumber,omitempty"` // a command that names it is refused once it has risen
	Moves       Moves    `json:"moves,omitzero"`
	Double      bool     `json:"double,omitempty"`  // the finale
	Written     bool     `json:"written,omitempty"` // by a player, who is named at the end

	// With buzz.
	Barred   []string `json:"barred,omitempty"` // have answered wrongly, or given up
	Typing   []string `json:"typing,omitempty"`
	LastCall bool     `json:"lastCall,omitempty"`
	Solvers  []string `json:"solvers,omitempty"` // in order

	Stocks   map[string]int `json:"stocks,omitempty"` // versus: the chances of each player in this round
	Setter   string         `json:"setter,omitempty"`
	Votes    []Tally        `json:"votes,omitempty"`    // in the order first voted for
	Words    int            `json:"words,omitempty"`    // challenge: how many there are
	Par      *int           `json:"par,omitzero"`       // of a day's word: the medium bot's misses
	Departed []Departed     `json:"departed,omitempty"` // challenge

	Outcome Outcome        `json:"outcome,omitempty"`
	Word    string         `json:"word,omitempty"`
	Salt    string         `json:"salt,omitempty"`
	Winner  string         `json:"winner,omitempty"`  // who completed the word
	Skipped bool           `json:"skipped,omitempty"` // lost without being played out
	Points  map[string]int `json:"points,omitzero"`   // what each player gained

	Gains        map[string][]Gain `json:"gains,omitzero"` // and what for
	Writer       *Writer           `json:"writer,omitzero"`
	WrongAnswers []WrongAnswer     `json:"wrongAnswers,omitempty"` // those that no event showed
}

// GainReason names what points were for.
type GainReason string

// The reasons, each with what its Count counts.
const (
	ForLetters GainReason = "letters" // letters that hit
	ForCells   GainReason = "cells"   // cells revealed
	ForSolving GainReason = "solved"  // the solver's place, from 1
	ForFriends GainReason = "friends" // players who got the writer's word
	ForMisses  GainReason = "misses"  // chances lost on the setter's word
	ForWord    GainReason = "word"    // found on one's own board; in a challenge, how many
	ForChances GainReason = "chances" // left on that board
	ForPlace   GainReason = "place"   // in a race, from 1
	ForShown   GainReason = "shown"   // cells of a word that was not found
	ForFinale  GainReason = "finale"  // all the rest once more
	ForEarlier GainReason = "earlier" // stored by a release that kept no reasons
)

// Gain is some of a player's points in a round.
type Gain struct {
	Reason GainReason `json:"reason"`
	Count  int        `json:"count,omitempty"`
	Points int        `json:"points"`
}

// Writer is the player whose word a round played.
type Writer struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// WrongAnswer is a try at the whole word that could have told it to the others.
type WrongAnswer struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Word   string `json:"word"`
}

// Departed is a player who has left a challenge, and whose results stay.
type Departed struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Avatar int    `json:"avatar,omitempty"`
	Done   int    `json:"done"`
	Found  *int   `json:"found,omitempty"` // homework does not say
}

// Tally holds the votes for one letter.
type Tally struct {
	Letter  string   `json:"letter"`
	Players []string `json:"players"`
}

// Listing is an open public room, as the home page and quick match see it.
type Listing struct {
	Code       string `json:"code"`
	Quick      bool   `json:"quick"`
	Host       string `json:"host"` // a name
	Mode       Mode   `json:"mode"`
	Language   string `json:"language"`
	Players    int    `json:"players"` // people who are connected and not idle
	MaxPlayers int    `json:"maxPlayers"`
	Party      bool   `json:"party,omitempty"` // a quick match with the party settings
}
