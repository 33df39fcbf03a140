package room_test

import (
	"bytes"
	"encoding/json"
	"slices"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/rigs/secrecy"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

// These checks look at a room as one player does. They try commands on its state
// and drop the outcome, so the history that chaos plays is left as it is.

func (w *world) rehearse(who string, cmd wire.Command) (room.Change, *wire.Error) {
	p := w.people[who]
	cmd.ID = p.lastID + 1
	return w.state.Apply(p.seat, p.link, cmd, w.env)
}

func (w *world) query(who string, kind wire.CommandType) (any, *wire.Error) {
	return w.state.Ask(w.people[who].seat, wire.Command{Type: kind}, w.env)
}

// checkListedMoves wants a move accepted exactly when the view lists it.
func (c *chaos) checkListedMoves(who string) {
	seat, plain := c.seatOf(who), plainly
	plain.Known = c.Known
	if seat.Player().Idle {
		return // any command wakes them first, which may give them the turn
	}
	for _, kind := range append([]wire.CommandType{wire.Suggest, wire.Peek}, moves.Plays...) {
		var refusal *wire.Error
		if kind.Class() == wire.Asking {
			_, refusal = c.query(who, kind)
		} else {
			_, refusal = c.rehearse(who, plain.Move(seat, kind))
		}
		if kind == wire.Peek && !moves.InRound(seat.Room) {
			continue // everyone has the answer by now
		}
		if refusal != nil && (refusal.Reason == wire.WordTried || refusal.Reason == wire.DoesNotFit) {
			continue // the word was at fault, not the move
		}
		if listed := seat.Room.May(seat.ID, kind); listed != (refusal == nil) {
			c.t.Fatalf("%s by %s is listed: %v, and refused with: %v, in %s", kind, seat.ID, listed, refusal, toJSON(seat.Room))
		}
	}
}

// checkOwnBoard wants nothing on a board too soon, and no later word in a report
// for somebody who has yet to play it.
func (c *chaos) checkOwnBoard(who string) {
	seat := c.seatOf(who)
	if err := secrecy.CheckBoard(seat.Room, seat.Board); err != nil {
		c.t.Fatalf("%v: %s in %s", err, toJSON(seat.Board), toJSON(seat.Room))
	}
	if board := seat.Board; board != nil && board.Clue != "" && slices.Contains(chaosWords, board.Word) && board.Clue != clueOf(board.Word) {
		c.t.Fatalf("a board has another word's clue: %s", toJSON(board))
	}
	if len(seat.Room.Progress[seat.ID].Moves) > 0 && !seat.PlayedOut() {
		if report, refusal := c.query(who, wire.Report); refusal == nil && !isSpellersOwn(report, seat) {
			c.t.Fatalf("%s has words to play, and gets the report %s", seat.ID, toJSON(report))
		}
	}
}

// isSpellersOwn reports whether a report has only the asker's row, and only words that they have finished.
func isSpellersOwn(answer any, seat moves.Seat) bool {
	report, _ := answer.(wire.ClassReport)
	finished := seat.Room.RoundNumber() - 1
	if done := seat.Room.Progress[seat.ID].Done; done != nil {
		finished = *done
	}
	return seat.Room.Settings.Spell && len(report.Players) == 1 && report.Players[0].ID == seat.ID &&
		len(report.Players[0].Words) == len(report.Rounds) &&
		!slices.ContainsFunc(report.Rounds, func(r wire.ReportedRound) bool { return r.Number > finished })
}

// checkLettersStayPrivate plays two letters on copies of a room. If the letters
// do equally well and leave the round as it is, only their player may be able to
// tell the copies apart.
func (c *chaos) checkLettersStayPrivate(who string) {
	seat := c.seatOf(who)
	kind := seat.Awaited()
	if seat.Board == nil || kind != wire.Guess && kind != wire.Vote {
		return
	}
	var progress, toOthers [2][]byte
	for i := range 2 {
		change, refusal := c.rehearse(who, c.Move(seat, kind))
		c.must(refusal)
		view := change.State.View()
		closesVote := slices.ContainsFunc(change.Updates, func(u wire.Update) bool { return u.Event.Kind == wire.Guessed })
		if closesVote || !moves.InRound(view) {
			return
		}
		progress[i], toOthers[i] = toJSON([]any{view.Progress[seat.ID], view.Scores[seat.ID]}), toJSON(change.Updates)
		for _, other := range view.Players {
			if other.ID != seat.ID {
				toOthers[i] = append(toOthers[i], toJSON(change.State.Board(other.ID, c.env))...)
			}
		}
	}
	if bytes.Equal(progress[0], progress[1]) && !bytes.Equal(toOthers[0], toOthers[1]) {
		c.t.Fatalf("the others can tell %s's letter:\n%s\n%s", seat.ID, toOthers[0], toOthers[1])
	}
}

// checkPowers wants a stand-in to have no more of the owner's powers than a guest.
func (c *chaos) checkPowers(who string) {
	seat := c.seatOf(who)
	if seat.ID == seat.Room.Owner || seat.Player().Idle {
		return
	}
	_, copied := c.state.Copy("COPYROOM", c.people[who].token, c.env)
	_, passed := c.query(who, wire.ScreenPass)
	refusals := []*wire.Error{copied, passed, c.state.MayDelete(seat.ID)}
	for _, kind := range []wire.CommandType{
		wire.Configure, wire.Kick, wire.Readmit, wire.MakeHost, wire.Lock, wire.Unlock, wire.AddBot, wire.Finish,
		wire.RemoveWatchers, wire.Rename, wire.SetTeam,
	} {
		_, refusal := c.rehearse(who, wire.Command{Type: kind, Player: "p99", Settings: wire.SettingsChange{"teacher": true}})
		refusals = append(refusals, refusal)
	}
	if i := slices.IndexFunc(refusals, func(refusal *wire.Error) bool { return codeOf(refusal) != wire.NotHost }); i >= 0 {
		c.t.Fatalf("%s does not own the room, and power %d gave %v in %s", seat.ID, i, refusals[i], toJSON(seat.Room))
	}
}

// checkLateCommandsLapse sends what a page may have queued during the round before.
func (c *chaos) checkLateCommandsLapse(who string) {
	seat := c.seatOf(who)
	for _, kind := range slices.Concat(moves.Plays, []wire.CommandType{
		wire.Start, wire.Pause, wire.Unpause, wire.Configure, wire.SkipTurn, wire.SkipWord, wire.Finish,
		wire.SetTeam, wire.AddBot, wire.AskRematch, wire.Typing, wire.GiveUp,
	}) {
		_, refusal := c.rehearse(who, wire.Command{Type: kind, Round: new(seat.Room.Round.Number - 1)})
		if code := codeOf(refusal); code != wire.StaleRound && (code != wire.NotHost || seat.ID == seat.Room.Owner) {
			c.t.Fatalf("a late %s from %s gave %v", kind, seat.ID, refusal)
		}
	}
}

// checkTextTellsNothing tries each word as a chat line and a name in the last call.
// The answer must not get through, and somebody who can still score must not be
// able to tell it by the refusal.
func (c *chaos) checkTextTellsNothing(who string) {
	seat := c.seatOf(who)
	if !seat.Room.Round.LastCall || seat.Room.Paused {
		return
	}
	var stored struct{ R struct{ W string } }
	if err := json.Unmarshal(c.stored, &stored); err != nil || stored.R.W == "" {
		c.t.Fatalf("no word in %s", c.stored)
	}
	for _, kind := range []wire.CommandType{wire.Chat, wire.Rename} {
		_, right := c.rehearse(who, wire.Command{Type: kind, Text: stored.R.W, Name: stored.R.W})
		_, wrong := c.rehearse(who, wire.Command{Type: kind, Text: "Zzz", Name: "Zzz"})
		if right == nil || seat.Room.May(seat.ID, wire.Solve) && (wrong == nil || *wrong != *right) {
			c.t.Fatalf("in the last call, %s's %s gave %v for the word and %v for another", seat.ID, kind, right, wrong)
		}
	}
}
