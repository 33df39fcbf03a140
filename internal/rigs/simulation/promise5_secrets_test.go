package simulation

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/rigs/secrecy"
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
			k.checkViews(r, c)
		}
	}
}

// checkViews covers what a search cannot, such as single letters, or a word that an
// earlier round has made known.
func (k *checker) checkViews(r *roomHistory, c *commit) {
	for _, e := range c.events {
		e.judge = e.previous.judge
		if err := e.judge.CheckEvent(e.Event, &e.previous.view, &e.view); err != nil {
			k.fail(secretLeaked, c.stored, "in room %s %v: %s", r.code, err, e.text)
		}
	}
	for player := range c.view.Progress {
		if err := secrecy.CheckBoard(c.view, c.boardOf(player)); err != nil {
			k.fail(secretLeaked, c.stored, "in room %s %v: %s", r.code, err, lazyJSON{c.boardOf(player)})
		}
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
	if b := f.Board; b != nil && (b.Word == secret && b.Outcome != "" || b.Typed == secret || b.Written != nil && b.Written.Word == secret) {
		return true // checkOwnBoard sees to it that the board is theirs
	}
	if f.answers != nil && f.answers.command.Type == wire.Report && strings.Count(strings.ToUpper(f.text), secret) == ownAttempts(f, c.player, secret) {
		return true
	}
	return slices.ContainsFunc(c.room.commits, func(stored *commit) bool {
		return stored.stored <= f.at && (stored.reveals(secret) || f.answers != nil && stored.confides(c.player, f.answers, secret))
	})
}

// ownAttempts counts how often a report says that its reader typed a word in place of another.
func ownAttempts(f frame, player, word string) (count int) {
	var report wire.ClassReport
	_ = json.Unmarshal(f.Result, &report) // a refusal has no attempts
	for _, p := range report.Players {
		for _, w := range p.Words {
			for _, attempt := range append(w.Answers, w.Typed) {
				if p.ID == player && strings.EqualFold(attempt, word) {
					count++
				}
			}
		}
	}
	return count
}

// reveals reports whether a commit ends the secret's round, or has a player say it.
func (c *commit) reveals(secret string) bool {
	return slices.ContainsFunc(c.events, func(e *event) bool {
		round := e.view.Round
		said := func(wrong wire.WrongAnswer) bool { return wrong.Word == secret }
		return e.Event.Kind == wire.Solved && e.Event.Word == secret ||
			round != nil && round.Outcome != "" && (round.Word == secret || round.Salt == secret || slices.ContainsFunc(round.WrongAnswers, said))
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
		return sets || teaches || c.view.Round.Written && c.view.May(player, wire.Peek) && slices.Contains(setterWords, secret)
	case wire.Report:
		if teaches {
			return true // with whatever the pupils typed
		}
		if b := c.boardOf(player); c.view.Settings.Spell && b != nil && (b.Word == secret || strings.EqualFold(b.Typed, secret)) {
			return true // a speller's own report
		}
		seat := moves.Seat{Room: c.view, ID: player}
		return c.view.Round.Words > 0 && seat.Hosts() && (seat.PlayedOut() || c.view.Phase == wire.Over)
	}
	return false
}
