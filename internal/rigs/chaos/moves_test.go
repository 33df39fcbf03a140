//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"hangmand/internal/wire"
)

var modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

// move has the room's next move made by a player whose own board calls for it,
// so a board that lags holds up its room as it would a real one.
func (tb *table) move(ctx context.Context) (*player, wire.Command, error) {
	var mover *player
	var cmd wire.Command
	err := tb.await(ctx, "somebody to see that it is their move", func() bool {
		newest := tb.newest().Message.Seq
		for _, p := range tb.players {
			if next, due := nextMove(p.latest.Room, p.id); due && p.latest.Message.Seq == newest {
				mover, cmd = p, next
				return true
			}
		}
		return false
	})
	if err != nil {
		return nil, cmd, err
	}
	return mover, cmd, tb.do(ctx, mover, cmd)
}

// chat says something new. The rules would refuse a guess that was applied
// twice, but a line of chat would show up twice.
func (tb *table) chat(ctx context.Context) error {
	tb.chatted++
	speaker := tb.players[tb.chatted%len(tb.players)]
	return tb.do(ctx, speaker, wire.Command{Type: wire.Chat, Text: fmt.Sprint("line ", tb.chatted)})
}

// do sends a command that is in order, so any refusal is an error.
func (tb *table) do(ctx context.Context, p *player, cmd wire.Command) error {
	reply, err := p.session.Do(ctx, cmd)
	if err != nil {
		return fmt.Errorf("%s of %s: %s %w; %s", cmd.Type, p.id, reply.Code, err, tb.describe())
	}
	p.lastAck, tb.acks = reply.ID, append(tb.acks, ack{p.id, cmd, reply.Seq})
	return nil
}

// nextMove returns what the room is waiting for this player to do, if anything.
func nextMove(room wire.Room, player string) (wire.Command, bool) {
	round := room.Round
	switch {
	case room.Phase == wire.Lobby || room.Phase == wire.Over:
		return wire.Command{Type: wire.Start}, room.Host == player
	case room.Phase == wire.Setting:
		return wire.Command{Type: wire.SetWord, Word: "lighthouse", Round: &round.Number}, round.Turn == player
	case round.Mode == wire.VoteMode:
		voted := slices.ContainsFunc(round.Votes, func(t wire.Tally) bool { return slices.Contains(t.Players, player) })
		return wire.Command{Type: wire.Vote, Letter: unusedLetter(room), Round: &round.Number}, !voted
	default:
		return wire.Command{Type: wire.Guess, Letter: unusedLetter(room), Round: &round.Number}, round.Turn == player
	}
}

func unusedLetter(room wire.Room) string {
	unused := slices.DeleteFunc(slices.Concat(room.Keyboard...), func(key string) bool {
		return slices.Contains(room.Round.Used, key)
	})
	return unused[rand.N(len(unused))]
}

// isGuess counts a vote too, which is how one guesses in that mode.
func isGuess(cmd wire.Command) bool { return cmd.Type == wire.Guess || cmd.Type == wire.Vote }
