package term

import (
	"testing"

	"hangmand/internal/wire"
)

func TestARightToLeftBoardIsTurnedForAScreenButNotForAScript(t *testing.T) {
	room := wire.Room{Phase: wire.Playing, Settings: wire.Settings{Language: "he"}, Round: &wire.Round{Mask: []string{"ש", "ל", "_", "_"}}}
	for onScreen, want := range map[bool]string{false: "Letters: ש ל _ _ ", true: "Letters: ǀ_ǀ_ǀלǀשǀ ← "} {
		if got := (view{Room: room, onScreen: onScreen}).board()[0].text; got != want {
			t.Errorf("on a screen %t: got %q, want %q", onScreen, got, want)
		}
	}
}
