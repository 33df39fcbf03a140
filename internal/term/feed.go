package term

import (
	"cmp"
	"fmt"
	"strings"

	"hangmand/internal/wire"
)

// reports are the lines for events that carry only a player, whose name replaces
// NAME. A kind that is neither here nor in describe prints no line of its own.
var reports = map[wire.EventKind]string{
	wire.Joined:       "NAME joined.",
	wire.Left:         "NAME left.",
	wire.TimedOut:     "NAME ran out of time.",
	wire.TurnSkipped:  "The host skipped NAME's turn.",
	wire.WordSkipped:  "The host skipped the word.",
	wire.Renamed:      "A player is now called NAME.",
	wire.Kicked:       "The host removed NAME.",
	wire.GaveUp:       "NAME gave up.",
	wire.LastCallOver: "The last call is over.",
	wire.RematchAsked: "NAME asks for a rematch.",
	wire.HostChanged:  "NAME is now the host.",
	wire.Locked:       "The room is locked.",
	wire.Unlocked:     "The room is open again.",
	wire.ClockReset:   "The server was away, so the turn starts afresh.",
	wire.WordSet:      "NAME chose the word.",
	wire.Finished:     "The host ended the challenge.",
}

// describe puts an event into one line, or none.
func (v view) describe(e wire.Event) []line {
	name := cmp.Or(e.Name, v.player(e.Player).Name)
	switch e.Kind {
	case wire.Started:
		return []line{{strong, v.roundTitle(e.Round)}}
	case wire.WordWritten:
		if e.Player == v.you && v.player(v.you).Wrote {
			return nil // ownWord follows
		} else if v.Match.TakesWords && !v.player(e.Player).Wrote {
			return []line{styled(faint, "%s took their word back.", name)}
		}
		return []line{styled(faint, "%s wrote a word.", name)}
	case wire.Guessed:
		return []line{v.judge(e, name, "guessed "+e.Letter, e.Hits != nil && *e.Hits > 0)}
	case wire.Solved:
		return []line{v.judge(e, name, "tried "+cmp.Or(e.Word, "a word"), isTrue(e.Correct))}
	case wire.Chatted:
		return []line{styled(speech, "<%s> %s", name, e.Text)}
	case wire.Reacted:
		return []line{styled(speech, "%s %s", name, e.Text)}
	case wire.Voted:
		return []line{styled(faint, "%s voted for %s.", name, cmp.Or(e.Letter, "a letter"))}
	case wire.TeamChanged:
		return []line{styled(faint, "%s is now in team %d.", name, v.player(e.Player).Team)}
	case wire.Presence:
		if isTrue(e.Connected) {
			return []line{styled(faint, "%s is back.", name)}
		}
		return []line{styled(faint, "%s is away.", name)}
	}
	if report, ok := reports[e.Kind]; ok {
		return []line{{faint, strings.Replace(report, "NAME", name, 1)}}
	}
	return nil
}

// roundTitle counts within the match, where the room's own numbers run on through rematches.
func (v view) roundTitle(number int) string {
	length := cmp.Or(v.Match.Length, v.Settings.Rounds)
	switch {
	case length == 0 || v.Settings.Mode == wire.Challenge:
		return fmt.Sprintf("Round %d", number)
	case number != v.RoundNumber() || v.Phase == wire.Over: // it came and went while the connection was down
		return "A new round"
	case v.Round.Double:
		return fmt.Sprintf("Round %d, the last: it counts double", v.Match.Played+1)
	}
	return fmt.Sprintf("Round %d of %d", v.Match.Played+1, length)
}

// judge answers the player's own move as Play does, and reports anyone else's.
func (v view) judge(e wire.Event, name, move string, correct bool) line {
	switch mine := e.Player == v.you; {
	case mine && correct:
		return correctGuess
	case mine:
		return incorrectGuess
	case correct:
		return styled(good, "%s %s: correct.", name, move)
	default:
		return styled(bad, "%s %s: incorrect.", name, move)
	}
}

func isTrue(flag *bool) bool { return flag != nil && *flag }
