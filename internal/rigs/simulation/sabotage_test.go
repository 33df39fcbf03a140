package simulation

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var sabotage = flag.Bool("sabotage", false, "break the product in several ways, and expect the seeds to catch each")

// sabotageSeeds is enough for the rarest of the defects to show.
const sabotageSeeds = 2000

// defect is a bug to plant: text takes the place of original, in a copy of the
// one file of a package that has it. In text, BROKEN is true while this defect
// is switched on, so that one build serves them all.
type defect struct {
	name, pkg      string
	original, text string
	caughtAs       breach
	seed           int // where the search starts; any will do, but one that catches it saves time
}

var defects = []defect{
	{"no resend check", "room", "cmd.ID <= sender.LastID", "!BROKEN && cmd.ID <= sender.LastID", countedTwice, 1},
	{"no gap fill", "hub", "ro.broadcast(change.events)", "if BROKEN { change.events = change.events[max(0, len(change.events)-1):] }; ro.broadcast(change.events)", outOfOrder, 1},
	{"no secret filter", "room", `if r.Outcome != "" {`, `if BROKEN { view.Clue = r.Word }; if r.Outcome != "" {`, secretLeaked, 1},
	{"no sweep", "hub", "ids[i] != r.cache.published.Load().id", "!BROKEN && ids[i] != r.cache.published.Load().id", notConverged, 1},
	{"no check of the cache", "hub", "stored, err = r.cache.confirm()", "if stored = true; !BROKEN { stored, err = r.cache.confirm() }", refusedFromStaleState, 534},
	{"no turn clock", "room", "earlier(t.StartsAt, t.turnDue(env))", "earlier(t.StartsAt, map[bool]int64{false: t.turnDue(env)}[BROKEN])", clockStopped, 1},
	{"no fresh turn after an outage", "room", "e.Round.Since < e.env.UpSince", "!BROKEN && e.Round.Since < e.env.UpSince", turnLostToOutage, 1},
	{"no passing on of an absent player's turn", "room", "holder == nil || !e.canMove(holder)", "holder == nil || !e.plays(holder) || !BROKEN && !e.canMove(holder)", roomStuck, 1},
	{"no wait for a newcomer", "room", "s.WaitsSince != 0 &&", "!BROKEN && s.WaitsSince != 0 &&", turnStolen, 1},
	{"moves wait for a chatterer's debt", "hub", "switch limit.KindOf(cmd, m.player) {", `for _, meter := range b.addresses { if debt := meter.Debt(b.addressRate()); BROKEN && debt > 0 { return limit.Refuse(debt, "", "Wait.") } }; switch limit.KindOf(cmd, m.player) {`, moveCrowdedOut, 545},
	{"no wait for the last counts", "room", "env.Votes.Pending &&", "!BROKEN && env.Votes.Pending &&", ballotMiscounted, 1},
	{"a reload brings a second vote", "hub", "case !state.Issued(brought):", "case BROKEN || !state.Issued(brought):", votedTwice, 1},
	{"the owner's network has only a share", "hub", "state.OnOwnersNetwork(address)", "!BROKEN && state.OnOwnersNetwork(address)", voteRefused, 1},
	{"no board in an ok", "hub", "res.state.Board(m.player, res.env)", `res.state.Board(map[bool]string{false: m.player}[BROKEN], res.env)`, wrongBoard, 1},
	{"a blind vote names its letter", "room", "if !m.Blind {\n\t\tevent.Letter", "if BROKEN || !m.Blind {\n\t\tevent.Letter", secretLeaked, 1},
	{"a rival's letters show", "room", "Shown: new(l.Shown),", "Shown: new(l.Shown), Used: map[bool][]string{true: splitKeys(l.Used)}[BROKEN],", secretLeaked, 1},
	{"an own board's clue shows early", "room", "b.Lost >= r.ClueIn", "BROKEN || b.Lost >= r.ClueIn", secretLeaked, 1},
	{"the first solver tells the word", "room", "solved.Solved && !e.inRound()", "solved.Solved && (BROKEN || !e.inRound())", secretLeaked, 1},
	{"a stand-in has every power", "room", "case !slices.Contains(standInPowers, power):", "case !BROKEN && !slices.Contains(standInPowers, power):", ruleBroken, 1},
	{"new teams change a finished match", "room", "if t.matchOver() {\n\t\treturn maps.Clone", "if !BROKEN && t.matchOver() {\n\t\treturn maps.Clone", ruleBroken, 1},
	{"a challenge's word shows early", "room", "board.Index, board.Of = p.Index+1", "if BROKEN { board.Word = entry.Word }; board.Index, board.Of = p.Index+1", secretLeaked, 1},
}

