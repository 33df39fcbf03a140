package term

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

var (
	start   = wire.Command{Type: wire.Start}
	buzzing = wire.SettingsChange{"buzz": true}
)

func solve(word string) wire.Command { return wire.Command{Type: wire.Solve, Word: word} }

func TestAnAnswerBegunBeforeTheLastCallCountsInIt(t *testing.T) {
	withTable(t, buzzing, func(at *table) {
		bo, cy := at.sit("Bo"), at.friend("Cy")
		at.ana.Must(start)
		bo.enter("0")
		bo.read()
		if room := at.ana.Room(); !slices.Equal(room.Round.Typing, []string{room.Players[1].ID}) {
			t.Errorf("typing: %v, want Bo", room.Round.Typing)
		}

		at.ana.Must(solve("otter"))
		cy.Must(wire.Command{Type: wire.Typing, On: true})
		bo.shows("Ana tried a word: correct.", "Last call: Ana has it. Type the word, or /giveup.", "Time left: 12 s.",
			wordPrompt, "Cy is typing an answer.", wordPrompt)
		bo.enter("otter")
		bo.shows("otter", "Correct guess!", "Last call: Ana and you have it. Waiting for the others.")
		cy.Must(solve("utter"))
		bo.shows("Cy tried a word: incorrect.", `You found it, in place 2. The word was "OTTER."`, "Cy had answered UTTER.",
			"Ana +100: 100 for solving first", "Bo +70: 70 for solving in place 2",
			"Scores: Ana (host) 100, Bo 70, Cy 0", "Waiting for Ana to start the next round.")
	})
}

func TestTypingIsSentOnlyWhenItChanges(t *testing.T) {
	withTable(t, buzzing, func(at *table) {
		bo := at.sit("Bo")
		at.ana.Must(start)
		bo.enter("0", "0", "", "", "/chat hm")
		if changes := len(at.heard(wire.TypingChanged)); changes != 2 || at.ana.Room().Round.Typing != nil {
			t.Errorf("%d changes left %v typing, want 2 and nobody", changes, at.ana.Room().Round.Typing)
		}
	})
}

func TestChatIsHeldThroughTheLastCall(t *testing.T) {
	for name, release := range map[string]func(*pipedTerminal){
		"a right answer": func(bo *pipedTerminal) { bo.enter("otter") },
		"a wrong answer": func(bo *pipedTerminal) { bo.enter("/solve utter") },
		"giving up":      func(bo *pipedTerminal) { bo.enter("/giveup") },
		"the clock":      func(*pipedTerminal) { time.Sleep(13 * time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			withTable(t, buzzing, func(at *table) {
				bo := at.sit("Bo")
				at.friend("Cy")
				at.ana.Must(start)
				at.ana.Must(solve("otter"))
				bo.read()
				bo.enter("/chat wait", "/chat so quick")
				bo.includes("Your line will be sent once you have answered")
				at.ana.Must(wire.Command{Type: wire.Pause})
				at.ana.Must(wire.Command{Type: wire.Unpause})
				if said := at.heard(wire.Chatted); said != nil {
					t.Errorf("said too soon: %v", said)
				}
				bo.read()
				release(bo)
				bo.includes("<Bo> wait\n<Bo> so quick\n")
			})
		})
	}
}

func TestHeldLinesWaitOutARateLimitAndASpoilerIsReported(t *testing.T) {
	slow := servertest.Options{Server: func(c *server.Config) { c.Limits.Chat = limit.Rate{Count: 3, Period: 3 * time.Second} }}
	withTableAt(t, slow, buzzing, func(at *table) {
		bo := at.sit("Bo")
		at.friend("Cy")
		at.ana.Must(start)
		at.ana.Must(solve("otter"))
		bo.read()
		bo.enter("/chat an otter", "/chat 1", "/chat 2", "/chat 3", "/chat 4", "otter")
		if said := len(at.heard(wire.Chatted)); said == 4 {
			t.Fatal("the limit held nothing up")
		}
		time.Sleep(5 * time.Second)
		bo.includes(`"an otter" was not sent. That would give the word away.`, "<Bo> 1\n<Bo> 2\n<Bo> 3\n<Bo> 4\n")
	})
}

