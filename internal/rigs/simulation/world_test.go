package simulation

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"hangmand/internal/hub"
	"hangmand/internal/hub/audience"
	"hangmand/internal/limit"
	"hangmand/internal/metrics"
	"hangmand/internal/rigs/moves"
)

// act is a part of a run. There are three, in this order.
type act int

const (
	storm  act = iota // people play while things break
	calm              // nothing breaks and nobody moves, so only the hubs can mend matters
	finale            // those who stayed try to finish a round
)

const (
	stormLasts    = 40 * time.Second
	calmLasts     = 25 * time.Second
	finaleAtMost  = 3 * time.Minute
	restartWithin = 8 * time.Second
)

// Nothing reads these, so all nodes share one set.
var unreadMetrics = metrics.New()

// world is one run: a store, some nodes and their clients.
type world struct {
	*scheduler
	*history
	generator moves.Generator
	memory    *memory
	latency   time.Duration // the longest that a healthy hop to the store takes
	skew      time.Duration // of the store's clock against the nodes'
	act       act
	running   []*node
	clients   []*client
	lastID    int64 // ids are unique in a run, so a stored lastId names its command
}

// node is one life of a server process.
type node struct {
	name string
	hub  *hub.Hub
	life span
}

// play runs a seed, inside a synctest bubble, and returns what happened.
func play(ctx context.Context, seed uint64) *history {
	w := &world{scheduler: newScheduler(seed), memory: newMemory()}
	w.latency = pick(w.dice, time.Millisecond, 5*time.Millisecond, 40*time.Millisecond)
	w.skew = pick(w.dice, 0, time.Hour, -time.Minute)
	w.history = newHistory(w.now, w.start.Add(w.skew))
	w.generator = moves.Generator{Dice: w.IntN, Known: allWords, ToSet: setterWords, Today: w.epoch}
	for range 2 + w.IntN(2) {
		w.after(w.between(0, time.Second), func() { w.startNode(ctx) })
	}
	for range 1 + w.IntN(2) {
		w.gatherParty()
	}
	if w.percent(25) {
		w.gatherShow(ctx)
	}
	for range 2 + w.IntN(7) {
		w.after(w.between(2*time.Second, stormLasts), func() { w.strike(ctx) })
	}
	w.runFor(stormLasts)

	w.act = calm
	for _, c := range w.clients {
		if w.percent(25) {
			c.quit()
		}
	}
	w.runFor(calmLasts)

	w.act, w.finaleBegan = finale, w.now()
	for w.now() < w.finaleBegan+finaleAtMost && len(w.unfinishedRooms(w.now())) > 0 {
		w.runFor(time.Second)
	}
	w.ended = w.now()
	for len(w.running) > 0 {
		w.kill(w.running[0])
	}
	return w.history
}

// startNode tries until the store lets it, as a supervisor would.
func (w *world) startNode(ctx context.Context) {
	n := &node{name: fmt.Sprintf("node%d", len(w.nodes)+1), life: span{never, never}}
	w.nodes = append(w.nodes, n)
	config := hub.Config{
		Store:       link{w, n},
		Words:       wordLibrary,
		Log:         slog.New(slog.NewTextHandler(logWriter{w, n}, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Metrics:     unreadMetrics,
		MaxWatchers: 3,
		VoteLimits:  audience.Limits{PerAddress: 1},
		SendRate:    limit.Rate{Count: 64, Period: time.Minute}, // which only those who loop use up
	}
	go func() {
		started, err := hub.New(ctx, config)
		w.post(n.name, func() {
			if err != nil {
				w.after(w.between(time.Second/2, time.Second), func() { w.startNode(ctx) })
				return
			}
			n.hub, n.life.from = started, w.now()
			w.running = append(w.running, n)
			w.note("%s starts", n.name)
		})
	}()
}

// kill cuts a node's connections first, so that it gets no last word.
func (w *world) kill(n *node) {
	w.note("%s dies", n.name)
	n.life.to = w.now()
	w.running = slices.DeleteFunc(w.running, func(other *node) bool { return other == n })
	n.hub.Close()
	for _, c := range w.connections {
		if c.node == n {
			c.end()
		}
	}
}

type logWriter struct {
	world *world
	node  *node
}

func (l logWriter) Write(line []byte) (int, error) {
	text := string(line)
	l.world.post(l.node.name+"log", func() { l.world.recordLog(l.node, text) })
	return len(line), nil
}
