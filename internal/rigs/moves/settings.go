package moves

import (
	"time"

	"hangmand/internal/wire"
)

// Modes are all the ways to play.
var Modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil, wire.Race, wire.Challenge}

// Settings draws the rules of play. A setting that the mode has no use for must do
// no harm, so each is drawn for every mode. A third of the rooms are plain ones.
func (g Generator) Settings(mode wire.Mode) wire.SettingsChange {
	s := wire.SettingsChange{
		"mode":        mode,
		"chances":     Pick(g.Dice, 6, 3, 1),
		"turnSeconds": Pick(g.Dice, 4, 0, 8, 2),
		"rounds":      Pick(g.Dice, 2, 0, 1),
		"wrongWord":   Pick(g.Dice, wire.CostsChance, wire.LosesRound),
		"chat":        !g.Percent(10),
	}
	if g.Percent(67) {
		s["buzz"], s["finale"], s["keepHost"] = g.Percent(50), g.Percent(50), g.Percent(50)
		s["blind"], s["holdVote"] = g.Percent(50), g.Percent(30)
		s["spell"], s["openMarks"] = g.Percent(40), g.Percent(20)
		s["clueAfter"] = Pick(g.Dice, 0, 1, 3)
		s["nextSeconds"] = Pick(g.Dice, 0, 3)
		s["teams"] = Pick(g.Dice, 0, 2, 3)
		if mode.Uses("audience") && g.Percent(20) {
			s["audience"], s["voteSeconds"] = true, Pick(g.Dice, 2, 4)
		}
	}
	return s
}

// Source is where a room may take its words from.
type Source struct {
	Pack, Category string // a pack, and one of its categories
	Words          []wire.Entry
}

// Opening draws all the settings of a new room, and only such as go together.
func (g Generator) Opening(mode wire.Mode, from Source, teacher bool) wire.SettingsChange {
	s := g.Settings(mode)
	s["teacher"], s["maxPlayers"] = teacher, Pick(g.Dice, 8, 3)
	selfPaced := mode == wire.Challenge
	switch {
	case selfPaced && g.Percent(35):
		s["daily"] = g.Today.UTC().Format(time.DateOnly)
	case g.Percent(50):
		s["words"], s["inOrder"], s["playOnce"] = from.Words, g.Percent(50), g.Percent(30)
	default:
		s["pack"], s["public"] = from.Pack, !teacher && !selfPaced && g.Percent(50)
		if g.Percent(30) {
			s["categories"] = []string{from.Category}
		}
	}
	return s
}