func TestAWrittenWordIsSecretAndPaysItsWriter(t *testing.T) {
	withTable(t, wire.SettingsChange{"buzz": true, "rounds": 1}, func(at *table) {
		bo, cy := at.sit("Bo"), at.sit("Cy")
		bo.includes("/write WORD | CLUE adds a word of yours, worth 30 for each friend")
		bo.enter("/write stoat", "/withdraw", "/write heron | Stands in ponds", "/write")
		bo.shows("> /write stoat", "Your word is STOAT. Nobody else sees it, and /withdraw takes it back.",
			"> /withdraw", "Bo took their word back.",
			"> /write heron | Stands in ponds", "Your word is HERON. Nobody else sees it, and /withdraw takes it back.", "Its clue: Stands in ponds",
			"> /write", "Your word is HERON. Nobody else sees it, and /withdraw takes it back.", "Its clue: Stands in ponds",
			"Type /write WORD, or /write WORD | CLUE.")
		cy.includes("Bo wrote a word.\nBo took their word back.\nBo wrote a word.\n")

		at.ana.Must(start)
		bo.includes("Round 1 of 2\n", "This is your word, so you sit this round out.")
		cy.shows("Round 1 of 2", "One of your friends wrote this word.", "Clue: Stands in ponds", "Letters: _ _ _ _ _ ", "6 chances remain.",
			"It is Ana's turn. Know the word? Buzz in with /solve WORD.")
		if sent := bytes.ToUpper(bytes.Join(at.ana.Frames(), nil)); bytes.Contains(sent, []byte("HERON")) || bytes.Contains(sent, []byte("STOAT")) {
			t.Error("Ana was sent Bo's word")
		}

		cy.enter("/solve heron")
		at.ana.Must(solve("heron"))
		cy.includes("You win! The word was \"HERON.\"\nBo wrote it.\n")
		bo.includes("\nThe word was \"HERON.\"\nCy +100", "Bo +60: 60 for 2 friends who got it")
	})
}

func TestThePodiumStaysAsItWasDecided(t *testing.T) {
	withTable(t, wire.SettingsChange{"buzz": true, "rounds": 1, "teams": 2, "finale": true}, func(at *table) {
		bo := at.sit("Bo")
		at.ana.Must(start)
		at.ana.Must(wire.Command{Type: wire.Guess, Letter: "t"})
		bo.enter("/solve otter")
		at.ana.Must(wire.Command{Type: wire.GiveUp})
		const podium = "1. Bo 200\n2. Ana 20\nTeam 1 (Ana): 20\nTeam 2 (Bo): 200\nTeam 2 wins the match.\n" +
			"Boldest: Bo, for OTTER with 3 cells hidden.\n"
		bo.includes("Ana gave up.", "Bo +200: 100 for solving first, 100 for the double final\n",
			"Ana +20: 10 for 1 letter, 10 for the double final\n"+podium, "Matches won: Bo 1\n", "/rematch asks for one.")

		bo.enter("/team 1", "/rematch")
		bo.includes("Bo asks for a rematch.\nWaiting for Ana to start a rematch.\n")
		at.ana.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"teams": 0, "rounds": 3}})
		at.sit("Cy").includes(podium, "Bo asked for a rematch.")
		bo.enter("/players")
		bo.includes(podium)
		at.ana.Must(start)
		bo.includes("Round 1 of 3\n")
	})
}

func TestAStartEnteredOfflineDoesNotBeginARematch(t *testing.T) {
	withTable(t, wire.SettingsChange{"rounds": 1, "keepHost": true}, func(at *table) {
		bo := at.sit("Bo")
		at.ana.Must(wire.Command{Type: wire.MakeHost, Player: at.ana.Await("Bo", func(r wire.Room) bool { return len(r.Players) == 2 }).Players[1].ID})
		at.unplug()
		bo.enter("/chat first in the queue", "/start", "/start")
		at.ana.Await("standing in", func(r wire.Room) bool { return r.Host == r.Players[0].ID && r.Owner != r.Host })
		at.ana.Must(start)
		at.ana.Must(solve("otter"))
		at.plug()
		if out := bo.read(); strings.Count(out, "That was meant for round 0") != 2 || !at.ana.Room().Match.Over {
			t.Errorf("the podium is gone:\n%s", out)
		}
	})
}

