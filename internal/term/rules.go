package term

import (
	"fmt"
	"slices"
	"strconv"

	"hangmand/internal/game"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// gists introduce a mode in a few words. The game follows the moves that the
// server offers, so a mode that is not listed here can be played all the same.
var gists = map[wire.Mode]string{
	wire.Classic:   " (everyone shares the chances)",
	wire.Versus:    " (each player has their own chances)",
	wire.Evil:      " (the word changes to dodge your guesses)",
	wire.Setter:    " (one player chooses the word)",
	wire.VoteMode:  " (the letter with the most votes is played)",
	wire.Race:      " (everyone has their own board)",
	wire.Challenge: " (the same words for all, at your own pace)",
}

// rules states the settings that are in force. A room keeps those that its mode
// does not use, and these are left out.
func (v view) rules() []line {
	settings := v.Settings
	if v.Round != nil && v.Phase != wire.Over {
		settings.Mode = v.Round.Mode
	}
	lines := []line{headline(settings)}
	for _, rule := range slices.Concat(scoringRules(settings), matchRules(settings)) {
		lines = append(lines, line{faint, rule})
	}
	return lines
}

func headline(s wire.Settings) line {
	language := s.Language
	if known, ok := lang.Get(language); ok {
		language = known.Name
	}
	clock := count(s.TurnSeconds, "second", "seconds") + " a turn"
	switch {
	case s.TurnSeconds == 0 || s.Mode == wire.Challenge:
		clock = "no clock"
	case s.Mode == wire.Race:
		clock = count(s.TurnSeconds, "second", "seconds") + " a round"
	}
	return styled(normal, "Playing %s%s: %s, %s.", s.Mode, gists[s.Mode], language, clock)
}

func scoringRules(s wire.Settings) (rules []string) {
	points := game.Points
	state := func(format string, args ...any) { rules = append(rules, fmt.Sprintf(format, args...)) }
	switch {
	case gists[s.Mode] == "": // a newer server's mode, whose scoring is not known here
	case s.Mode == wire.Race || s.Mode == wire.Challenge:
		state("The word scores %d, and %d for each chance left.", points.Word, points.Chance)
		state("A word that you miss scores up to %d, by the share of it that shows.", points.AllCells)
	case s.Mode == wire.VoteMode && s.Blind:
		state("Votes are secret. Each letter of the word that you voted for scores %d.", points.Letter)
	case s.Mode == wire.VoteMode:
		state("Those who voted for a letter score %d for each cell that it reveals.", points.Cell)
	case s.Buzz:
		last := len(points.Solvers) - 1
		state("You have one try at the word, at any moment. A right one starts a last call.")
		state("A letter that hits scores %d. Solvers get %s, later ones %d.", points.Letter, listOfNumbers(points.Solvers[:last]), points.Solvers[last])
	default:
		state("Each cell that you reveal scores %d.", points.Cell)
	}
	switch s.Mode {
	case wire.Race:
		state("The first to find the word get %s more.", listOfNumbers(points.Places))
	case wire.Setter:
		state("If the word is found, its setter gets %d for each miss.", points.Miss)
	}
	return rules
}

func matchRules(s wire.Settings) (rules []string) {
	if s.ClueAfter > 0 && s.Mode.Uses("clueAfter") {
		rules = append(rules, "The clue is held back for "+count(s.ClueAfter, "miss", "misses")+".")
	}
	if hasEnd := s.Rounds > 0 || s.PlayOnce && s.WordCount > 0; hasEnd && s.Finale && s.Mode.Uses("finale") {
		rules = append(rules, "The last round counts double.")
	}
	switch {
	case s.Teams == 0:
	case s.Mode == wire.VoteMode || s.Mode == wire.Race || s.Mode == wire.Challenge:
		rules = append(rules, "Each round, a team gains the mean of its members who played.")
	default:
		rules = append(rules, "A team gains the sum of its members' points.")
	}
	return rules
}

func listOfNumbers(numbers []int) string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = strconv.Itoa(n)
	}
	return listOf(items)
}

// wrongWordCost warns of what is at stake, before the whole word is typed.
func (v view) wrongWordCost() line {
	cost := "loses the round for everyone"
	switch {
	case v.hasOwnBoard():
		cost = "costs a chance"
	case v.buzzes():
		cost = "is your last try at the whole word this round"
	case v.Round.Stocks != nil:
		cost = "puts you out of the round"
	case v.Settings.WrongWord == wire.CostsChance:
		cost = "costs a chance"
	}
	return styled(notice, "A wrong word %s. An empty line takes you back.", cost)
}
