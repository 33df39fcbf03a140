package library

import (
	"cmp"

	"hangmand/internal/bot/solver"
	"hangmand/internal/game"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// Debrief implements [room.Words]. It counts against a built-in list, and the
// word itself if that list lacks it, so its work does not grow with the room's list.
func (l *Library) Debrief(replay room.Replay) wire.RoundDebrief {
	list := l.vocabularyOf(replay.Language, replay.Pack)
	maskAfter := func(letters int) []string {
		return game.Resume(list.language, replay.Word, game.Progress{Used: replay.Used[:letters]}).Mask()
	}
	answer := game.New(list.language, replay.Word, 0)
	steps, narrowing := make([]wire.DebriefStep, len(replay.Used)), make([]float64, len(replay.Used))
	listed := list.index.Fit(maskAfter(0), nil)
	for i, key := range replay.Used {
		if refused := refusedAfter(i, replay.Refused); refused != nil {
			listed.Exclude(list.language.Attempts(refused...))
		}
		steps[i] = weigh(listed.With(replay.Word), key)
		steps[i].Hits, steps[i].Unlisted = answer.Hits(key), listed.Size() == 0
		listed = listed.Narrow(maskAfter(i+1), replay.Used[:i+1])
		narrowing[i] = float64(steps[i].Fitting) / float64(listed.With(replay.Word).Size())
	}
	return wire.RoundDebrief{
		List:     list.name,
		ListSize: list.index.Size(),
		Steps:    steps,
		Sharpest: sharpest(steps, narrowing),
		Luckiest: luckiest(steps),
	}
}

// refusedAfter returns the whole words that were tried between two letters.
func refusedAfter(letters int, refused []room.WrongWord) (words []string) {
	for _, wrong := range refused {
		if wrong.After == letters {
			words = append(words, wrong.Word)
		}
	}
	return words
}

func weigh(field *solver.Field, key string) wire.DebriefStep {
	best, _ := field.Likeliest()
	if field.Holding(key) == field.Holding(best) {
		best = key // no other letter would have been better
	}
	fitting := float64(field.Size())
	return wire.DebriefStep{
		Letter:         key,
		Fitting:        field.Size(),
		Likelihood:     float64(field.Holding(key)) / fitting,
		Best:           best,
		BestLikelihood: float64(field.Holding(best)) / fitting,
	}
}

// sharpest finds the hit that came closest to the best letter while the word
// was still in doubt; of equals, the one that narrowed the field most.
func sharpest(steps []wire.DebriefStep, narrowing []float64) int {
	skill := func(i int) float64 { return steps[i].Likelihood / steps[i].BestLikelihood }
	found := -1
	for i, step := range steps {
		if step.Fitting == 1 || step.Hits == 0 {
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
