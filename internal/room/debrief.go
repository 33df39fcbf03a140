package room

import (
	"slices"

	"hangmand/internal/wire"
)

// maxPastRounds is how many of a match's rounds can be debriefed from its podium.
const maxPastRounds = 10

// trail is all that was tried on one board.
type trail struct {
	Used     []string    `json:"u,omitempty"`
	Guessers []string    `json:"g,omitempty"` // who played each of Used
	Refused  []WrongWord `json:"r,omitempty"`
}

// pastRound is what a debrief needs of a round that is over.
type pastRound struct {
	Number   int    `json:"n"`
	Language string `json:"l"`
	Pack     string `json:"k,omitzero"`
	Word     string `json:"w"`
	trail
}

func (t *table) latestRoundFor(asker string) pastRound {
	r := t.Round
	return pastRound{Number: r.Number, Language: r.Language, Pack: r.Pack, Word: r.Word, trail: r.mode.trailOf(t, asker)}
}

// keepForDebrief notes the round that has just ended, in a match whose countdown
// leaves no time to read a debrief before the podium.
func (t *table) keepForDebrief() {
	if t.matchLength() > 0 && t.Settings.NextSeconds > 0 && t.Round.Word != "" {
		t.Past = lastOf(append(slices.Clip(t.Past), t.latestRoundFor("")), maxPastRounds)
	}
}

func (t *table) debrief(asker string, cmd wire.Command, env Env) (any, *wire.Error) {
	if cmd.Round != nil && t.matchOver() && *cmd.Round != t.roundNumber() {
		if i := slices.IndexFunc(t.Past, func(past pastRound) bool { return past.Number == *cmd.Round }); i >= 0 {
			return t.Past[i].weigh(env), nil
		}
	}
	if refusal := t.checkRound(cmd); refusal != nil {
		return nil, refusal
	}
	if t.inRound() {
		return nil, wire.Refuse(wire.AlreadyPlaying, "The debrief comes when the round is over.")
	}
	return t.latestRoundFor(asker).weigh(env), nil
}

func (p pastRound) weigh(env Env) wire.RoundDebrief {
	debrief := env.Words.Debrief(Replay{Language: p.Language, Pack: p.Pack, Word: p.Word, Used: p.Used, Refused: p.Refused})
	debrief.Round = p.Number
	for i := range debrief.Steps {
		debrief.Steps[i].Player = p.Guessers[i]
	}
	return debrief
}
