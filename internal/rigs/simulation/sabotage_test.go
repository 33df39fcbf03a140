package simulation

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var sabotage = flag.Bool("sabotage", false, "break the product in several ways, and expect the seeds to catch each")

// sabotageSeeds is enough for the rarest of the defects to show.
const sabotageSeeds = 500

// defect is a bug to plant: text takes the place of original in a copy of file.
type defect struct {
	name, file     string
	original, text string
	caughtAs       breach
}

var defects = []defect{
	{"no resend check", "room/command.go", "cmd.ID <= sender.LastID", "false", countedTwice},
	{"no gap fill", "hub/tell.go", "ro.broadcast(n.events)", "ro.broadcast(n.events[max(0, len(n.events)-1):])", outOfOrder},
	{"no secret filter", "room/view.go", `if r.Outcome != "" {`, `if view.Clue = r.Word; r.Outcome != "" {`, secretLeaked},
	{"no sweep", "hub/sweep.go", "r.inbox.askReload()", "_ = r", notConverged},
	{"no check of the cache", "hub/step.go", "return r.cache.confirm()", "return true, nil", refusedFromStaleState},
	{"no turn clock", "room/clock.go", "earlier(t.StartsAt, t.deadline())", "t.StartsAt", clockStopped},
	{"no fresh turn after an outage", "room/clock.go", "e.Round.Since < e.env.UpSince", "false", turnLostToOutage},
	{"no passing on of an absent player's turn", "room/turn.go", "holder == nil || !e.canMove(holder)", "holder == nil || !e.plays(holder)", roomStuck},
}

func TestSabotageIsCaught(t *testing.T) {
	if !*sabotage {
		t.Skip("rebuilds the product for each defect; run `make sabotage`")
	}
	for _, d := range defects {
		t.Run(d.name, func(t *testing.T) {
			output, _ := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", d.overlay(t),
				"-run", "^TestSeeds$", "-seeds", strconv.Itoa(sabotageSeeds)).CombinedOutput()
			caught := regexp.MustCompile(`seed \d+ breaks promise `+string(d.caughtAs)).FindAll(output, -1)
			if caught == nil {
				t.Fatalf("no seed failed with %s:\n%s", d.caughtAs, output)
			}
			t.Logf("caught by %d of %d seeds; %s", len(caught), sabotageSeeds, caught[0])
		})
	}
}

// overlay returns a file that has the go command build with the defect, and
// leaves the source as it is.
func (d defect) overlay(t *testing.T) string {
	path := filepath.Join("..", "..", d.file)
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if n := strings.Count(string(source), d.original); n != 1 {
		t.Fatalf("the defect no longer applies: %s has %q %d times, not once", d.file, d.original, n)
	}
	write := func(name string, data []byte) string {
		name = filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(name, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	patched := write("patched.go", []byte(strings.Replace(string(source), d.original, d.text, 1)))
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{path: patched}})
	return write("overlay.json", overlay)
}