func TestAStandInIsOfferedOnlyWhatTheyMayDo(t *testing.T) {
	withTable(t, wire.SettingsChange{"keepHost": true}, func(at *table) {
		bo := at.sit("Bo")
		at.friend("Cy")
		hostCommands := func() (offered []string) {
			bo.read()
			bo.enter("/help")
			return slices.DeleteFunc(strings.Fields(bo.read()), func(word string) bool {
				return !slices.Contains([]string{"/start", "/pause", "/unpause", "/skipturn", "/skipword", "/finish"}, word)
			})
		}
		if offered := hostCommands(); len(offered) > 0 {
			t.Errorf("a guest is offered %v", offered)
		}
		at.ana.Drop()
		time.Sleep(11 * time.Second)
		bo.includes("Bo stands in for Ana.", "As a stand-in you can", "Type /start")
		if offered := strings.Join(hostCommands(), " "); offered != "/start /pause /unpause /skipturn /skipword" {
			t.Errorf("a stand-in is offered %s", offered)
		}
		bo.enter("/start", "/pause", "/unpause", "/skipturn", "/skipword", "/finish")
		bo.includes("Round 1", "The game is paused.", "The host skipped Bo's turn.", "The host skipped the word.", "(stand-in)", "Only Ana can do that.")
	})
}

func TestLeavingAChallengeKeepsTheBoard(t *testing.T) {
	withTable(t, wire.SettingsChange{"mode": wire.Challenge}, func(at *table) {
		at.ana.Must(start)
		at.sit("Bo").enter("x", "z", "t", "/leave")
		at.sit("Cy").includes("as Cy.", "Letters: _ _ _ _ _ \n6 chances remain.")
		at.sit("bo").includes("as Bo.", "Bad guesses: X Z\nLetters: _ T T _ _ \n4 chances remain.")
	})
}

func TestOnlyAChallengeLeavesATokenOnDisk(t *testing.T) {
	withTable(t, nil, func(at *table) {
		at.sit("Bo")
		if files, _ := os.ReadDir(at.tokens); len(files) != 0 {
			t.Errorf("a classic room left %v", files)
		}
		at.tokens = ""
		cy := at.sit("Cy")
		at.ana.Must(wire.Command{Type: wire.Configure, Settings: wire.SettingsChange{"mode": wire.Challenge}})
		cy.includes("If you leave, you cannot return to your board")
	})
}

func TestATokenIsKeptForOneNameInOneRoomForAYear(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "seats")
	kept := tokenFor(folder, "ws://a/ws", "KQ7MX9D2", "Bo")
	if err := kept.keep(); err != nil {
		t.Fatal(err)
	}
	for seat, same := range map[[3]string]bool{
		{"ws://a/ws", "kq7m-x9d2", " BO"}: true,
		{"ws://b/ws", "KQ7MX9D2", "Bo"}:   false,
		{"ws://a/ws", "KQ7MX9D3", "Bo"}:   false,
		{"ws://a/ws", "KQ7MX9D2", "Cy"}:   false,
	} {
		if got := tokenFor(folder, seat[0], seat[1], seat[2]).secret == kept.secret; got != same {
			t.Errorf("%v gets the token: %t", seat, got)
		}
	}

	if err := os.Chtimes(kept.file, time.Time{}, time.Now().Add(-tokenLife-time.Hour)); err != nil {
		t.Fatal(err)
	}
	newer := tokenFor(folder, "ws://a/ws", "KQ7MX9D2", "Cy")
	if err := newer.keep(); err != nil {
		t.Fatal(err)
	}
	if files, _ := filepath.Glob(filepath.Join(folder, "*")); !slices.Equal(files, []string{newer.file}) {
		t.Errorf("the folder has %v, want only the newer token", files)
	}
}

func TestAnOutageIsToldToSomebodyWhoIsOnlyWaiting(t *testing.T) {
	withTable(t, nil, func(at *table) {
		bo := at.sit("Bo")
		at.redis.SetError("LOADING")
		time.Sleep(5 * time.Second)
		bo.includes("The server cannot save moves just now.")
		at.redis.SetError("")
		time.Sleep(5 * time.Second)
		bo.includes("The server is back.")
	})
}
