package term

import (
	"strings"
	"testing"

	"hangmand/internal/wire"
)

// A room keeps every setting when its mode changes, so each mode here has them all.
func TestOnlyTheRulesInForceAreStated(t *testing.T) {
	const (
		buzz = "You have one try at the word, at any moment. A right one starts a last call.\n" +
			"A letter that hits scores 10. Solvers get 100, 70 and 50, later ones 40.\n"
		ownBoard = "The word scores 50, and 10 for each chance left.\nA word that you miss scores up to 40, by the share of it that shows.\n"
		clue     = "The clue is held back for 2 misses.\n"
		finale   = "The last round counts double.\n"
		sum      = "A team gains the sum of its members' points.\n"
		mean     = "Each round, a team gains the mean of its members who played.\n"
	)
	for mode, want := range map[wire.Mode]string{
		wire.Classic:   "30 seconds a turn.\n" + buzz + clue + finale + sum,
		wire.Versus:    "30 seconds a turn.\n" + buzz + clue + finale + sum,
		wire.Evil:      "30 seconds a turn.\n" + buzz + finale + sum,
		wire.Setter:    "30 seconds a turn.\n" + buzz + "If the word is found, its setter gets 10 for each miss.\n" + clue + finale + sum,
		wire.VoteMode:  "30 seconds a turn.\nVotes are secret. Each letter of the word that you voted for scores 10.\n" + clue + finale + mean,
		wire.Race:      "30 seconds a round.\n" + ownBoard + "The first to find the word get 30, 20 and 10 more.\n" + clue + finale + mean,
		wire.Challenge: "no clock.\n" + ownBoard + clue + mean,
	} {
		var stated strings.Builder
		for _, rule := range (view{Room: wire.Room{Settings: wire.Settings{
			Mode: mode, Language: "en", TurnSeconds: 30, Buzz: true, Blind: true, ClueAfter: 2, Rounds: 5, Finale: true, Teams: 2,
		}}}).rules() {
			stated.WriteString(rule.text + "\n")
		}
		if _, got, _ := strings.Cut(stated.String(), "English, "); got != want {
			t.Errorf("%s: got\n%swant\n%s", mode, got, want)
		}
	}
}
