package term

import (
	"cmp"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// A view is a room as one player sees it. Its methods only put it into words.
type view struct {
	wire.Room
	private   *wire.Board
	you       string
	offline   bool
	inOutage  bool // the server cannot reach its store
	onScreen  bool
	wordAsked bool   // the next line is the whole word
	draft     string // what is typed so far, on a terminal
	typedIn   *int   // the round on show when the line in hand was entered, if that is known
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
	case v.expectsWord():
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
	lines := slices.Concat(v.ownMoveSince(before), v.finishersSince(before), v.typistsSince(before))
	if rules := v.rules(); before.you == "" || !slices.Equal(rules, before.rules()) {
		lines = append(lines, rules...)
	}
	if v.Phase != wire.Over && !v.sameRound(before) {
		lines = append(lines, v.authorship()...)
	}
	board := v.board()
	moved := !slices.Equal(board, before.board()) || !v.sameRound(before) && board != nil
	if moved {
		lines = append(lines, board...)
		if v.Phase == wire.Over {
			lines = append(lines, v.results()...)
		}
	}
	for _, part := range []func(view) []line{view.invitationToWrite, view.ownWord, view.standIn} {
		if now := part(v); !slices.Equal(now, part(before)) {
			lines = append(lines, now...)
		}
	}
	if status := v.status(); moved || status != before.status() {
		lines = append(lines, status)
	}
	return lines
}

// ownMoveSince says whether a move on the player's own board hit. Events are the
// same for everyone, so they do not say.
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

func (v view) roundShown() *int { return new(v.RoundNumber()) }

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
	if own, plays := r.Stocks[v.you]; plays {
		b.chances = own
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
