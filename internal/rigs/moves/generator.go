package moves

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hangmand/internal/wire"
)

// Dice makes every choice of a Generator, so that a seed or a shrinker can too.
type Dice func(sides int) int

// Percent is true so many times in a hundred.
func (d Dice) Percent(chance int) bool { return d(100) >= 100-chance }

// Pick returns one of the choices.
func Pick[T any](d Dice, choices ...T) T { return choices[d(len(choices))] }

// Generator makes commands.
type Generator struct {
	Dice
	// Known are words that may be the answer. With none, a player guesses blindly
	// and never solves, and the rules then refuse nothing that Next returns.
	Known []string
	// ToSet are the words that a setter or a writer chooses from.
	ToSet []string
	// Today is the day whose word a room may ask for.
	Today time.Time
}

// Next returns what the room needs from a player, if it needs anything.
func (g Generator) Next(s Seat) (cmd wire.Command, due bool) {
	kind := s.Due()
	if kind == "" {
		return cmd, false
	}
	if len(g.Known) > 0 && (kind == wire.Guess && g.Percent(12) || kind == wire.GiveUp && g.Percent(80)) {
		kind = wire.Solve
	}
	return g.Move(s, kind), true
}

// Move fills in a command for the board that a player sees, whether or not they may make it.
func (g Generator) Move(s Seat, kind wire.CommandType) wire.Command {
	cmd := wire.Command{Type: kind}
	switch kind {
	case wire.Guess, wire.Vote:
		cmd.Letter = g.letter(s)
	case wire.Solve, wire.Spell:
		cmd.Word = g.hunch(s)
	case wire.SetWord:
		cmd.Word = Pick(g.Dice, g.ToSet...)
	case wire.Typing:
		cmd.On = g.Percent(70)
	case wire.WriteWord:
		return wire.Command{Type: kind, Word: Pick(g.Dice, g.ToSet...)}
	case wire.SkipTurn, wire.GiveUp, wire.Start:
	default:
		return cmd
	}
	if round := s.Room.Round; round != nil {
		cmd.Round = new(round.Number)
		if round.TurnNumber > 0 && s.Awaited() != "" {
			cmd.TurnNumber = new(round.TurnNumber)
		}
	}
	return cmd
}

// letter is mostly one from a word that fits, so that rounds are won too.
func (g Generator) letter(s Seat) string {
	_, used := s.tiles()
	unused := func(keys []string) []string {
		return slices.DeleteFunc(keys, func(key string) bool { return key == " " || slices.Contains(used, key) })
	}
	if likely := unused(strings.Split(g.hunch(s), "")); len(likely) > 0 && !g.Percent(30) {
		return likely[0]
	}
	return Pick(g.Dice, unused(slices.Concat(s.Room.Keyboard...))...)
}

// hunch is a known word that agrees with the mask, or failing that any known word.
func (g Generator) hunch(s Seat) string {
	mask, _ := s.tiles()
	fitting := slices.DeleteFunc(slices.Clone(g.Known), func(word string) bool {
		return !slices.EqualFunc(mask, strings.Split(word, ""), func(cell, letter string) bool { return cell == "_" || cell == letter })
	})
	switch {
	case len(fitting) > 0:
		return Pick(g.Dice, fitting...)
	case len(g.Known) > 0:
		return Pick(g.Dice, g.Known...)
	}
	return ""
}

// Plays are the moves that change a board.
var Plays = []wire.CommandType{wire.Guess, wire.Solve, wire.Vote, wire.SetWord, wire.Next}

// Whim is anything that anybody may try, in or out of turn. Most are refused.
func (g Generator) Whim(s Seat) wire.Command {
	switch kind := Pick(g.Dice, wire.Solve, wire.Solve, wire.Guess, wire.React, wire.SetTeam, wire.SetAvatar,
		wire.VoteOut, wire.Rename, wire.Back, wire.Leave, wire.Start, wire.Typing, wire.GiveUp, wire.WriteWord, wire.AskRematch, wire.Spell); kind {
	case wire.Guess:
		return g.Move(s, Pick(g.Dice, Plays...))
	case wire.React:
		return wire.Command{Type: kind, Emoji: "👏"}
	case wire.SetTeam:
		return wire.Command{Type: kind, Team: 1 + g.Dice(3)}
	case wire.SetAvatar:
		return wire.Command{Type: kind, Avatar: 1 + g.Dice(56)}
	case wire.VoteOut:
		return wire.Command{Type: kind, Player: g.somebody(s)}
	case wire.Rename:
		return wire.Command{Type: kind, Name: fmt.Sprint("name ", g.Dice(1000))}
	default:
		return g.Move(s, kind)
	}
}

// Power is something that only a host may do, short of ending the room.
func (g Generator) Power(s Seat) wire.Command {
	cmd := wire.Command{Type: Pick(g.Dice, wire.AddBot, wire.AddBot, wire.Configure, wire.Configure, wire.Start, wire.Pause, wire.Unpause,
		wire.SkipTurn, wire.SkipWord, wire.Finish, wire.SetTeam, wire.Kick, wire.Readmit, wire.Lock, wire.Unlock, wire.Unlock, wire.MakeHost)}
	switch cmd.Type {
	case wire.AddBot:
		cmd.Level = Pick(g.Dice, wire.Easy, wire.Medium, wire.Hard)
	case wire.Configure:
		cmd.Settings = g.Settings(Pick(g.Dice, Modes...))
	case wire.Start:
		cmd.Missed = g.Percent(50)
	case wire.SetTeam:
		cmd.Player, cmd.Team = g.somebody(s), 1+g.Dice(3)
	case wire.Kick, wire.MakeHost:
		cmd.Player = g.somebody(s)
	case wire.Readmit:
		if cmd.Player = g.somebody(s); len(s.Room.Kicked) > 0 {
			cmd.Player = s.Room.Kicked[0].ID
		}
	}
	return cmd
}

// somebody is a player's id, or at times an id that nobody has.
func (g Generator) somebody(s Seat) string {
	if i := g.Dice(len(s.Room.Players) + 1); i < len(s.Room.Players) {
		return s.Room.Players[i].ID
	}
	return "p99"
}
