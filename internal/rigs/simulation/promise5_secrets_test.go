package simulation

import (
	"iter"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

const (
	wordLength = 7
	saltLength = 32
)

// checkSecrets: no word, salt or token reaches a guesser or a log early. It
// searches the raw text, so it also sees fields that it does not know.
func (k *checker) checkSecrets() {
	for _, line := range k.logs {
		for secret := range k.secretsIn(line) {
			k.fail(secretLeaked, 0, "%s is in the log: %s", secret, line)
		}
	}
	found := map[string][]string{}
	for _, c := range k.connections {
		for _, f := range c.frames {
			secrets, searched := found[f.text]
			if !searched {
				secrets = slices.Collect(k.secretsIn(f.text))
				found[f.text] = secrets
			}
			for _, secret := range secrets {
				if !k.maySee(c, f, secret) {
					k.fail(secretLeaked, f.at, "%s reached %s in %s", secret, c.name, f.text)
				}
			}
		}
	}
	for _, r := range k.rooms {
		for _, c := range r.commits {
			k.checkBoard(r, c)
		}
	}
}

// checkBoard covers what a search cannot: single letters, and a word that an
// earlier round has made known.
func (k *checker) checkBoard(r *roomHistory, c *commit) {
	round := c.view.Round
	if round == nil || round.Outcome != "" {
		return
	}
	unearned := func(cell string) bool { return cell != "_" && !slices.Contains(round.Used, cell) }
	if round.Word != "" || round.Salt != "" || slices.ContainsFunc(round.Mask, unearned) {
		k.fail(secretLeaked, c.stored, "room %s shows %s", r.code, lazyJSON{round})
	}
}

func (h *history) secretsIn(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		separates := func(r rune) bool { return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') }
		for run := range strings.FieldsFuncSeq(text, separates) {
			if len(run) == wordLength {
				run = strings.ToUpper(run)
			}
			isWord := len(run) == wordLength && slices.Contains(allWords, run)
			isSalt := len(run) == saltLength && strings.Trim(run, "0123456789abcdef") == ""
			if (isWord || isSalt || len(run) > saltLength && h.tokens[run] != nil) && !yield(run) {
				return
			}
		}
	}
}

func (k *checker) maySee(c *connection, f frame, secret string) bool {
	if owner := k.tokens[secret]; owner != nil {
		return owner == c.client && f.Type == wire.TypeWelcome
	}
	if c.room == nil {
		return false
	}
	return slices.ContainsFunc(c.room.commits, func(stored *commit) bool {
		return stored.stored <= f.at && (stored.reveals(secret) || f.answers != nil && stored.confides(c.player, f.answers, secret))
	})
}

// reveals reports whether a commit ends the secret's round, or has a player say it.
func (c *commit) reveals(secret string) bool {
	return slices.ContainsFunc(c.events, func(e *event) bool {
		round := e.view.Round
		return e.Event.Kind == wire.Solved && e.Event.Word == secret ||
			round != nil && round.Outcome != "" && (round.Word == secret || round.Salt == secret)
	})
}

// confides reports whether a query's answer may hold the secret: the setter and
// the teacher do not guess.
func (c *commit) confides(player string, query *exchange, secret string) bool {
	if c.view.Round == nil || player == "" || len(secret) != wordLength {
		return false
	}
	sets, teaches := c.view.Round.Setter == player, c.view.Settings.Teacher && c.view.Host == player
	switch query.command.Type {
	case wire.Suggest:
		return sets && slices.Contains(packWords, secret)
	case wire.Peek:
		return sets || teaches
	}
	return false
}
