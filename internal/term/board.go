package term

import "strings"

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
		styled(strong, "Letters: %s ", strings.Join(b.mask, " ")),
		styled(normal, "%d chances remain.", b.chances))
}

func verdict(won bool, word string) line {
	if won {
		return styled(good, "You win! %s", reveal(word))
	}
	return styled(bad, "You lose! %s", reveal(word))
}

func reveal(word string) string { return `The word was "` + word + `."` }
