package library_test

import (
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// BenchmarkDebrief weighs an ordinary round, and about the costliest there can be:
// the commonest length, every letter, the rarest first, and fifty wrong words.
func BenchmarkDebrief(b *testing.B) {
	words := library.New(dict.Builtin())
	ordinary := room.Replay{Language: "en", Pack: "en-party", Word: "PENGUIN", Used: strings.Split("EATNIRGPU", "")}
	worst := ordinary
	worst.Used = strings.Split("QJXZWKVFYBHMDCLOTSRAPGUNIE", "")
	for i := range 50 {
		worst.Refused = append(worst.Refused, room.WrongWord{Word: strings.Repeat("Z", 10+i)})
	}
	for name, replay := range map[string]room.Replay{"ordinary": ordinary, "worst": worst} {
		b.Run(name, func(b *testing.B) {
			words.Debrief(replay) // builds the index
			for b.Loop() {
				words.Debrief(replay)
			}
		})
	}
}

// BenchmarkBotLetter is a hard bot's choice on a fresh board, where the most words fit.
func BenchmarkBotLetter(b *testing.B) {
	words := library.New(dict.Builtin())
	board := room.Board{Language: "en", Mask: strings.Split("_______", ""), Chances: 6}
	words.BotLetter(wire.Hard, board, 1) // builds the index
	for b.Loop() {
		words.BotLetter(wire.Hard, board, 1)
	}
}
