package room_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hangmand/internal/wire"
)

func TestTheManualGivesEachSettingItsDefaultAndRange(t *testing.T) {
	settings := seated(t, nil).view().Settings
	settings.VoteSeconds = seated(t, wire.SettingsChange{"audience": true}).view().Settings.VoteSeconds
	var defaults map[string]any
	if err := json.Unmarshal(wire.Marshal(settings), &defaults); err != nil {
		t.Fatal(err)
	}
	rows := settingRows(t)
	for name, declared := range wire.Declared {
		row, ok := rows[name]
		if !ok {
			t.Errorf("%s has no row", name)
			continue
		}
		want := []string{"false", "0", "none", "[]"} // for one that is left out while it is zero
		if value, ok := defaults[name]; ok {
			want = []string{fmt.Sprint(value)}
		}
		if !slices.Contains(want, row.byDefault) {
			t.Errorf("%s: the manual's default is %s, want one of %v", name, row.byDefault, want)
		}
		for _, bound := range declared.Range {
			if bound > 0 && !slices.Contains(row.numbers, strconv.Itoa(bound)) {
				t.Errorf("%s: the manual lacks the range %v", name, declared.Range)
			}
		}
	}
}

type settingRow struct {
	byDefault string   // the first word under "Default"
	numbers   []string // all those under "Values"
}

// settingRows reads the manual's table of settings, in which a row may name several.
func settingRows(t *testing.T) map[string]settingRow {
	t.Helper()
	manual, err := os.ReadFile("../../docs/protocol.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| Setting | Default | Values |")
	table, _, _ = strings.Cut(strings.ReplaceAll(table, "`", ""), "\n\n")
	numbers := regexp.MustCompile(`\d+`)
	rows := map[string]settingRow{}
	for _, cells := range regexp.MustCompile(`(?m)^\| (.+?) \| ([^ ,;]+)[^|]*\|(.*)`).FindAllStringSubmatch(table, -1) {
		for name := range strings.SplitSeq(cells[1], ", ") {
			rows[name] = settingRow{cells[2], numbers.FindAllString(cells[3], -1)}
		}
	}
	return rows
}
