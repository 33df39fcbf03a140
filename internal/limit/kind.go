package limit

import "hangmand/internal/wire"

// Kind groups the commands that count against the same limits.
type Kind int

// The kinds of command.
const (
	Plain  Kind = iota // a move or a query: the rules bound what it can make a room send
	Vote               // a move that a player may change again and again
	Chat               // a chat line
	Remark             // something else that a player tells the room, such as a new name
	Power              // a host's command; also any new command that changes a room, until KindOf names it
	Entry              // create, join or quick
	Resume
	Leave
)

// KindOf returns the kind of a command. sender is the player who sent it, if any.
func KindOf(cmd wire.Command, sender string) Kind {
	switch cmd.Type {
	case wire.Guess, wire.Solve, wire.SetWord, wire.Next, wire.Start, wire.Back, wire.Typing, wire.GiveUp, wire.Spell, wire.OpenList:
		return Plain
	case wire.Vote:
		return Vote
	case wire.Chat:
		return Chat
	case wire.React, wire.SetAvatar, wire.VoteOut, wire.WriteWord, wire.AskRematch, wire.PlayLive, wire.Rest:
		return Remark
	case wire.Rename, wire.SetTeam:
		if cmd.Player == "" || cmd.Player == sender {
			return Remark
		}
	case wire.Create, wire.Join, wire.Quick:
		return Entry
	case wire.Resume:
		return Resume
	case wire.Leave:
		return Leave
	}
	if cmd.Type.Class() == wire.Acting {
		return Power
	}
	return Plain
}
