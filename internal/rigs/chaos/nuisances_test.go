//go:build chaos

package chaos

import (
	"io"
	"math/rand/v2"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/wire"
)

// nuisance is a way for one visitor to burden a node, with documented commands.
type nuisance struct {
	name string
	// act returns once the nuisance is under way; the visitor keeps it up.
	act func(*visitor)
	// proof is an outcome that the visitor must have met, or it did not do what
	// the name says.
	proof string
	// start is for a node that needs more than a Redis and the default flags.
	start func(*testing.B) *proctest.Node
	// sharesAddress has an honest player resume from the visitor's own address.
	sharesAddress bool
}

var nuisances = []nuisance{
	{name: "chat flood", act: flood("hello"), proof: "closed 1008"},
	{name: "largest messages", act: flood(strings.Repeat("a", wire.MaxMessageBytes-100)), proof: "closed 1008"},
	{name: "not reading", act: neverRead, proof: "cut off"},
	{name: "large lists", act: storeLargeLists, proof: "create welcome", start: withRedisOf("256mb")},
	{name: "filling a small Redis", act: storeLargeLists, proof: "create rate_limited too_much_stored", start: withRedisOf("16mb")},
	{name: "filling a small file", act: storeLargeLists, proof: "create rate_limited too_much_stored", start: withSmallFile},
	{name: "turn hopping", act: hopTurns, proof: "leave ok"},
	{name: "renaming", act: renameInEverySeat, proof: "rename ok"},
	{name: "evil on own lists", act: playEvilOnOwnLists, proof: "guess ok"},
	{name: "evil on a huge pack", act: playEvilOnAHugePack, proof: "guess ok", start: withHugePack},
	{name: "bots and debriefs", act: keepTheNodeThinking, proof: "debrief ok"},
	{name: "racing in every seat", act: raceInEverySeat, proof: "guess ok"},
	{name: "reports of a long challenge", act: askForLongReports, proof: "report ok"},
	{name: "quick match in no language", act: askForBadMatches, proof: "quick bad_settings"},
	{name: "QR codes", act: drawQRCodes, proof: "200 OK"},
	{name: "watchers coming and going", act: churnWatchers, proof: "join welcome"},
	{name: "one pass many times", act: reusePass, proof: "kick ok", sharesAddress: true},
	{name: "seats under many names", act: rejoinUnderOtherNames, proof: "leave ok"},
	{name: "idle connections", act: holdIdleConnections, proof: "connected", start: withFewFiles},
}

// flood sends a chat line as fast as the node takes it, and reads the answers.
func flood(text string) func(*visitor) {
	return func(v *visitor) {
		code := v.holdRoom(wire.SettingsChange{})
		v.keepSockets(1, func(s *socket) {
			if s.enter(wire.Command{Type: wire.Join, Room: code}).Room == nil {
				return
			}
			ws := s.ws
			v.running.Go(func() {
				for s.send(ws, wire.Command{Type: wire.Chat, Text: text}) == nil {
					continue
				}
			})
			s.listen()
		})
	}
}

// neverRead asks for welcome after welcome. Each carries the latest chat, in
// which JSON spends six bytes on a "<".
func neverRead(v *visitor) {
	code := v.holdRoom(wire.SettingsChange{})
	for range 4 {
		s := v.dial()
		s.enter(wire.Command{Type: wire.Join, Room: code})
		for range 8 {
			s.ask(wire.Command{Type: wire.Chat, Text: strings.Repeat("<", wire.MaxChatLength)})
		}
		v.running.Go(s.listen)
	}
	v.keepSockets(1, func(s *socket) {
		for s.open() && v.pause(20*time.Millisecond) {
			if s.send(s.ws, wire.Command{Type: wire.Join, Room: code, Watch: true}) != nil || s.send(s.ws, wire.Command{Type: wire.Leave}) != nil {
				v.count("cut off")
				return
			}
		}
	})
}

func storeLargeLists(v *visitor) {
	words := make([]wire.Entry, 125)
	for i := range words {
		words[i] = wire.Entry{Word: randomWord(8), Clue: strings.Repeat("<", wire.MaxTextBytes)}
	}
	v.keepSockets(1, func(s *socket) {
		if s.enter(wire.Command{Type: wire.Create, Settings: wire.SettingsChange{"words": words}}).Room != nil {
			s.ask(wire.Command{Type: wire.Leave})
		}
	})
}

