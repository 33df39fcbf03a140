// Package secrecy judges, for the property tests and the simulation, whether a
// client was told something too soon. It covers what a search of the text for
// the words cannot: single letters, clues and votes.
package secrecy

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"hangmand/internal/wire"
)

// Judge follows one room's events, in order. Its zero value is ready for the first.
type Judge struct {
	lostByLeavers int // chances in this round, which the view no longer shows
}

// CheckEvent judges what everyone is sent: an event, and the view that it leads to.
func (j *Judge) CheckEvent(event wire.Event, before, after *wire.Room) error {
	round := after.Round
	if round == nil || round.Outcome != "" {
		return nil
	}
	sameRound := j.follow(before.Round, round)
	switch {
	case round.Word != "" || round.Salt != "":
		return errors.New("the word or its salt shows before the round is over")
	case showsUnplayedLetter(round.Mask, round.Used):
		return errors.New("the mask shows a letter that was not played")
	case round.Clue != "" && (!sameRound || before.Round.Clue == "") && j.chancesLost(round) < after.Settings.ClueAfter:
		return errors.New("the clue shows before enough chances are lost")
	case round.Words > 0 && (len(round.Mask) > 0 || round.Clue != ""):
		return errors.New("a round of many words shows one of them")
	}
	if err := cmp.Or(checkAnswers(event, round), checkProgress(event, after)); err != nil {
		return err
	}
	if after.Settings.Blind && sameRound {
		return checkBlindVote(event, before, after)
	}
	return nil
}

func checkAnswers(event wire.Event, round *wire.Round) error {
	switch {
	case event.Word != "" && (round.LastCall || *event.Correct), len(round.WrongAnswers) > 0:
		return errors.New("an answer that may tell the word shows before the round is over")
	case round.Writer != nil:
		return errors.New("the writer is named before the round is over")
	}
	return nil
}

func checkProgress(event wire.Event, after *wire.Room) error {
	round := after.Round
	homework := round.Words > 0 && after.Settings.Teacher && !after.Settings.OpenMarks
	for player, progress := range after.Progress {
		if homework && (progress.Found != nil || after.Scores[player] != 0) {
			return errors.New("a pupil's homework mark shows")
		}
		ownBoard := progress.Shown != nil || progress.Done != nil
		if ownBoard && (event.Letter != "" || event.Word != "" || len(round.Used)+len(progress.Used)+len(progress.Wrong) > 0) {
			return errors.New("what was played on a private board shows")
		}
	}
	return nil
}

func checkBlindVote(event wire.Event, before, after *wire.Room) error {
	if len(after.Round.Votes) > 0 || event.Kind == wire.Voted && event.Letter != "" {
		return errors.New("a blind vote shows")
	}
	voting := before.Round.Mode == wire.VoteMode && len(before.Round.Moves[wire.Vote]) > 0
	if voting && event.Kind == wire.Guessed && !maps.Equal(before.Scores, after.Scores) {
		return errors.New("the scores tell who voted rightly")
	}
	return nil
}

// CheckBoard judges what one player is sent of their own board, which may be nil.
func CheckBoard(view *wire.Room, board *wire.Board) error {
	switch {
	case board == nil || board.Mask == nil || board.Outcome != "":
		return nil
	case board.Word != "":
		return errors.New("a board shows its word before it is done")
	case showsUnplayedLetter(board.Mask, board.Used):
		return errors.New("a board shows a letter that was not played on it")
	case board.Clue != "" && view.Round.Outcome == "" && view.Round.FullChances-*board.Chances < view.Settings.ClueAfter:
		return errors.New("a board shows its clue before enough chances are lost")
	}
	return nil
}

// showsUnplayedLetter knows only the English alphabet, whose keys are its letters.
func showsUnplayedLetter(mask, used []string) bool {
	return slices.ContainsFunc(mask, func(cell string) bool {
		return len(cell) == 1 && "A" <= cell && cell <= "Z" && !slices.Contains(used, cell)
	})
}

// follow notes what leavers had lost, and reports whether the round is still the same one.
func (j *Judge) follow(before, after *wire.Round) (sameRound bool) {
	if before == nil || before.Number != after.Number {
		j.lostByLeavers = 0
		return false
	}
	for player, stock := range before.Stocks {
		if _, stays := after.Stocks[player]; !stays {
			j.lostByLeavers += before.FullChances - stock
		}
	}
	return true
}

// chancesLost adds up the players' losses where each has a stock.
func (j *Judge) chancesLost(round *wire.Round) (lost int) {
	if round.Stocks == nil {
		return round.FullChances - round.Chances
	}
	for _, stock := range round.Stocks {
		lost += round.FullChances - stock
	}
	return lost + j.lostByLeavers
}
