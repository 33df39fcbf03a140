package term

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile"
	"hangmand/internal/game"
	"hangmand/internal/lang"
)

const soloChances = 6

// PlayOptions say which words Play draws from.
type PlayOptions struct {
	File    string           // a word file; empty for the built-in words
	Pack    string           // the ID of a built-in pack; empty for the language's general one
	Reading wordfile.Options // its Language also chooses among the built-in words
	Length  *int             // in letters, with 0 for any; nil to ask
	Seed    uint64           // decides the order of the words
}

// Play runs one-player games until the player quits, the input ends or ctx does.
func Play(ctx context.Context, in io.Reader, out io.Writer, opts PlayOptions) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return unlessEnded(playGames(ctx, newConsole(ctx, in, out), opts))
}

func playGames(ctx context.Context, c *console, opts PlayOptions) error {
	pack, err := choosePack(ctx, c, opts)
	if err != nil {
		return err
	}
	c.say(normal, "Guess a letter at a time, or enter %s to try the whole word, which wins or loses at once.", wholeWordKey)
	words, err := chooseWords(ctx, c, pack, opts.Length)
	if err != nil {
		return err
	}
	for turn := 0; ; turn++ {
		entry := words[dict.Draw(len(words), opts.Seed, turn)]
		if err := playWord(ctx, c, pack.Language, entry); err != nil {
			return err
		}
		answer, err := c.ask(ctx, "Enter 'q' to quit or any other character for another game: ")
		if err != nil || strings.EqualFold(firstCharacter(answer), "q") {
			return err
		}
	}
}

func playWord(ctx context.Context, c *console, language *lang.Language, entry dict.Entry) error {
	g := game.New(language, entry.Word, soloChances).Accepting(entry.Also)
	clue, category := entry.Clue, entry.Category
	for _, form := range append([]string{entry.Word}, entry.Also...) {
		clue, category = game.BlankOut(language, clue, form), game.BlankOut(language, category, form)
	}
	for !g.Over() {
		c.show(board{category: category, clue: clue, mask: g.Mask(), wrong: g.Wrong(), chances: g.Chances, fromRight: language.RTL && c.onScreen}.lines()...)
		typed, err := c.ask(ctx, guessPrompt)
		if err != nil {
			return err
		}
		if first := firstCharacter(typed); first != wholeWordKey {
			g = tryLetter(c, language, g, first)
			continue
		}
		word, err := c.ask(ctx, wordPrompt)
		if err != nil {
			return err
		}
		g = tryWord(c, g, word)
	}
	c.show(verdict(g.Won(), g.Word()))
	return nil
}

func tryLetter(c *console, language *lang.Language, g game.Game, letter string) game.Game {
	next, hits, err := g.Guess(letter)
	switch {
	case letter == "":
		c.say(notice, "Enter a letter, or %s to try the whole word.", wholeWordKey)
	case errors.Is(err, game.ErrAlreadyUsed):
		c.show(alreadyUsed)
	case err != nil:
		c.say(notice, "%q is not a letter of this game: %s.", letter, strings.Join(language.Alphabet(), ""))
	case hits > 0:
		c.show(correctGuess)
	default:
		c.show(incorrectGuess)
	}
	return next
}

func tryWord(c *console, g game.Game, word string) game.Game {
	next, _, err := g.Solve(word, g.Chances)
	if err != nil {
		c.say(notice, "That is not a word, so it costs nothing.")
	}
	return next
}

// firstCharacter returns the first character of a text, together with its accents.
func firstCharacter(text string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(lang.CleanText(text), -1)
	return first
}
