package room

import (
	"slices"

	"hangmand/internal/wire"
)

// The chat log is written with every commit, so it is kept small. It has room for the longest line.
const (
	keptChatLines = 30
	keptChatBytes = 3 << 10
	lineOverhead  = 40 // about what a line takes beside its name and text
)

// chatLog is the latest chat, oldest first. It stands apart from the store's ring
// of events, where moves and reactions would push it out. It is never changed in place.
type chatLog []loggedLine

type loggedLine struct {
	Seq    int64  `json:"n"`
	Player string `json:"p"`
	Name   string `json:"a"`
	Text   string `json:"t"`
}

// with returns the log with one more line, and without those that no longer fit.
func (log chatLog) with(seq int64, event wire.Event) chatLog {
	log = append(slices.Clip(log), loggedLine{seq, event.Player, event.Name, event.Text})
	size := 0
	for i, line := range slices.Backward(log) {
		size += lineOverhead + len(line.Name) + len(line.Text)
		if size > keptChatBytes || len(log)-i > keptChatLines {
			return log[i+1:]
		}
	}
	return log
}

// ChatUpTo returns the kept chat lines that came no later than an event, oldest first.
func (s *State) ChatUpTo(seq int64) (lines []wire.ChatLine) {
	for _, line := range s.table.Chat {
		if line.Seq <= seq {
			lines = append(lines, wire.ChatLine(line))
		}
	}
	return lines
}
