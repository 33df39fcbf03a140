package room_test

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"hangmand/internal/rigs/referee"
	"hangmand/internal/rigs/secrecy"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// auditor follows a room as a client does, and checks what must hold of every
// update and every state.
type auditor struct {
	t       tester
	view    *wire.Room // built from patches alone
	seq     int64
	judge   secrecy.Judge
	referee referee.Referee
	tokens  []string
	words   []string // each may show only as the answer of a round that is over
	played  []string // the answers so far, which a podium may name again
	merged  any      // the sections that change by merge, built from those alone
	heard   []byte   // all that was sent while the current round was under way
}

func (a *auditor) keepSecret(list []wire.Entry) {
	for _, entry := range list {
		if !slices.Contains(a.words, entry.Word) {
			a.words = append(a.words, entry.Word)
		}
	}
}

func (a *auditor) checkUpdate(update wire.Update) {
	a.t.Helper()
	if a.seq++; update.Seq != a.seq {
		a.t.Fatalf("got update %d, want %d", update.Seq, a.seq)
	}
	frame := wire.EncodeUpdate(&update)
	var received wire.Message
	if err := json.Unmarshal(frame, &received); err != nil {
		a.t.Fatalf("unreadable update %s: %v", frame, err)
	}
	if merge := toJSON(received.Merge); string(merge) != "{}" {
		if a.merged == nil {
			a.merged = mergedSectionsOf(a.view)
		}
		a.merged = mergePatch(a.merged, merge)
	}
	before := *a.view
	a.view.Apply(received.Patch, received.Merge)
	if err := cmp.Or(a.judge.CheckEvent(received.Event, &before, a.view), a.referee.CheckEvent(received.Event, &before, a.view)); err != nil {
		a.t.Fatalf("%v: %s", err, frame)
	}
	if event := &update.Event; event.Correct != nil && !*event.Correct {
		event.Word = "" // the guesser's own text
	}
	if before.Phase != wire.Over && a.view.Phase == wire.Over {
		a.played = append(a.played, a.view.Round.Word)
	}
	a.checkSecrets(wire.EncodeUpdate(&update))
	switch {
	case a.view.Phase != wire.Over:
		a.heard = append(a.heard, frame...)
	case before.Phase != wire.Over:
		a.checkFairPlay()
		a.heard = nil
	}
}

func (a *auditor) checkSecrets(sent []byte) {
	a.t.Helper()
	for _, secret := range slices.Concat(a.tokens, a.words) {
		if bytes.Contains(sent, []byte(`"`+secret+`"`)) && !a.mayShow(secret) {
			a.t.Fatalf("%s was given away in %s", secret, sent)
		}
	}
}

// mayShow allows, once a round is over, its answer and its guessers' own, and once
// a match is over, the answers of its rounds.
func (a *auditor) mayShow(word string) bool {
	if a.view.Phase != wire.Over {
		return false
	}
	guessed := slices.ContainsFunc(a.view.Round.WrongAnswers, func(wrong wire.WrongAnswer) bool { return wrong.Word == word })
	return guessed || a.view.Round.Word == word || a.view.Match.Over && slices.Contains(a.played, word)
}

func (a *auditor) checkFairPlay() {
	a.t.Helper()
	round := a.view.Round
	if round.Mode == wire.Evil || round.Word == "" {
		if round.Commitment != "" || round.Salt != "" {
			a.t.Fatalf("a commitment with no fixed word: %+v", round)
		}
		return
	}
	sum := sha256.Sum256([]byte(round.Salt + ":" + round.Word))
	if len(round.Salt) < 32 || hex.EncodeToString(sum[:]) != round.Commitment {
		a.t.Fatalf("the commitment does not hold: %+v", round)
	}
	if !bytes.Contains(a.heard, []byte(round.Commitment)) || bytes.Contains(a.heard, []byte(round.Salt)) {
		a.t.Fatalf("the round must show its commitment and not its salt %s, but sent %s", round.Salt, a.heard)
	}
}

// checkState returns the state as decoded from its stored form, and that form.
func (a *auditor) checkState(state *room.State) (*room.State, []byte) {
	a.t.Helper()
	stored := state.Encode()
	decoded, err := room.Decode(stored)
	if err != nil {
		a.t.Fatalf("Decode(%s): %v", stored, err)
	}
	if again := decoded.Encode(); !bytes.Equal(again, stored) {
		a.t.Fatalf("stored as\n%s\nand then as\n%s", stored, again)
	}
	for _, token := range a.tokens {
		if bytes.Contains(stored, []byte(token)) {
			a.t.Fatalf("a token is stored in the clear: %s", stored)
		}
	}
	view := decoded.View()
	view.Watchers = a.view.Watchers // which alone may lag
	welcomed, patched := toJSON(view), toJSON(a.view)
	if decoded.Seq() != a.seq || !bytes.Equal(welcomed, patched) {
		a.t.Fatalf("at %d a welcome has\n%s\nbut %d patches gave\n%s", decoded.Seq(), welcomed, a.seq, patched)
	}
	if view.Round != nil && bytes.Contains(welcomed, []byte(":null")) {
		a.t.Fatalf("a list is null in %s", welcomed)
	}
	a.checkMerged(view)
	a.checkSecrets(welcomed)
	return decoded, stored
}

func toJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
