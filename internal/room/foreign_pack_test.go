package room_test

import (
	"testing"

	"hangmand/internal/wire"
)

func TestASettingChangedThroughAnotherNodeKeepsThePack(t *testing.T) {
	w := newWorld(t)
	w.found(wire.SettingsChange{"pack": "en-party", "categories": []string{"Music"}}, "Ana")
	configure := func(change wire.SettingsChange) *wire.Error {
		return w.send("Ana", wire.Command{Type: wire.Configure, Settings: change})
	}
	w.env.Words = libraryOf(testPack("en", "PLANET"))
	w.must(configure(wire.SettingsChange{"chances": 9}))
	w.must(configure(wire.SettingsChange{"pack": "en-party", "categories": []string{"Music"}, "rounds": 2}))
	if refusal := configure(wire.SettingsChange{"length": 6}); refusal == nil || refusal.Code != wire.BadSettings {
		t.Errorf("a length for words that the node lacks got %v", refusal)
	}

	w.env.Words = testWords
	w.must(w.send("Ana", wire.Command{Type: wire.Start}))
	if room := w.view(); room.Settings.Pack != "en-party" || room.Settings.Chances != 9 || room.Round.Category != "Music" {
		t.Errorf("the room plays %+v with the settings %+v", room.Round, room.Settings)
	}
}
