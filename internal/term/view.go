package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// playableModes are those that need no move but guess and solve, each with what
// sets it apart.
var playableModes = map[wire.Mode]string{
	wire.Classic: "everyone shares the chances",
	wire.Versus:  "each player has their own chances",
	wire.Evil:    "the word changes to dodge your guesses",
}

// A view is a room as one player sees it. Its methods only put it into words.
type view struct {
	wire.Room
	link      string
	you       string
	offline   bool
	wordAsked bool // the next line is the whole word
}

func (v view) mode() wire.Mode {
	if v.Round != nil && v.Phase != wire.Over {
		return v.Round.Mode
	}
	return v.Settings.Mode
}

func (v view) playable() bool { return playableModes[v.mode()] != "" }

func (v view) myTurn() bool {
	return v.Phase == wire.Playing && v.Round != nil && v.Round.Turn == v.you && !v.Paused && v.playable()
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
	case v.offline || !v.myTurn():
		return ""
	case v.wordAsked:
		return wordPrompt
	default:
		return guessPrompt
	}
}

func (v view) greeting() []line {
	return []line{
		styled(strong, "You are in room %s as %s.", v.Code, v.player(v.you).Name),
		v.players(),
		styled(normal, "Enter a letter to guess it, or %s to try the whole word. /help lists the rest.", wholeWordKey),
	}
}

// changesSince returns the parts of the view that read differently from before.
func (v view) changesSince(before view) []line {
	var lines []line
	if rules := v.rules(); rules != before.rules() {
		lines = append(lines, rules)
	}
	board := v.board()
	moved := !slices.Equal(board, before.board())
	if moved {
		lines = append(lines, board...)
		if v.Phase == wire.Over {
			lines = append(lines, v.players())
			if v.Match.Over {
				lines = append(lines, v.matchResult())
			}
		}
	}
	if status := v.status(); moved || status != before.status() {
		lines = append(lines, status)
	}
	return lines
}

func (v view) rules() line {
	if !v.playable() {
		return styled(notice, "The %s mode cannot be played in a terminal, only followed. To play, /leave and open %s",
			v.mode(), v.link)
	}
	language := v.Settings.Language
	if known, ok := lang.Get(language); ok {
		language = known.Name
	}
	clock := "no clock"
	if v.Settings.TurnSeconds > 0 {
		clock = fmt.Sprintf("%d seconds a turn", v.Settings.TurnSeconds)
	}
	return styled(normal, "Playing %s (%s): %s, %s.", v.mode(), playableModes[v.mode()], language, clock)
}

func (v view) board() []line {
	r := v.Round
	switch {
	case r == nil || v.Phase == wire.Setting:
		return nil
	case v.Phase == wire.Over:
		return []line{v.outcome()}
	}
	b := board{clue: r.Clue, mask: r.Mask, wrong: r.Wrong, chances: r.Chances}
	if r.Mode == wire.Versus {
		b.chances = r.Stocks[v.you]
	}
	return b.lines()
}

func (v view) outcome() line {
	r := v.Round
	switch {
	case r.Word == "":
		return line{normal, "The round ended with no word."}
	case r.Skipped || playableModes[r.Mode] == "":
		return line{normal, reveal(r.Word)}
	case r.Mode == wire.Versus && r.Outcome == wire.Won && r.Winner != v.you:
		return styled(normal, "Another player found it. %s", reveal(r.Word))
	default:
		return verdict(r.Outcome == wire.Won, r.Word)
	}
}

func (v view) matchResult() line {
	best := 0
	for _, score := range v.Scores {
		best = max(best, score)
	}
	var winners []string
	for _, p := range v.Players {
		if best > 0 && v.Scores[p.ID] == best {
			winners = append(winners, p.Name)
		}
	}
	switch len(winners) {
	case 0:
		return line{strong, "The match is over, and nobody scored."}
	case 1:
		return styled(strong, "%s wins the match.", winners[0])
	default:
		return styled(strong, "The match is a tie between %s.", strings.Join(winners, " and "))
	}
}

// wrongWordCost warns of what is at stake, before the whole word is typed.
func (v view) wrongWordCost() line {
	cost := "loses the round for everyone"
	switch {
	case v.mode() == wire.Versus:
		cost = "puts you out of the round"
	case v.Settings.WrongWord == wire.CostsChance:
		cost = "costs a chance"
	}
	return styled(notice, "A wrong word %s. An empty line takes you back.", cost)
}

// status says what the room is waiting for.
func (v view) status() line {
	switch {
	case v.Paused:
		return line{notice, "The game is paused."}
	case v.player(v.you).Idle:
		return line{notice, "You missed too many turns, and are skipped until you type /back."}
	case v.Round == nil || v.Phase == wire.Over:
		return v.statusBetweenRounds()
	case v.Phase == wire.Setting:
		return styled(normal, "%s is choosing the word.", v.player(v.Round.Turn).Name)
	case v.myTurn():
		return line{strong, "Your turn."}
	case v.Round.Turn == "":
		return line{normal, "Waiting for the next letter."}
	}
	turn := fmt.Sprintf("It is %s's turn.", v.player(v.Round.Turn).Name)
	if v.Round.Mode == wire.Versus && v.Round.Stocks[v.you] == 0 {
		turn += " You sit this round out."
	}
	return line{normal, turn}
}

func (v view) statusBetweenRounds() line {
	next := "the next round"
	switch {
	case v.Match.Over:
		next = "a rematch"
	case v.Round == nil:
		next = "the first round"
	}
	switch {
	case v.StartsAt != 0:
		return styled(normal, "In a few seconds, %s starts.", next)
	case v.Host == v.you:
		return styled(strong, "Type /start for %s.", next)
	default:
		return styled(normal, "Waiting for %s to start %s.", v.player(v.Host).Name, next)
	}
}

func (v view) whyNoMove() line {
	if !v.playable() {
		return v.rules()
	}
	return v.status()
}

// players lists everyone, the highest score first.
func (v view) players() line {
	ranked := slices.Clone(v.Players)
	slices.SortStableFunc(ranked, func(a, b wire.Player) int { return cmp.Compare(v.Scores[b.ID], v.Scores[a.ID]) })
	entries := make([]string, len(ranked))
	for i, p := range ranked {
		entries[i] = fmt.Sprintf("%s%s %d", p.Name, v.standing(p), v.Scores[p.ID])
	}
	return styled(normal, "Scores: %s", strings.Join(entries, ", "))
}

func (v view) standing(p wire.Player) string {
	switch {
	case p.Bot != "":
		return " (bot)"
	case !p.Connected:
		return " (away)"
	case p.Idle:
		return " (idle)"
	case p.ID == v.Host:
		return " (host)"
	default:
		return ""
	}
}
