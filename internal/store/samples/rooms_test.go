package samples

import (
	"encoding/json"
	"fmt"

	"hangmand/internal/wire"
)

// ownList has a word of each length, so that not even evil mode can change it.
var ownList = []wire.Entry{{Word: "ÉCLAIR", Clue: "Filled with cream"}, {Word: "ICE CREAM"}}

const (
	settersWord = "WALNUT"
	// warmUpWord comes before ownList where there is a report, so that a result is stored.
	warmUpWord = "BUN"
)

// recipe is a room to sample. A new mode or setting belongs in one of them.
type recipe struct {
	name     string
	settings string // as a client sends them
	pack     bool   // it plays a pack, with a bot and a full ring, and not ownList
}

var recipes = []recipe{
	{name: "classic", settings: `{}`},
	{name: "versus", settings: `{"mode": "versus"}`},
	{name: "setter", settings: `{"mode": "setter"}`},
	{name: "vote", settings: `{"mode": "vote", "teacher": true}`},
	{name: "evil", settings: `{"mode": "evil"}`},
	{name: "pack, bot and full ring", settings: `{"chances": 12, "rounds": 3}`, pack: true},
	{name: "party", pack: true, settings: `{"pack": "en-party", "categories": ["Animals", "Food"], "chances": 12, "rounds": 5,
		"buzz": true, "finale": true, "clueAfter": 3, "nextSeconds": 8, "keepHost": true}`},
	{name: "trainer", pack: true, settings: `{"pack": "de-party", "clueLanguage": "he", "chances": 12, "rounds": 3}`},
	{name: "other forms", settings: `{"inOrder": true,
		"words": [{"word": "ÉCLAIR", "clue": "Filled with cream", "also": ["PASTRY"]}, "ICE CREAM"]}`},
	{name: "teams", settings: `{"teams": 2, "buzz": true, "clueAfter": 2, "title": "Friday night"}`},
	{name: "audience", settings: `{"audience": true, "voteSeconds": 5}`},
	{name: "blind vote", settings: `{"mode": "vote", "teacher": true, "blind": true, "playOnce": true}`},
	{name: "held vote", settings: `{"mode": "vote", "teacher": true, "holdVote": true}`},
	{name: "race", settings: `{"mode": "race", "teams": 2, "rounds": 3}`},
	{name: "race in class", settings: `{"mode": "race", "teacher": true}`},
	{name: "challenge", settings: `{"mode": "challenge", "teacher": true, "title": "Homework"}`},
	{name: "daily", settings: `{"daily": "2000-01-01"}`, pack: true}, // the day on which a bubble's clock starts
}

// sampleRoom is what the players of a room knew, in the middle of a round.
type sampleRoom struct {
	Name    string
	Code    string
	Seats   []sampleSeat
	Seq     int64
	Board   board  `json:",omitzero"`
	Word    string // empty if it came from a pack
	OwnList bool

	// Samples of format 1 have neither of these.
	Settings json.RawMessage   `json:",omitempty"`
	Report   *wire.ClassReport `json:",omitempty"`

	// A room that is in no round has only these.
	Questions []question `json:",omitempty"`
}

type sampleSeat struct {
	ID, Token string
	LastID    int64
	Board     *wire.Board `json:",omitempty"`
}

// board is the part of the view that no later release may show differently.
type board struct {
	Mode       wire.Mode
	Host, Turn string
	Players    string
	Kicked     int
	Mask, Used string
	Chances    int
	Commitment string
	Clue       string
	Stocks     string
	Votes      string

	// What format 2 added.
	Category, Barred, Teams, Avatars, Progress string `json:",omitempty"`
}

// sampled leaves out of an own board what format 2 did not show there.
func sampled(own *wire.Board) *wire.Board {
	if own == nil {
		return nil
	}
	b := *own
	b.Hits, b.Found, b.Score = nil, 0, 0
	return &b
}

// boardOf takes the marks of homework from the pupils' own boards. Format 2 had them in the view.
func boardOf(view wire.Room, own map[string]*wire.Board) board {
	r := view.Round
	b := board{
		Mode: r.Mode, Host: view.Host, Turn: r.Turn, Kicked: len(view.Kicked), Chances: r.Chances, Commitment: r.Commitment,
		Clue: r.Clue, Mask: fmt.Sprint(r.Mask), Used: fmt.Sprint(r.Used), Stocks: fmt.Sprint(r.Stocks), Category: r.Category,
	}
	for _, p := range view.Players {
		score, progress := view.Scores[p.ID], view.Progress[p.ID]
		if progress.Done != nil && progress.Found == nil {
			score, progress.Found = own[p.ID].Score, &own[p.ID].Found
		}
		b.Players += fmt.Sprintf("[%s %s %d %s]", p.ID, p.Name, score, p.Bot)
		if p.Team != 0 {
			b.Teams += fmt.Sprint(p.Team)
		}
		if p.Avatar != 0 {
			b.Avatars += fmt.Sprintf("[%s %d]", p.ID, p.Avatar)
		}
		if _, found := view.Progress[p.ID]; found {
			b.Progress += asJSON(progress)
		}
	}
	for _, tally := range r.Votes {
		b.Votes += fmt.Sprint(tally.Letter, tally.Players)
	}
	for _, player := range r.Barred {
		b.Barred += player
	}
	return b
}

func asJSON(value any) string {
	data, _ := json.Marshal(value) // the wire's types always encode
	return string(data)
}
