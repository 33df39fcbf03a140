package room

import (
	"cmp"
	"math"
	"slices"

	"hangmand/internal/wire"
)

// maxLuckyPercent is the highest chance of a hit that still counts as luck.
const maxLuckyPercent = 25

// awardOrder is the order in which awards are shown.
var awardOrder = []wire.AwardKind{wire.Quickest, wire.Boldest, wire.Luckiest, wire.Sharpest}

// nominate keeps a person's feat if it is the match's best of its kind so far.
func (t *table) nominate(s *seat, award wire.Award) {
	if s == nil || !s.isPerson() || t.matchLength() == 0 {
		return
	}
	award.Player, award.Name, award.Word = s.ID, s.Name, t.Round.Word
	awards := slices.Clone(t.Awards)
	switch i := slices.IndexFunc(awards, func(a wire.Award) bool { return a.Kind == award.Kind }); {
	case i < 0:
		awards = append(awards, award)
	case merit(award) > merit(awards[i]):
		awards[i] = award
	}
	slices.SortFunc(awards, func(a, b wire.Award) int {
		return cmp.Compare(slices.Index(awardOrder, a.Kind), slices.Index(awardOrder, b.Kind))
	})
	t.Awards = awards
}

// merit orders the awards of one kind: less time and lower odds are better.
func merit(award wire.Award) int {
	if award.Kind == wire.Quickest || award.Kind == wire.Luckiest {
		return -award.Value
	}
	return award.Value
}

// awardBoldness passes over a word that was mostly there to be read.
func (e *edit) awardBoldness(solver *seat, hiddenCells int) {
	if 2*hiddenCells >= languageOf(e.Round.Language).Letters(e.Round.Word) {
		e.nominate(solver, wire.Award{Kind: wire.Boldest, Value: hiddenCells})
	}
}

func (e *edit) awardSpeed(winner *seat) {
	if e.Round.Since != 0 {
		e.nominate(winner, wire.Award{Kind: wire.Quickest, Value: int(e.env.Now - e.Round.Since)})
	}
}

// awardLuck looks through the debrief of the round that has just ended.
func (e *edit) awardLuck() {
	if e.matchLength() == 0 || e.Round.Word == "" {
		return
	}
	debrief := e.latestRoundFor("").weigh(e.env)
	if i := debrief.Luckiest; i >= 0 {
		step := debrief.Steps[i]
		if percent := int(math.Ceil(100 * step.Likelihood)); percent <= maxLuckyPercent {
			e.nominate(e.seat(step.Player), wire.Award{Kind: wire.Luckiest, Letter: step.Letter, Value: percent})
		}
	}
}