// hopTurns spoils the word, and then gives its seat up to a second socket.
func hopTurns(v *visitor) {
	seated, room := v.openRoom(wire.SettingsChange{"public": true})
	v.keep(1, func() {
		next := v.dial()
		if next.enter(wire.Command{Type: wire.Join, Room: room.Code}).Room == nil {
			next.close()
			v.pause(comesBackAfter)
			return
		}
		seated.ask(wire.Command{Type: wire.Start})
		seated.ask(wire.Command{Type: wire.Solve, Word: randomWord(8)})
		seated.ask(wire.Command{Type: wire.Leave})
		seated.close()
		seated = next
	})
}

func renameInEverySeat(v *visitor) {
	code := v.holdRoom(wire.SettingsChange{"public": true, "maxPlayers": 50})
	v.keepSockets(48, func(s *socket) {
		if s.enter(wire.Command{Type: wire.Join, Room: code}).Room == nil {
			v.pause(time.Second)
			return
		}
		// This pace is the most that the limit on commands allows.
		for s.open() && v.pause(50*time.Millisecond) {
			s.ask(wire.Command{Type: wire.Rename, Name: freshName()})
		}
	})
}

func playEvilOnOwnLists(v *visitor) {
	words := make([]wire.Entry, wire.MaxListEntries)
	for i := range words {
		words[i].Word = randomWord(30)
	}
	playEvil(v, wire.SettingsChange{"words": words})
}

func playEvilOnAHugePack(v *visitor) { playEvil(v, wire.SettingsChange{"pack": "file-" + hugePack}) }

// playEvil makes as many of 250 rooms as it may, and guesses in each once a second.
func playEvil(v *visitor, settings wire.SettingsChange) {
	settings["mode"], settings["turnSeconds"] = wire.Evil, 0
	v.times(250, func() {
		s, room := v.openRoom(settings)
		if room == nil {
			s.close()
			return
		}
		v.running.Go(func() {
			for turn := 0; s.open() && v.pause(time.Second); turn++ {
				if s.ask(wire.Command{Type: wire.Guess, Letter: string("qzxjkvwfyb"[turn%10])}).Code == wire.NotPlaying {
					s.ask(wire.Command{Type: wire.Start})
				}
			}
		})
	})
}

// keepTheNodeThinking has the node think for 49 hard bots in each of 20 rooms, and
// weigh a finished round over and over in 50 more.
func keepTheNodeThinking(v *visitor) {
	v.times(20, func() {
		s, _ := v.openRoom(wire.SettingsChange{"mode": wire.VoteMode, "maxPlayers": 50, "turnSeconds": 2})
		for range 49 {
			s.ask(wire.Command{Type: wire.AddBot, Level: wire.Hard})
		}
		s.ask(wire.Command{Type: wire.Start})
		v.running.Go(s.listen)
	})
	v.times(50, func() {
		s, _ := v.openRoom(wire.SettingsChange{"chances": 10})
		s.ask(wire.Command{Type: wire.Start})
		for _, letter := range "qzxjkvwfybghmpdculsntoirae" {
			s.ask(wire.Command{Type: wire.Guess, Letter: string(letter)})
		}
		v.running.Go(func() {
			for s.open() && v.pause(50*time.Millisecond) {
				s.ask(wire.Command{Type: wire.Debrief})
			}
		})
	})
}

// raceInEverySeat fills four races, in which each move goes to fifty sockets.
func raceInEverySeat(v *visitor) {
	v.times(4, func() {
		host, room := v.openRoom(wire.SettingsChange{"mode": wire.Race, "chances": 12})
		v.running.Go(func() {
			for host.open() && v.pause(50*time.Millisecond) {
				host.ask(wire.Command{Type: wire.Start})
				host.ask(wire.Command{Type: wire.Guess, Letter: randomWord(1)})
			}
		})
		v.keepSockets(49, func(s *socket) {
			s.enter(wire.Command{Type: wire.Join, Room: room.Code})
			for s.open() && v.pause(50*time.Millisecond) {
				s.ask(wire.Command{Type: wire.Guess, Letter: randomWord(1)})
			}
		})
	})
}

