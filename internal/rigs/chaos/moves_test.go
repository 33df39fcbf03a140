//go:build chaos

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

// setWord has more different letters than a test makes moves before its fault.
const setWord = "lighthouse"

// These players know no words, so the rules refuse none of their moves.
var generator = moves.Generator{Dice: rand.IntN, ToSet: []string{setWord}}

// move has the room's next move made by a player whose own board calls for it,
// so a board that lags holds up its room as it would a real one.
func (tb *table) move(ctx context.Context) (*player, wire.Command, error) {
	var mover *player
	var cmd wire.Command
	err := tb.await(ctx, "somebody to see that it is their move", func() bool {
		newest := tb.newest().Message.Seq
		for _, p := range tb.players {
			if p.latest.Message.Seq != newest || p.latest.BoardDue {
				continue
			}
			if next, due := generator.Next(moves.Seat{Room: &p.latest.Room, ID: p.id, Board: p.latest.Board}); due {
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

// isGuess counts a vote too, which is how one guesses in that mode.
func isGuess(cmd wire.Command) bool { return cmd.Type == wire.Guess || cmd.Type == wire.Vote }
