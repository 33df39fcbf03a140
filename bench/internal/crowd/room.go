package crowd

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"hangmand/internal/wire"
)

// letters is the order of guesses in every round: common ones first, as people play.
const letters = "ETAOINSRHLDCUMFPGWYBVKXJQZ"

// room makes one move at a time, and waits for all its clients to hear of it.
type room struct {
	crowd   *Crowd
	code    string
	clients []*client // the host, the other players, then any watchers
	seq     int64     // of the latest event
	round   int
	guessed int // letters, in this round
	alarm   *time.Timer

	// The host's reader fills these in from the awaited event.
	playing bool
	turn    string

	awaited atomic.Int64   // the seq of the move's event
	unaware atomic.Int64   // how many clients still lack it
	heard   chan time.Time // when the last of them got it
}

func newRoom(c *Crowd) *room {
	return &room{crowd: c, alarm: time.NewTimer(patience), heard: make(chan time.Time, 1)}
}

func (r *room) players() []*client { return r.clients[:r.crowd.cfg.Seats] }

func (r *room) addClient() *client {
	c := &client{room: r, index: len(r.clients), acks: make(chan int64, 1)}
	r.clients = append(r.clients, c)
	return c
}

func (r *room) fill() error {
	settings := wire.SettingsChange{"turnSeconds": turnSeconds}
	// Centrifuge takes the code that is proposed, and hangmand draws its own.
	host, proposed := r.addClient(), rand.Text()[:8]
	welcome, err := host.enter(wire.Command{Type: wire.Create, Room: proposed, Name: "Host", Settings: settings})
	if err != nil {
		return err
	}
	r.code, r.seq = welcome.Room.Code, welcome.Seq
	if r.crowd.cfg.Proxied && r.code != proposed {
		host.hangUp()
		if err := host.resume(); err != nil {
			return err
		}
	}
	for len(r.clients) < r.crowd.cfg.Seats {
		r.expect()
		join := wire.Command{Type: wire.Join, Room: r.code, Name: "Player " + strconv.Itoa(len(r.clients)+1)}
		if err := r.addClient().enterAt(r.seq, join); err != nil {
			return err
		}
		if _, err := receive(r, r.heard); err != nil {
			return fmt.Errorf("room %s: waiting for all to hear of a newcomer: %w", r.code, err)
		}
	}
	return nil
}

func (r *room) guess() (time.Duration, error) {
	cmd, err := r.nextLetter()
	if err != nil {
		return 0, err
	}
	i := slices.IndexFunc(r.players(), func(c *client) bool { return c.player == r.turn })
	if i < 0 {
		return 0, fmt.Errorf("room %s: the turn went to %q, who is none of ours", r.code, r.turn)
	}
	return r.move(r.clients[i], cmd)
}

// nextLetter starts a round if none is on, and returns the command to play in it.
func (r *room) nextLetter() (wire.Command, error) {
	if !r.playing {
		r.round, r.guessed = r.round+1, 0
		if _, err := r.move(r.clients[0], wire.Command{Type: wire.Start}); err != nil {
			return wire.Command{}, err
		}
	}
	if r.guessed == len(letters) {
		return wire.Command{}, fmt.Errorf("room %s: the round outlasted the alphabet", r.code)
	}
	r.guessed++
	return wire.Command{Type: wire.Guess, Letter: letters[r.guessed-1 : r.guessed], Round: &r.round}, nil
}

// move sends cmd, and returns how long it took for every client to get its event.
func (r *room) move(sender *client, cmd wire.Command) (time.Duration, error) {
	r.expect()
	sent := time.Now()
	if err := sender.send(cmd); err != nil {
		return 0, fmt.Errorf("room %s: %w", r.code, err)
	}
	heard, err := receive(r, r.heard)
	if err != nil {
		return 0, fmt.Errorf("room %s: event %d has not reached %d of its %d clients: %w",
			r.code, r.seq, r.unaware.Load(), len(r.clients), err)
	}
	seq, err := receive(r, sender.acks)
	if err != nil {
		return 0, fmt.Errorf("room %s: a %s was not acknowledged: %w", r.code, cmd.Type, err)
	}
	if seq > r.seq {
		return 0, fmt.Errorf("room %s: it is at event %d, and our moves explain only %d", r.code, seq, r.seq)
	}
	return heard.Sub(sent), nil
}

// expect readies the room for an event that all its present clients must get.
func (r *room) expect() {
	r.seq++
	r.unaware.Store(int64(len(r.clients)))
	r.awaited.Store(r.seq)
	r.alarm.Reset(patience)
}

// hear runs on a client's reader, for each event that came in order.
func (r *room) hear(c *client, seq int64, event []byte) {
	if seq != r.awaited.Load() {
		return
	}
	if c.index == 0 {
		turn, onBoard := textField(event, "turn")
		_, over := textField(event, "outcome")
		r.turn, r.playing = string(turn), onBoard && !over
	}
	if r.unaware.Add(-1) == 0 {
		r.heard <- time.Now()
	}
}

func receive[T any](r *room, from <-chan T) (value T, err error) {
	select {
	case value = <-from:
	case <-r.alarm.C:
		err = fmt.Errorf("gave up after %v", patience)
	case <-r.crowd.ctx.Done():
		err = r.crowd.Err()
	}
	return value, err
}