// This much needs no build, so whoever moves the code hears of it at once.
func TestEveryDefectStillApplies(t *testing.T) { plantDefects(t) }

func TestSabotageIsCaught(t *testing.T) {
	if !*sabotage {
		t.Skip("rebuilds the product with the defects in it; run `make sabotage`")
	}
	binary := filepath.Join(t.TempDir(), "sabotaged.test")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-ldflags=-w", "-overlay", writeOverlay(t, plantDefects(t)), "-o", binary)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("the defects do not compile: %v\n%s", err, output)
	}
	for _, d := range defects {
		t.Run(d.name, func(t *testing.T) {
			runSeeds := func(switchedOn string, first any, count int) ([]byte, error) {
				cmd := exec.CommandContext(t.Context(), binary, "-test.run=^TestSeeds$",
					fmt.Sprint("-seed=", first), fmt.Sprint("-seeds=", count), "-until="+string(d.caughtAs))
				cmd.Env = append(os.Environ(), "DEFECT="+switchedOn)
				return cmd.CombinedOutput()
			}
			output, _ := runSeeds(d.name, d.seed, sabotageSeeds)
			caught := regexp.MustCompile(`seed (\d+) breaks promise ` + string(d.caughtAs)).FindSubmatch(output)
			if caught == nil {
				t.Fatalf("no seed failed with %s:\n%s", d.caughtAs, output)
			}
			if output, err := runSeeds("", string(caught[1]), 1); err != nil {
				t.Fatalf("the seed fails without the defect too:\n%s", output)
			}
			t.Logf("%s; the search began at %d", caught[0], d.seed)
		})
	}
}

// plantDefects returns the files that differ with the defects in them, by path.
func plantDefects(t *testing.T) map[string]string {
	planted := map[string]string{}
	for _, d := range defects {
		path, source := d.find(t)
		if earlier, changed := planted[path]; changed {
			source = earlier
		}
		text := strings.ReplaceAll(d.text, "BROKEN", fmt.Sprintf("(defectSwitchedOn == %q)", d.name))
		planted[path] = strings.Replace(source, d.original, text, 1)
		planted[filepath.Join(filepath.Dir(path), "defect.go")] = "package " + d.pkg + `; import "os"; var defectSwitchedOn = os.Getenv("DEFECT")`
	}
	return planted
}

func (d defect) find(t *testing.T) (path, source string) {
	paths, _ := filepath.Glob(filepath.Join("..", "..", d.pkg, "*.go")) // the pattern is well formed
	places := 0
	for _, candidate := range paths {
		text, err := os.ReadFile(candidate)
		if err != nil {
			t.Fatal(err)
		}
		if n := strings.Count(string(text), d.original); n > 0 && !strings.HasSuffix(candidate, "_test.go") {
			path, source, places = candidate, string(text), places+n
		}
	}
	if places != 1 {
		t.Fatalf("the defect %q no longer applies: package %s has %q %d times, not once", d.name, d.pkg, d.original, places)
	}
	return path, source
}

// writeOverlay returns a file that has the go command build with the planted
// files, and leaves the source as it is.
func writeOverlay(t *testing.T, planted map[string]string) string {
	write := func(name string, data []byte) string {
		name = filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	copies := map[string]string{}
	for path, source := range planted {
		copies[path] = write(filepath.Base(path), []byte(source))
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": copies}) // strings always encode
	return write("overlay.json", overlay)
}
