//go:build chaos

package chaos

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/wire"
)

const (
	// brisk paces the honest room, well inside its players' rate limits.
	brisk = 25 * time.Millisecond
	// slowdownAllowed bounds the honest room's median move, against its quiet median.
	slowdownAllowed = 3
	// entryWithin is far below the 10 s after which the node drops idle connections anyway.
	entryWithin = time.Second

	hugePack = "huge"
	fewFiles = 4096
)

// BenchmarkNeighbour plays an honest room on a node with its default limits,
// before, during and after one visitor's nuisance. With -short it is too brief
// for the ratio to count, and checks only that nobody honest is refused.
func BenchmarkNeighbour(b *testing.B) {
	for _, n := range nuisances {
		b.Run(n.name, func(b *testing.B) {
			var quiet, disturbed spell
			for b.Loop() {
				n.visitBeside(b, &quiet, &disturbed)
			}
			ratio := func(p int) float64 {
				return float64(disturbed.moves.percentile(p)) / float64(quiet.moves.percentile(p))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds(), "s")
			b.ReportMetric(ratio(50), "p50/quiet")
			b.ReportMetric(ratio(99), "p99/quiet")
			b.ReportMetric(float64(disturbed.refused), "refused")
			b.ReportMetric(disturbed.memory/(1<<20), "node-MiB")
			if ratio(50) > slowdownAllowed && !testing.Short() {
				b.Errorf("the honest room's moves took %.1f times as long: %v, against %v", ratio(50), disturbed.moves, quiet.moves)
			}
		})
	}
}

// visitBeside measures the quiet on both sides of the visit, so that whatever
// else the machine does falls on both alike.
func (n nuisance) visitBeside(b *testing.B, quiet, disturbed *spell) {
	if n.start == nil {
		n.start = withRedisOf("0")
	}
	node := n.start(b)
	honest := seatOne(b, []*proctest.Node{node}, roomSize, wire.SettingsChange{})
	classmate := seatClassmate(b, node)
	quiet.measure(b, node, honest, sized(5, 40))

	dismiss := n.invite(b, node)
	disturbed.measure(b, node, honest, sized(20, 160))
	arrived := time.Now()
	enterOnce(b, client.Config{URLs: classmate.URLs, Entry: wire.Command{Type: wire.Join, Room: classmate.Entry.Room, Name: "Newcomer"}})
	if waited := time.Since(arrived); waited > entryWithin && !testing.Short() {
		b.Errorf("a newcomer waited %v for a seat", waited)
	}
	if n.sharesAddress {
		classmate.HTTPClient = fromAddress(visitorsIP)
	}
	enterOnce(b, classmate)
	outcomes := dismiss()

	quiet.measure(b, node, honest, sized(5, 40))
	b.Logf("the visitor met with %v", outcomes)
	if outcomes[n.proof] == 0 {
		b.Errorf("the visitor never met with %q", n.proof)
	}
	if losses := honest.takeLosses(); len(losses) > 0 {
		b.Errorf("an honest player lost their connection: %v", losses[0])
	}
}

func enterOnce(b *testing.B, cfg client.Config) {
	b.Helper()
	session, err := client.Enter(patiently(b), cfg)
	if err != nil {
		b.Errorf("an honest %s failed: %v", cfg.Entry.Type, err)
		return
	}
	session.Close()
}

// seatClassmate returns the way back into a room, for a player who has dropped out of it.
func seatClassmate(b *testing.B, node *proctest.Node) client.Config {
	cfg := client.Config{
		URLs:  []string{node.SocketURL()},
		Entry: wire.Command{Type: wire.Create, Name: "Classmate", Token: strings.Repeat("c", wire.MinTokenLength)},
	}
	session, err := client.Enter(patiently(b), cfg)
	must(b, err)
	session.Close()
	cfg.Entry = wire.Command{Type: wire.Resume, Room: session.Room().Code, Token: cfg.Entry.Token}
	return cfg
}

// invite starts the visitor, and returns once its nuisance is under way. It has a
// process of its own at the lowest priority, which stands in for its own machine:
// the honest room should wait for the node, and not for the visitor.
func (n nuisance) invite(b *testing.B, node *proctest.Node) (dismiss func() map[string]int) {
	self, err := os.Executable()
	must(b, err)
	_, port, _ := net.SplitHostPort(node.Addr)
	// A short run shares the machine with other tests, which would starve a visitor that gave way.
	cmd := exec.CommandContext(b.Context(), "nice", "-n", sized("0", "19"), self)
	cmd.Env, cmd.Stderr = append(os.Environ(), nuisanceVariable+"="+n.name, portVariable+"="+port), os.Stderr
	input, err := cmd.StdinPipe()
	must(b, err)
	output, err := cmd.StdoutPipe()
	must(b, err)
	must(b, cmd.Start())
	lines := bufio.NewReader(output)
	_, err = lines.ReadString('\n')
	must(b, err)
	return func() (outcomes map[string]int) {
		must(b, input.Close())
		must(b, json.NewDecoder(lines).Decode(&outcomes))
		must(b, cmd.Wait())
		return outcomes
	}
}

// spell holds what was measured under one condition.
type spell struct {
	moves   timings
	refused int
	memory  float64 // the most that the node had resident at a spell's end
}

func (s *spell) measure(b *testing.B, node *proctest.Node, tb *table, moves int) {
	b.Helper()
	ctx, pace := patiently(b), time.Tick(brisk)
	for range moves {
		<-pace
		start := time.Now()
		p, _, err := tb.move(ctx)
		s.moves = append(s.moves, time.Since(start))
		if p == nil || ctx.Err() != nil {
			b.Fatal(err)
		}
		if err != nil {
			s.refused++
			b.Error(err)
		}
	}
	s.memory = max(s.memory, node.Metric("process_resident_memory_bytes"))
}

// withRedisOf gives the node a Redis of some size, where 0 is any.
func withRedisOf(size string, flags ...string) func(*testing.B) *proctest.Node {
	return func(b *testing.B) *proctest.Node {
		redis := redistest.Start(b, "--appendonly", "yes", "--maxmemory", size)
		return hangmand.Start(b, append(flags, "--redis", redis.URL())...)
	}
}

func withSmallFile(b *testing.B) *proctest.Node { return hangmand.Start(b, "--store-size", "16MiB") }

func withHugePack(b *testing.B) *proctest.Node {
	var words strings.Builder
	for i := range sized(35_000, 350_000) {
		fmt.Fprintln(&words, randomWord(6+i%6))
	}
	file := filepath.Join(b.TempDir(), hugePack+".txt")
	must(b, os.WriteFile(file, []byte(words.String()), 0o600))
	return withRedisOf("0", "--words", file)(b)
}

// withFewFiles starts the node through a script that lowers its limit on open files.
func withFewFiles(b *testing.B) *proctest.Node {
	script := filepath.Join(b.TempDir(), "hangmand")
	must(b, os.WriteFile(script, fmt.Appendf(nil, "#!/bin/sh\nulimit -n %d && exec %q \"$@\"\n", fewFiles, hangmand), 0o700))
	return proctest.Binary(script).Start(b, "--redis", redistest.Start(b).URL())
}
