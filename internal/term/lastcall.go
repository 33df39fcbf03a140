package term

import (
	"context"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

func (v view) buzzes() bool { return v.Settings.Buzz && v.Settings.Mode.Uses("buzz") }

func (v view) inLastCall() bool { return v.Round != nil && v.Round.LastCall }

// expectsWord reports whether a line with no slash is a try at the whole word.
func (v view) expectsWord() bool { return v.wordAsked || v.inLastCall() && v.may(wire.Solve) }

// mayOweAnswer is also true in a pause, when the room does not say who may solve.
func (v view) mayOweAnswer() bool { return v.inLastCall() && (v.Paused || v.may(wire.Solve)) }

func (v view) lastCallStatus() line {
	var names []string
	for _, id := range v.Round.Solvers {
		if id == v.you {
			names = append(names, "you")
		} else {
			names = append(names, v.player(id).Name)
		}
	}
	verb := "have"
	if len(names) == 1 && v.Round.Solvers[0] != v.you {
		verb = "has"
	}
	if v.may(wire.Solve) {
		return styled(strong, "Last call: %s %s it. Type the word, or /giveup.", listOf(names), verb)
	}
	return styled(normal, "Last call: %s %s it. Waiting for the others.", listOf(names), verb)
}

// typistsSince names the others who have begun an answer.
func (v view) typistsSince(before view) (lines []line) {
	if v.Round == nil {
		return nil
	}
	for _, id := range v.Round.Typing {
		if id != v.you && (!v.sameRound(before) || !slices.Contains(before.Round.Typing, id)) {
			lines = append(lines, styled(faint, "%s is typing an answer.", v.player(id).Name))
		}
	}
	return lines
}

// wrongAnswers are those that the room held back while they could tell the word.
func (v view) wrongAnswers() (lines []line) {
	for _, answer := range v.Round.WrongAnswers {
		lines = append(lines, styled(bad, "%s had answered %s.", answer.Name, answer.Word))
	}
	return lines
}

func (v view) isAnswering() bool {
	if strings.HasPrefix(v.draft, "/") {
		return strings.HasPrefix(strings.ToLower(v.draft), "/solve ")
	}
	return v.wordAsked || v.inLastCall() && v.draft != ""
}

// reportTyping tells the room when the player begins an answer, or drops it.
func (s *seat) reportTyping(ctx context.Context, v view) {
	on := v.isAnswering()
	if !v.buzzes() || !v.may(wire.Solve) || on == (s.typingIn == v.Round.Number) {
		return
	}
	if s.typingIn = 0; on {
		s.typingIn = v.Round.Number
	}
	_, _ = s.session.Do(ctx, v.tie(wire.Command{Type: wire.Typing, On: on})) // the player did not ask for this, so is not shown a refusal
}
