package term

import (
	"cmp"
	"fmt"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// gists introduce a mode in a few words. Play follows the moves that the server
// offers, so a mode that is not listed here can be played all the same.
var gists = map[wire.Mode]string{
	wire.Classic:   " (everyone shares the chances)",
	wire.Versus:    " (each player has their own chances)",
	wire.Evil:      " (the word changes to dodge your guesses)",
	wire.Setter:    " (one player chooses the word)",
	wire.VoteMode:  " (the letter with the most votes is played)",
	wire.Race:      " (everyone has their own board)",
	wire.Challenge: " (the same words for all, at your own pace)",
}

// A view is a room as one player sees it. Its methods only put it into words.
type view struct {
	wire.Room
	private   *wire.Board
	you       string
	offline   bool
	onScreen  bool
	wordAsked bool // the next line is the whole word
}

// may reports whether the player may make a move now.
func (v view) may(move wire.CommandType) bool {
	return !v.Paused && v.Round != nil && v.May(v.you, move)
}

// hasOwnBoard reports whether the player guesses apart from the others.
func (v view) hasOwnBoard() bool {
	return v.private != nil && v.private.Mask != nil && v.private.Chances != nil
}

// letterMove is what a typed letter means in this round.
func (v view) letterMove() wire.CommandType {
	if v.Round != nil && len(v.Round.Moves[wire.Vote]) > 0 {
		return wire.Vote
	}
	return wire.Guess
}

func (v view) player(id string) wire.Player {
	for _, p := range v.Players {
		if p.ID == id {
			return p
		}
	}
	return wire.Player{Name: "Somebody"}
}

func (v view) prompt() string {
	switch {
	case v.offline:
		return ""
	case v.wordAsked:
		return wordPrompt
	case v.may(wire.Vote):
		return votePrompt
	case v.may(wire.Guess):
		return guessPrompt
	default:
		return ""
	}
}

func (v view) greeting() []line {
	return slices.Concat(
		[]line{styled(strong, "You are in room %s as %s.", v.Code, v.player(v.you).Name)},
		v.scores(),
		[]line{styled(normal, "Enter a letter to guess it, or %s to try the whole word. /help lists the rest.", wholeWordKey)})
}

// changesSince returns the parts of the view that read differently from before.
func (v view) changesSince(before view) []line {
	lines := slices.Concat(v.ownMoveSince(before), v.finishersSince(before))
	if rules := v.rules(); rules != before.rules() {
		lines = append(lines, rules)
	}
	board := v.board()
	moved := !slices.Equal(board, before.board())
	if moved {
		lines = append(lines, board...)
		if v.Phase == wire.Over {
			lines = append(lines, v.results()...)
		}
	}
	if status := v.status(); moved || status != before.status() {
		lines = append(lines, status)
	}
	return lines
}

// ownMoveSince judges a move on the player's own board, which no event tells.
func (v view) ownMoveSince(before view) []line {
	switch {
	case !v.hasOwnBoard() || !before.hasOwnBoard() || !v.sameRound(before) || v.private.Index != before.private.Index:
		return nil
	case *v.private.Chances < *before.private.Chances:
		return []line{incorrectGuess}
	case len(v.private.Used) > len(before.private.Used) || v.private.Outcome == wire.Won && before.private.Outcome == "":
		return []line{correctGuess}
	}
	return nil
}

func (v view) sameRound(other view) bool {
	return v.Round != nil && other.Round != nil && v.Round.Number == other.Round.Number
}

// finishersSince names the rivals who have found the word on their own boards.
func (v view) finishersSince(before view) (lines []line) {
	for _, p := range v.Players {
		if p.ID != v.you && v.sameRound(before) && v.Progress[p.ID].Outcome == wire.Won && before.Progress[p.ID].Outcome == "" {
			lines = append(lines, styled(good, "%s found the word.", p.Name))
		}
	}
	return lines
}

func (v view) rules() line {
	mode := v.Settings.Mode
	if v.Round != nil && v.Phase != wire.Over {
		mode = v.Round.Mode
	}
	language := v.Settings.Language
	if known, ok := lang.Get(language); ok {
		language = known.Name
	}
	clock := "no clock"
	if v.Settings.TurnSeconds > 0 {
		clock = fmt.Sprintf("%d seconds a turn", v.Settings.TurnSeconds)
	}
	return styled(normal, "Playing %s%s: %s, %s.", mode, gists[mode], language, clock)
}

func (v view) board() []line {
	r := v.Round
	switch {
	case r == nil || v.Phase == wire.Setting:
		return nil
	case v.Phase == wire.Over:
		return []line{v.outcome()}
	case v.hasOwnBoard():
		return v.ownBoard()
	case len(r.Mask) == 0:
		return nil
	}
	b := board{category: r.Category, clue: r.Clue, mask: r.Mask, wrong: r.Wrong, chances: r.Chances, fromRight: v.fromRight()}
	if r.Stocks != nil {
		b.chances = r.Stocks[v.you]
	}
	return b.lines()
}

func (v view) fromRight() bool {
	language, known := lang.Get(v.Settings.Language)
	return known && language.RTL && v.onScreen
}

func (v view) ownBoard() []line {
	own := v.private
	if own.Word != "" {
		return []line{verdict(own.Outcome == wire.Won, own.Word)}
	}
	b := board{
		category: cmp.Or(own.Category, v.Round.Category),
		clue:     cmp.Or(own.Clue, v.Round.Clue),
		mask:     own.Mask, wrong: own.Wrong, chances: *own.Chances, fromRight: v.fromRight(),
	}
	if own.Of == 0 {
		return b.lines()
	}
	return append([]line{styled(strong, "Word %d of %d", own.Index, own.Of)}, b.lines()...)
}

// wrongWordCost warns of what is at stake, before the whole word is typed.
func (v view) wrongWordCost() line {
	cost := "loses the round for everyone"
	switch {
	case v.hasOwnBoard():
		cost = "costs a chance"
	case v.Settings.Buzz:
		cost = "is your last try at the whole word this round"
	case v.Round.Stocks != nil:
		cost = "puts you out of the round"
	case v.Settings.WrongWord == wire.CostsChance:
		cost = "costs a chance"
	}
	return styled(notice, "A wrong word %s. An empty line takes you back.", cost)
}
