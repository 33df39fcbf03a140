package web

import (
	"path"
	"regexp"
	"testing"
)

// tooNew matches what one of the oldest browsers lacks, and esbuild cannot rewrite. No browser
// that the tests run in would show the damage.
var tooNew = regexp.MustCompile(`:has\(|@container|\dcq(w|h|i|b|min|max)\b|\d[dsl]v[hw]\b|color-mix\(|light-dark\(|subgrid`)

// guarded matches a block that only a browser with the feature will apply.
var guarded = regexp.MustCompile(`@supports[^{]*\{([^{}]*\{[^{}]*\})*\}`)

func TestTheStylesNeedNothingThatTheOldestBrowsersLack(t *testing.T) {
	sheets := 0
	for name, asset := range embeddedApp().assets {
		if path.Ext(name) != ".css" {
			continue
		}
		sheets++
		unguarded := guarded.ReplaceAll(asset.Plain, nil)
		for _, at := range tooNew.FindAllIndex(unguarded, -1) {
			t.Errorf("%s needs @supports around …%s", name, unguarded[max(0, at[0]-60):at[1]])
		}
	}
	if sheets == 0 {
		t.Error("the app has no style sheet")
	}
}
