package term

import (
	"slices"
	"strings"
)

// The wording that both games share. Scripts match it, so it is fixed: down to
// "1 chances" and the space after the last letter.
const (
	guessPrompt  = "Enter guess: "
	votePrompt   = "Enter vote: "
	wordPrompt   = "What's the word? "
	wholeWordKey = "0"
)

var (
	correctGuess   = line{good, "Correct guess!"}
	incorrectGuess = line{bad, "Incorrect guess!"}
	alreadyUsed    = line{notice, "Letter already used!"}
)

// A board is what a player knows of a word in play.
type board struct {
	category string
	clue     string
	mask     []string
	wrong    []string
	chances  int

	fromRight bool // the word runs from right to left, and a person is looking at it
}

func (b board) lines() []line {
	var lines []line
	if b.category != "" {
		lines = append(lines, styled(speech, "Category: %s", b.category))
	}
	if b.clue != "" {
		lines = append(lines, styled(speech, "Clue: %s", b.clue))
	}
	if len(b.wrong) > 0 {
		lines = append(lines, styled(faint, "Bad guesses: %s", strings.Join(b.wrong, " ")))
	}
	return append(lines,
		styled(strong, "Letters: %s ", b.cells()),
		styled(normal, "%d chances remain.", b.chances))
}

// cellWall looks like a bar, but is a Latin letter. Some terminals turn a run of
// Hebrew or Arabic round and others do not; with walls there is no run to turn.
const cellWall = "\u01c0"

func (b board) cells() string {
	if !b.fromRight {
		return strings.Join(b.mask, " ")
	}
	cells := slices.Clone(b.mask)
	slices.Reverse(cells)
	return cellWall + strings.Join(cells, cellWall) + cellWall + " ←"
}

func verdict(won bool, word string) line {
	if won {
		return styled(good, "You win! %s", reveal(word))
	}
	return styled(bad, "You lose! %s", reveal(word))
}

func reveal(word string) string { return `The word was "` + word + `."` }
