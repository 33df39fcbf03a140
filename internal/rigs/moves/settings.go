package moves

import "hangmand/internal/wire"

// Modes are all the ways to play.
var Modes = []wire.Mode{wire.Classic, wire.Versus, wire.Setter, wire.VoteMode, wire.Evil}

// Settings draws the rules of play for a mode. It leaves the words, and who may
// come in, to the caller.
func (g Generator) Settings(mode wire.Mode) *wire.SettingsChange {
	return &wire.SettingsChange{
		Mode:        &mode,
		Chances:     new(Pick(g.Dice, 6, 3, 1)),
		TurnSeconds: new(Pick(g.Dice, 4, 0, 8, 1)),
		Rounds:      new(Pick(g.Dice, 2, 0, 1)),
		WrongWord:   new(Pick(g.Dice, wire.CostsChance, wire.LosesRound)),
		Chat:        new(!g.Percent(10)),
	}
}
