//go:build unix

package longgame

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/room"
	"hangmand/internal/store"
	"hangmand/internal/wire"
)

const day = 24 * time.Hour

// BenchmarkGroupYear has 50 members share every day's word for a year, and play
// live matches too. It sets the last day beside the first.
func BenchmarkGroupYear(b *testing.B) {
	redis, rooms := startRedis(b)
	c := newClass(b, rooms, 0)
	settings := wire.SettingsChange{"group": true, "rounds": 2, "turnSeconds": 0, "words": []wire.Entry{{Word: liveWord}}}
	code := c.enter(wire.Command{Type: wire.Create, Name: "Member 0", Settings: settings}).answer().Room.Code
	for i := 1; i < seats; i++ {
		c.enter(wire.Command{Type: wire.Join, Room: code, Name: fmt.Sprint("Member ", i)})
	}
	c.shareDay(code)
	first := c.backUp(code)
	c.hub.Close()
	last := first.after(b, 357)
	must(b, rooms.Delete(b.Context(), code))
	must(b, rooms.Create(b.Context(), last.room))
	for range 7 {
		last.ahead += day
		c = last.resume(b, rooms)
		c.shareDay(code)
		c.playLive()
		last = c.backUp(code)
		c.hub.Close()
	}
	size := storedKB(b, redis, code)

	b.Run("a live match", func(b *testing.B) {
		compare(b, redis, rooms, stage{first, (*class).playLive}, stage{last, (*class).playLive})
		b.ReportMetric(size, "KB-stored")
	})
	b.Run("today's word, played and shared", func(b *testing.B) {
		first.ahead, last.ahead = first.ahead+day, last.ahead+day
		share := func(c *class) int64 { return c.shareDay(code) }
		compare(b, redis, rooms, stage{first, share}, stage{last, share})
	})
}

// after returns the group once each member has shared so many more days. It calls the
// rules itself, since a hub would take minutes over the members' own rooms.
func (saved backup) after(b *testing.B, days int) backup {
	state, err := room.Decode(saved.room.State)
	must(b, err)
	pages, events := map[string][]byte{}, saved.room.Events
	for range days {
		saved.ahead += day
		env := room.Env{Now: time.Now().Add(saved.ahead).UnixMilli()}
		for i := range saved.members {
			result := room.Day{Number: int(env.Now / day.Milliseconds()), Language: "en", Found: true, Misses: 3, Hits: "1101011011"}
			change, refusal := state.ShareDay(tokenOf(i), result, env)
			if refusal != nil {
				b.Fatal(refusal)
			}
			state, pages[change.Results[0].Name] = change.State, change.Results[0].Data
			events = append(events[1:], store.Event{Seq: state.Seq(), Commit: saved.room.ID, Frame: wire.EncodeUpdate(&change.Updates[0])})
		}
	}
	saved.room.State, saved.room.Seq, saved.room.Events, saved.room.Pages = state.Encode(), state.Seq(), events, nil
	for name, data := range pages {
		saved.room.Pages = append(saved.room.Pages, store.Page{Name: name, Data: data})
	}
	return saved
}

const liveWord = "UNCOPYRIGHTABLE"

// playLive has six members guess two words, a letter each in turn.
func (c *class) playLive() (moves int64) {
	live := c.members[:6]
	for _, m := range live {
		m.do(wire.Command{Type: wire.PlayLive})
	}
	for range 2 {
		live[0].do(wire.Command{Type: wire.Start})
		for _, letter := range liveWord {
			guess := wire.Command{Type: wire.Guess, Letter: string(letter)}
			if !slices.ContainsFunc(live, func(m *member) bool { return m.try(guess) == nil }) {
				c.b.Fatal("nobody may guess")
			}
			moves++
		}
	}
	for _, m := range live {
		m.do(wire.Command{Type: wire.Rest})
	}
	return moves
}

// shareDay has each member play the day's word to its end, and share it.
func (c *class) shareDay(group string) (moves int64) {
	date := time.Now().Add(c.ahead).UTC().Format(time.DateOnly)
	for i := range c.members {
		alone, secret := c.connect(), rand.Text()
		alone.do(wire.Command{Type: wire.Create, Name: "Me", Secret: secret, Settings: wire.SettingsChange{"daily": date}})
		for _, letter := range "ZQXJKVWYFBGHMPDUCLSNTOIRAE" {
			if alone.do(wire.Command{Type: wire.Guess, Letter: string(letter)}); alone.answer().Board.Outcome != "" {
				break
			}
		}
		alone.do(wire.Command{Type: wire.ShareDay, Secret: secret, Date: date, Room: group, Token: tokenOf(i)})
		alone.session.Close()
		moves++
	}
	return moves
}

const (
	pupils    = 30
	listWords = 20
)

// BenchmarkClassTerm has 30 pupils do twelve weekly lists of 20 words, with some wrong
// letters in each word and a fifth misspelled. It sets week 12 beside week 1.
func BenchmarkClassTerm(b *testing.B) {
	redis, rooms := startRedis(b)
	c := newClass(b, rooms, 0)
	defer c.hub.Close()
	teacher := c.enter(wire.Command{Type: wire.Create, Name: "Teacher", Settings: wire.SettingsChange{"group": true, "teacher": true}})
	code := teacher.answer().Room.Code
	for i := range pupils {
		c.enter(wire.Command{Type: wire.Join, Room: code, Name: fmt.Sprint("Pupil ", i)})
	}
	var weeks []stage
	for week := 1; week <= 12; week++ {
		settings := wire.SettingsChange{"title": fmt.Sprint("Spelling, week ", week)}
		for n := range listWords {
			settings["words"] = append(settings.Words(), wire.Entry{Word: fmt.Sprintf("SPELL%c%c", 'A'+week, 'A'+n%10) + "RT"[n/10:][:1], Clue: "A clue of the usual length"})
		}
		teacher.do(wire.Command{Type: wire.GiveList, Settings: settings})
		weeks = append(weeks, stage{c.backUp(code), func(c *class) int64 { return c.doHomework(week) }})
		c.doHomework(week)
	}
	size := storedKB(b, redis, code)
	compare(b, redis, rooms, weeks[0], weeks[11])
	b.ReportMetric(size, "KB-stored")
}

// doHomework has all the pupils at it at once, a move each in turn.
func (c *class) doHomework(list int) (moves int64) {
	boards := map[*member]*wire.Board{}
	send := func(pupil *member, cmd wire.Command) {
		cmd.List = list
		pupil.do(cmd)
		boards[pupil], moves = pupil.answer().Board.Work, moves+1
	}
	for _, pupil := range c.members[1:] {
		send(pupil, wire.Command{Type: wire.OpenList})
	}
	for working := true; working; {
		working = false
		for _, pupil := range c.members[1:] {
			if board := boards[pupil]; board != nil {
				send(pupil, nextMove(board))
				working = true
			}
		}
	}
	return moves
}

func nextMove(board *wire.Board) wire.Command {
	cmd := wire.Command{Type: board.Moves[0]}
	switch cmd.Type {
	case wire.Guess:
		letters := strings.Split("ZSPELQRTABCDFGHIJKM", "")
		cmd.Letter = letters[slices.IndexFunc(letters, func(letter string) bool { return !slices.Contains(board.Used, letter) })]
	case wire.Spell:
		if cmd.Word = strings.ToLower(board.Word); board.Index%5 == 0 {
			cmd.Word += "e"
		}
	}
	return cmd
}
