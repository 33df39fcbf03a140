// Package minimal is the game that runs on Centrifuge: the least that is
// still Hangman in turns, as a user of that library would write it. Its
// messages have just enough of hangmand's field names for one load generator
// to play on both.
package minimal

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
)

const chances = 6

var words = strings.Fields(`ANCHOR BALCONY CALENDAR DOLPHIN ENVELOPE FOREST GARDENER HARVEST
	ISLAND JOURNEY KITCHEN LANTERN MOUNTAIN NEEDLE ORCHESTRA PENCIL`)

// Command is what a client sends.
type Command struct {
	Type   string `json:"type"`
	ID     int64  `json:"id"`
	Room   string `json:"room"` // the maker of a room chooses its code
	Name   string `json:"name"`
	Watch  bool   `json:"watch"`
	Letter string `json:"letter"`
}

// Game is one room's whole state. It is not safe for concurrent use.
type Game struct {
	Seq     int64    `json:"seq"`
	Names   []string `json:"names"`
	Turn    int      `json:"turn"`
	Word    string   `json:"word"` // empty between rounds
	Used    string   `json:"used"`
	Chances int      `json:"chances"`
}

// Result is what a command did.
type Result struct {
	Player string // the seat that an entry took
	Event  []byte // for everyone who was in the room; nil if nothing changed
	Reply  []byte // for the sender
}

type event struct {
	Type    string `json:"type"`
	Seq     int64  `json:"seq"`
	Joined  string `json:"joined,omitempty"`
	Letter  string `json:"letter,omitempty"`
	Mask    string `json:"mask,omitempty"`
	Chances int    `json:"chances,omitempty"`
	Turn    string `json:"turn,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

type reply struct {
	Type string            `json:"type"`
	ID   int64             `json:"id"`
	Seq  int64             `json:"seq"`
	You  string            `json:"you,omitempty"`
	Room map[string]string `json:"room,omitempty"`
}

// Enter seats a player or admits a watcher.
func (g *Game) Enter(cmd Command) Result {
	var result Result
	if !cmd.Watch {
		result.Player = strconv.Itoa(len(g.Names))
		g.Names = append(g.Names, cmd.Name)
		result.Event = g.announce(event{Joined: cmd.Name})
	}
	room := map[string]string{"code": cmd.Room}
	result.Reply = encode(reply{Type: "welcome", ID: cmd.ID, Seq: g.Seq, You: result.Player, Room: room})
	return result
}

// Act starts a round or plays a letter.
func (g *Game) Act(player string, cmd Command) (Result, error) {
	switch {
	case cmd.Type == "start" && g.Word == "":
		g.Word, g.Used, g.Chances = words[rand.N(len(words))], "", chances
	case cmd.Type != "guess" || g.Word == "" || player != strconv.Itoa(g.Turn):
		return Result{}, errors.New("not your move")
	case len(cmd.Letter) != 1 || strings.Contains(g.Used, cmd.Letter):
		return Result{}, errors.New("not a new letter")
	default:
		g.Used += cmd.Letter
		g.Turn = (g.Turn + 1) % len(g.Names)
		if !strings.Contains(g.Word, cmd.Letter) {
			g.Chances--
		}
	}
	e := event{Letter: cmd.Letter, Mask: g.mask(), Chances: g.Chances, Turn: strconv.Itoa(g.Turn)}
	switch {
	case e.Mask == g.Word:
		e.Outcome, g.Word = "won", ""
	case g.Chances == 0:
		e.Outcome, e.Mask, g.Word = "lost", g.Word, ""
	}
	announced := g.announce(e)
	return Result{Event: announced, Reply: encode(reply{Type: "ok", ID: cmd.ID, Seq: g.Seq})}, nil
}

// Encode returns the state for storing.
func (g *Game) Encode() []byte { return encode(g) }

func (g *Game) mask() string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune(g.Used, letter) {
			return letter
		}
		return '_'
	}, g.Word)
}

func (g *Game) announce(e event) []byte {
	g.Seq++
	e.Type, e.Seq = "event", g.Seq
	return encode(e)
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // strings and numbers cannot fail
	return data
}
