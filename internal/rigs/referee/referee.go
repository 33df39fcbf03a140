// Package referee checks, for the property tests and the simulation, the rules that
// no mix of settings may break. It goes only by what clients are told.
package referee

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"hangmand/internal/wire"
)

// Referee follows one room's events, in order. Its zero value is ready for the first.
type Referee struct {
	dealtWritten bool // this match has played a player's word
	wasAlone     bool // and at some point had nobody to guess another
}

// CheckEvent judges an event by the views before and after it.
func (r *Referee) CheckEvent(event wire.Event, before, after *wire.Room) error {
	if err := checkOwner(event, before, after); err != nil || after.Round == nil {
		return err
	}
	if event.Kind == wire.Started {
		return cmp.Or(r.checkWritten(before, after), checkGains(after.Round))
	}
	return cmp.Or(
		checkDecided(before, after), checkTeamScores(before, after), checkLastCall(before.Round, after.Round),
		checkGains(after.Round), checkNothingErased(before, after), r.checkWritten(before, after),
	)
}

func checkOwner(event wire.Event, before, after *wire.Room) error {
	s := before.Settings
	kept := s.KeepHost || s.Group || s.Teacher || s.Mode == wire.Challenge
	ownersOnly := []wire.EventKind{wire.Configured, wire.Locked, wire.Unlocked, wire.Finished}
	givenUp := event.Kind == wire.HostChanged || event.Kind == wire.Left && event.Player == before.Owner
	switch {
	case slices.Contains(ownersOnly, event.Kind) && event.Player != before.Owner:
		return errors.New("somebody used a power of the owner's")
	case kept && before.Owner != "" && after.Owner != before.Owner && !givenUp:
		return errors.New("the owner lost the room")
	}
	return nil
}

func checkDecided(before, after *wire.Room) error {
	matchOf := func(room *wire.Room) []any {
		return []any{room.Match.Over, room.Match.Length, room.Match.Standings, room.Match.Awards, room.TeamScores}
	}
	roundOf := func(r *wire.Round) []any {
		return []any{r.Outcome, r.Word, r.Winner, r.Solvers, r.Points, r.Gains, r.Writer, r.WrongAnswers}
	}
	// A group clears its game when the last player rests, and a class for the next lesson.
	cleared := after.Settings.Group && after.Match.Fresh
	switch {
	case before.Match.Over && !cleared && !reflect.DeepEqual(matchOf(before), matchOf(after)):
		return errors.New("a finished match changed")
	case before.Phase == wire.Over && !reflect.DeepEqual(roundOf(before.Round), roundOf(after.Round)):
		return errors.New("a finished round changed")
	}
	return nil
}

// checkTeamScores lets only play change them, or new teams, or a new match.
func checkTeamScores(before, after *wire.Room) error {
	newMatch := !slices.ContainsFunc(slices.Collect(maps.Values(after.Scores)), func(score int) bool { return score > 0 })
	if before.Phase == wire.Over && before.Settings.Teams == after.Settings.Teams && !newMatch && !maps.Equal(before.TeamScores, after.TeamScores) {
		return errors.New("the team scores changed between rounds")
	}
	return nil
}

func checkLastCall(before, after *wire.Round) error {
	switch {
	case before == nil || !before.LastCall:
		return nil
	case len(after.Used) != len(before.Used):
		return errors.New("a letter was played in the last call")
	case !after.LastCall && (after.Outcome != wire.Won || after.Skipped || after.Winner != before.Solvers[0]):
		return errors.New("the first solver did not win")
	}
	return nil
}

func checkGains(round *wire.Round) error {
	for player, points := range round.Points {
		for _, gain := range round.Gains[player] {
			points -= gain.Points
			if gain.Reason == wire.ForSolving && gain.Points != []int{100, 70, 50, 40}[min(slices.Index(round.Solvers, player), 3)] {
				return errors.New("a solver was not paid by their place")
			}
			if round.Writer != nil && player == round.Writer.ID && gain.Reason != wire.ForFriends {
				return errors.New("a writer scored on their own word")
			}
		}
		if points != 0 {
			return errors.New("a player's gains do not add up to their points")
		}
	}
	return nil
}

// checkNothingErased wants each finished word of a challenge kept, whoever leaves.
// Only those who were removed are no longer shown.
func checkNothingErased(before, after *wire.Room) error {
	if before.Phase != wire.Playing {
		return nil
	}
	now := wordsDone(after)
	for player, done := range wordsDone(before) {
		removed := slices.ContainsFunc(after.Kicked, func(p wire.Player) bool { return p.ID == player })
		if now[player] < done && !removed {
			return errors.New("a player's finished words were erased")
		}
	}
	return nil
}

func wordsDone(room *wire.Room) map[string]int {
	done := map[string]int{}
	for player, progress := range room.Progress {
		if progress.Done != nil {
			done[player] = *progress.Done
		}
	}
	for _, left := range room.Round.Departed {
		done[left.ID] = left.Done
	}
	return done
}

// checkWritten wants everyone's word played, or nobody's.
func (r *Referee) checkWritten(before, after *wire.Room) error {
	if before.Match.Fresh || before.Match.Over {
		*r = Referee{}
	}
	r.dealtWritten = r.dealtWritten || after.Round.Written && after.Round.Outcome == ""
	present := slices.DeleteFunc(slices.Clone(after.Players), func(p wire.Player) bool { return !p.Connected || p.Idle })
	r.wasAlone = r.wasAlone || len(present) < 2 || after.Settings.Group // where a writer may rest
	if after.Match.Over && r.dealtWritten && !r.wasAlone && slices.ContainsFunc(after.Players, func(p wire.Player) bool { return p.Wrote }) {
		return errors.New("the match played some players' words and not all")
	}
	return nil
}
