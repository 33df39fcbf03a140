package term

import (
	"hangmand/internal/game"
	"hangmand/internal/wire"
)

// ownWord shows the word that the player has written for the next match.
func (v view) ownWord() []line {
	if v.private == nil || v.private.Written == nil {
		return nil
	}
	entry := v.private.Written
	lines := []line{styled(good, "Your word is %s. Nobody else sees it, and /withdraw takes it back.", entry.Word)}
	if entry.Clue != "" {
		lines = append(lines, styled(good, "Its clue: %s", entry.Clue))
	}
	return lines
}

func (v view) invitationToWrite() []line {
	if !v.Match.TakesWords {
		return nil
	}
	return []line{styled(normal, "/write WORD | CLUE adds a word of yours, worth %d for each friend who gets it.", game.Points.Friend)}
}

// isOwnWord reports whether the round plays this player's word. Until it is over
// the room names no writer, but lets only them peek.
func (v view) isOwnWord() bool {
	if writer := v.Round.Writer; writer != nil {
		return writer.ID == v.you
	}
	return v.Round.Written && v.May(v.you, wire.Peek)
}

// authorship says that a player wrote the round's word and, once it is over, who.
func (v view) authorship() []line {
	switch {
	case v.Round == nil || !v.Round.Written || v.isOwnWord():
		return nil
	case v.Round.Writer != nil:
		return []line{styled(speech, "%s wrote it.", v.Round.Writer.Name)}
	}
	return []line{{speech, "One of your friends wrote this word."}}
}
