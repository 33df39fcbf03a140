package library

import (
	"cmp"

	"hangmand/internal/game"
	"hangmand/internal/room"
	"hangmand/internal/solver"
	"hangmand/internal/wire"
)

// Debrief implements [room.Words]. It counts against the language's general
// list, and the word itself if that list lacks it.
func (l *Library) Debrief(replay room.Replay) wire.RoundDebrief {
	list, word, used := l.general[replay.Language](), replay.Word, replay.Used
	fieldAfter := func(guesses int) *solver.Field {
		board := game.Resume(list.language, word, game.Progress{Used: used[:guesses]})
		field := list.index.Fit(board.Mask(), board.Used)
		field.Include(word)
		return field
	}
	answer := game.New(list.language, word, 0)
	steps, narrowing := make([]wire.DebriefStep, len(used)), make([]float64, len(used))
	field := fieldAfter(0)
	for i, key := range used {
		best, _ := field.Likeliest()
		if field.Holding(key) == field.Holding(best) {
			best = key // no other letter would have been better
		}
		fitting := float64(field.Size())
		steps[i] = wire.DebriefStep{
			Letter:         key,
			Hits:           answer.Hits(key),
			Fitting:        field.Size(),
			Likelihood:     float64(field.Holding(key)) / fitting,
			Best:           best,
			BestLikelihood: float64(field.Holding(best)) / fitting,
		}
		field = fieldAfter(i + 1)
		narrowing[i] = fitting / float64(field.Size())
	}
	return wire.RoundDebrief{
		List:     list.name,
		ListSize: list.index.Size(),
		Steps:    steps,
		Sharpest: sharpest(steps, narrowing),
		Luckiest: luckiest(steps),
	}
}

// sharpest finds the guess that came closest to the best letter while the word
// was still in doubt; of equals, the one that narrowed the field most.
func sharpest(steps []wire.DebriefStep, narrowing []float64) int {
	skill := func(i int) float64 { return steps[i].Likelihood / steps[i].BestLikelihood }
	found := -1
	for i, step := range steps {
		if step.Fitting == 1 || step.Likelihood == 0 {
			continue
		}
		if found < 0 || cmp.Or(cmp.Compare(skill(i), skill(found)), cmp.Compare(narrowing[i], narrowing[found])) > 0 {
			found = i
		}
	}
	return found
}

// luckiest finds the hit that was least likely. A certain one is no luck.
func luckiest(steps []wire.DebriefStep) int {
	found, lowest := -1, 1.0
	for i, step := range steps {
		if step.Hits > 0 && step.Likelihood < lowest {
			found, lowest = i, step.Likelihood
		}
	}
	return found
}
