package term

import (
	"fmt"
	"slices"

	"hangmand/internal/wire"
)

// status says what the room is waiting for.
func (v view) status() line {
	switch {
	case v.Paused:
		return line{notice, "The game is paused."}
	case v.player(v.you).Idle:
		return line{notice, "You missed too many turns, and are skipped until you type /back."}
	case v.Round == nil || v.Phase == wire.Over:
		return v.statusBetweenRounds()
	case v.inLastCall():
		return v.lastCallStatus()
	case v.isOwnWord():
		return line{normal, "This is your word, so you sit this round out."}
	case v.may(wire.SetWord):
		return line{strong, "Choose the word: type /word WORD, or /word WORD | CLUE."}
	case v.Phase == wire.Setting:
		return styled(normal, "%s is choosing the word.", v.player(v.Round.Turn).Name)
	case v.may(wire.Next):
		return line{strong, "Type /next for the next word."}
	case v.may(wire.Vote):
		return line{strong, "Vote for a letter."}
	case v.may(wire.Guess) && v.hasOwnBoard():
		return line{strong, "Keep guessing."}
	case v.may(wire.Guess):
		return line{strong, "Your turn."}
	case v.hasOwnBoard():
		return line{normal, "You are done. Waiting for the others."}
	case v.Round.Turn == "":
		return line{normal, "Waiting for the others."}
	}
	return line{normal, fmt.Sprintf("It is %s's turn.", v.player(v.Round.Turn).Name) + v.offTurnRemark()}
}

func (v view) offTurnRemark() string {
	switch {
	case v.may(wire.Solve):
		return " Know the word? Buzz in with /solve WORD."
	case v.Round.Stocks != nil && v.Round.Stocks[v.you] == 0:
		return " You sit this round out."
	case slices.Contains(v.Round.Barred, v.you):
		return " You cannot buzz in again this round."
	default:
		return ""
	}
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
	case v.Host == "":
		return styled(normal, "Waiting for the host to come back and start %s.", next)
	case v.Match.Over && !slices.Contains(v.Match.Rematch, v.you):
		return styled(normal, "Waiting for %s to start %s. /rematch asks for one.", v.player(v.Host).Name, next)
	default:
		return styled(normal, "Waiting for %s to start %s.", v.player(v.Host).Name, next)
	}
}

// standsIn reports whether a player is hosting only until the room's owner is back.
func (v view) standsIn(id string) bool { return id == v.Host && v.Owner != "" && v.Owner != id }

// standIn says who is standing in, since no event does.
func (v view) standIn() []line {
	if !v.standsIn(v.Host) {
		return nil
	}
	lines := []line{styled(faint, "%s stands in for %s.", v.player(v.Host).Name, v.player(v.Owner).Name)}
	if v.Host == v.you {
		lines = append(lines, line{notice, "As a stand-in you can /start, /pause, /unpause, /skipturn and /skipword."})
	}
	return lines
}

// deadline is when the last call or the player's time to move runs out, on the
// server's clock, or 0.
func (v view) deadline() int64 {
	if v.offline || v.inOutage || !v.inLastCall() && !v.may(wire.Guess) && !v.may(wire.Vote) && !v.may(wire.SetWord) {
		return 0
	}
	return v.Round.Deadline
}
