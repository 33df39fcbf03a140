//go:build chaos

package chaos

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"hangmand/internal/client"
	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

// checkpoint is a room as the store had it after one event.
type checkpoint struct {
	seq   int64
	event wire.Event
	room  wire.Room
	board string // room, as JSON
}

// audit waits, with nobody moving, for every board to reach the stored one. It
// then checks the events stored since the last audit against all that the
// players heard and all that was acknowledged to them.
func (tb *table) audit(ctx context.Context, stored store.Rooms) error {
	state, history, err := tb.readHistory(ctx, stored)
	if err != nil {
		return err
	}
	caughtUp := func(u client.Update) bool { return u.Message.Seq >= state.Seq() }
	if err := tb.awaitAll(ctx, fmt.Sprint("every board to reach stored event ", state.Seq()), caughtUp); err != nil {
		return err
	}
	for _, p := range tb.players {
		if err := checkHeard(tb.takeHeard(p, state.Seq()), history); err != nil {
			return fmt.Errorf("%s: %w", p.id, err)
		}
		if last := state.LastID(p.id); last != p.lastAck {
			return fmt.Errorf("%s had command %d acknowledged, but the last one stored is %d", p.id, p.lastAck, last)
		}
	}
	if err := checkAcks(tb.acks, history[1:], tb.storeFailed); err != nil {
		return err
	}
	tb.acks, tb.audited = nil, history[len(history)-1]
	return nil
}

// adopt waits for every board to equal the stored one, and has audits start
// from there, whatever came before.
func (tb *table) adopt(ctx context.Context, stored store.Rooms) error {
	state, events, err := load(ctx, stored, tb.code, 0)
	if err != nil {
		return err
	}
	want := jsonOf(*state.View())
	same := func(u client.Update) bool { return u.Message.Seq == state.Seq() && jsonOf(u.Room) == want }
	if err := tb.awaitAll(ctx, fmt.Sprintf("every board to be %s at event %d", want, state.Seq()), same); err != nil {
		return err
	}
	tb.mu.Lock()
	defer tb.mu.Unlock()
	for _, p := range tb.players {
		p.heard, p.lastAck = nil, state.LastID(p.id)
	}
	tb.acks, tb.audited = nil, checkpoint{state.Seq(), events[len(events)-1].Event, *state.View(), want}
	return nil
}

// readHistory replays the stored events from the last audited one, which it
// returns first, and checks that they lead to the stored state.
func (tb *table) readHistory(ctx context.Context, stored store.Rooms) (*room.State, []checkpoint, error) {
	at := tb.audited
	state, events, err := load(ctx, stored, tb.code, at.seq)
	if err != nil {
		return nil, nil, err
	}
	if len(events) == 0 || events[0].Seq != at.seq || jsonOf(events[0].Event) != jsonOf(at.event) {
		return nil, nil, fmt.Errorf("the store, now at event %d, has lost event %d", state.Seq(), at.seq)
	}
	history := []checkpoint{at}
	for _, update := range events[1:] {
		at.seq, at.event = update.Seq, update.Event
		at.room.Apply(update.Patch, update.Merge)
		at.board = jsonOf(at.room)
		history = append(history, at)
	}
	if want := jsonOf(*state.View()); at.seq != state.Seq() || at.board != want {
		return nil, nil, fmt.Errorf("the stored events lead to %s, but the stored board is %s", at.board, want)
	}
	return state, history, nil
}

func load(ctx context.Context, stored store.Rooms, code string, since int64) (*room.State, []wire.Update, error) {
	record, err := stored.Load(ctx, code, since)
	if err != nil {
		return nil, nil, fmt.Errorf("reading the store: %w", err)
	}
	events := make([]wire.Update, len(record.Events))
	for i, event := range record.Events {
		if err := json.Unmarshal(event.Frame, &events[i]); err != nil {
			return nil, nil, err
		}
	}
	state, err := room.Decode(record.State)
	return state, events, err
}

// takeHeard leaves for the next audit what a clock has brought since seq.
func (tb *table) takeHeard(p *player, seq int64) []client.Update {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	n := len(p.heard)
	for n > 0 && p.heard[n-1].Message.Seq > seq {
		n--
	}
	heard := p.heard[:n]
	p.heard = p.heard[n:]
	return heard
}

func checkHeard(heard []client.Update, history []checkpoint) error {
	previous := history[0].seq
	for _, update := range heard {
		m := update.Message
		switch {
		case m.Type == wire.TypeSync:
			return fmt.Errorf("got a sync at event %d, though the store lost nothing", m.Seq)
		case m.Seq < previous, m.Type == wire.TypeEvent && m.Seq != previous+1:
			return fmt.Errorf("got a %s at %d after event %d", m.Type, m.Seq, previous)
		}
		previous = m.Seq
		want := history[m.Seq-history[0].seq]
		if m.Type == wire.TypeEvent && jsonOf(m.Event) != jsonOf(want.event) {
			return fmt.Errorf("heard event %d as %s, but it is stored as %s", m.Seq, jsonOf(m.Event), jsonOf(want.event))
		}
		if jsonOf(update.Room) != want.board {
			return fmt.Errorf("saw %s at event %d, but the store has %s", jsonOf(update.Room), m.Seq, want.board)
		}
	}
	return nil
}

// checkAcks pairs each acknowledged command with one stored event. No other
// event may be left: nobody timed out or was marked away, and nothing came twice.
// A turn gets a fresh clock when the store comes back, and at no other time.
func checkAcks(acks []ack, history []checkpoint, storeFailed bool) error {
	unexplained := slices.DeleteFunc(slices.Clone(history), func(c checkpoint) bool {
		byVotes := c.event.Kind == wire.Guessed && c.room.Round.Mode == wire.VoteMode
		return byVotes || storeFailed && c.event.Kind == wire.ClockReset
	})
	for _, a := range acks {
		i := slices.IndexFunc(unexplained, func(c checkpoint) bool { return c.seq <= a.seq && a.caused(c.event) })
		if i < 0 {
			return fmt.Errorf("lost: %s of %s was acknowledged at event %d, but is not stored", jsonOf(a.cmd), a.player, a.seq)
		}
		unexplained = slices.Delete(unexplained, i, i+1)
	}
	if len(unexplained) > 0 {
		return fmt.Errorf("doubled or unasked for: event %d, %s", unexplained[0].seq, jsonOf(unexplained[0].event))
	}
	return nil
}

var eventOfCommand = map[wire.CommandType]wire.EventKind{
	wire.Start: wire.Started, wire.SetWord: wire.WordSet, wire.Guess: wire.Guessed, wire.Vote: wire.Voted, wire.Chat: wire.Chatted,
	wire.Finish: wire.Finished,
}

func (a ack) caused(e wire.Event) bool {
	if e.Kind == wire.Progressed { // it names neither the move nor its letter
		return e.Player == a.player && (a.cmd.Type == wire.Guess || a.cmd.Type == wire.Next)
	}
	return e.Kind == eventOfCommand[a.cmd.Type] && e.Letter == a.cmd.Letter && e.Text == a.cmd.Text &&
		(e.Player == a.player || e.Kind == wire.Started)
}

// jsonOf spells a value so that equal ones are equal strings.
func jsonOf(value any) string {
	text, _ := json.Marshal(value) // the protocol's types always encode
	return string(text)
}