// askForLongReports has 49 pupils lose word after word, while their teacher asks
// for all their results as often as the limit on commands allows.
func askForLongReports(v *visitor) {
	words := make([]wire.Entry, 100)
	for i := range words {
		words[i].Word = strings.ReplaceAll(randomWord(30), "z", "a")
	}
	teacher, room := v.openRoom(wire.SettingsChange{"mode": wire.Challenge, "teacher": true, "chances": 1, "words": words})
	teacher.ask(wire.Command{Type: wire.Start})
	v.running.Go(func() {
		for teacher.open() && v.pause(50*time.Millisecond) {
			teacher.ask(wire.Command{Type: wire.Report})
		}
	})
	v.keepSockets(49, func(s *socket) {
		s.enter(wire.Command{Type: wire.Join, Room: room.Code})
		for s.open() && v.pause(50*time.Millisecond) {
			s.ask(wire.Command{Type: wire.Guess, Letter: "z"})
			s.ask(wire.Command{Type: wire.Next})
		}
	})
}

func askForBadMatches(v *visitor) {
	v.times(295, func() { v.holdRoom(wire.SettingsChange{"public": true}) })
	v.times(700, func() {
		s := v.dial()
		v.running.Go(func() {
			for s.open() && v.pause(50*time.Millisecond) {
				s.enter(wire.Command{Type: wire.Quick, Language: "xx"})
			}
		})
	})
}

func drawQRCodes(v *visitor) {
	v.keep(64, func() {
		link := "https://" + randomWord(190) + "/r/KQ7MX9D2"
		response, err := v.http.Get("http://" + v.addr + "/api/qr?link=" + url.QueryEscape(link))
		if err != nil {
			v.pause(comesBackAfter)
			return
		}
		defer response.Body.Close()
		_, _ = io.Copy(io.Discard, response.Body) // only the status counts
		v.count(response.Status)
	})
}

// churnWatchers aims at 1,400 entries a second.
func churnWatchers(v *visitor) {
	code := v.holdRoom(wire.SettingsChange{})
	v.keepSockets(140, func(s *socket) {
		for s.open() && v.pause(100*time.Millisecond) {
			if s.enter(wire.Command{Type: wire.Join, Room: code, Watch: true}).Room != nil {
				s.ask(wire.Command{Type: wire.Leave})
			}
		}
	})
}

// reusePass is a pupil who took a watcher's pass before being kicked from a room
// that is now locked, and tries it on enough sockets to fill the address's share.
func reusePass(v *visitor) {
	host, room := v.openRoom(wire.SettingsChange{})
	watcher, pupil := v.dial(), v.dial()
	pass := watcher.enter(wire.Command{Type: wire.Join, Room: room.Code, Watch: true}).Pass
	watcher.close()
	host.ask(wire.Command{Type: wire.Kick, Player: pupil.enter(wire.Command{Type: wire.Join, Room: room.Code}).You})
	host.ask(wire.Command{Type: wire.Lock})
	v.running.Go(host.listen)
	v.times(1000, func() {
		s := v.dial()
		s.enter(wire.Command{Type: wire.Join, Room: room.Code, Watch: true, Pass: pass})
		v.running.Go(s.listen)
	})
}

func rejoinUnderOtherNames(v *visitor) {
	code := v.holdRoom(wire.SettingsChange{"teacher": true, "maxPlayers": 50})
	v.keepSockets(25, func(s *socket) {
		for s.open() && v.pause(100*time.Millisecond) {
			if s.enter(wire.Command{Type: wire.Join, Room: code}).Room != nil {
				s.ask(wire.Command{Type: wire.Leave})
			}
		}
	})
}

func holdIdleConnections(v *visitor) {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: visitorsIP}}
	v.times(fewFiles+200, func() {
		conn, err := dialer.DialContext(v.ctx, "tcp", v.addr)
		if err != nil {
			v.count("not connected")
			return
		}
		v.count("connected")
		v.running.Go(func() {
			<-v.ctx.Done()
			_ = conn.Close()
		})
	})
}

// times does something often, a few at once, and waits for it.
func (v *visitor) times(count int, do func()) {
	var doing sync.WaitGroup
	slots := make(chan struct{}, 8)
	for range count {
		slots <- struct{}{}
		doing.Go(func() {
			do()
			<-slots
		})
	}
	doing.Wait()
}

func randomWord(letters int) string {
	word := make([]byte, letters)
	for i := range word {
		word[i] = 'a' + rand.N[byte](26)
	}
	return string(word)
}
