package simulation

import (
	"slices"

	"hangmand/internal/rigs/moves"
	"hangmand/internal/wire"
)

// checkSpoilers: nobody can keep the others from playing.
func (k *checker) checkSpoilers() {
	for _, r := range k.rooms {
		for _, c := range r.commits {
			for _, e := range c.events {
				if passedOver := e.passesOver(); passedOver != "" {
					k.fail(turnStolen, c.stored, "in %s a newcomer comes before %s: %s", r.code, passedOver, e.text)
				}
			}
		}
	}
	for _, c := range k.connections {
		for _, x := range c.exchanges {
			// A vote can be changed without end, so it alone may have to wait.
			isMove := slices.Contains(moves.Plays, x.command.Type) && x.command.Type != wire.Vote
			if isMove && x.reply != nil && x.reply.Code == wire.RateLimited {
				k.fail(moveCrowdedOut, x.to, "%s got rate_limited for %s", c.name, lazyJSON{x.command})
			}
		}
	}
}

// passesOver returns who is still owed a turn, if an event in a public room gives
// the turn to somebody who came after them, or has that newcomer buzz in.
func (e *event) passesOver() string {
	round, before := e.view.Round, e.previous.view.Round
	var mover string
	switch {
	case !e.view.Settings.Public || round == nil || before == nil:
		return ""
	case e.Event.Kind == wire.Solved && !before.LastCall && before.Turn != e.Event.Player:
		mover = e.Event.Player
	case round.Turn != before.Turn && e.view.Phase == wire.Playing:
		mover = round.Turn
	default:
		return ""
	}
	if (moves.Seat{Room: &e.view, ID: mover}).Player().Bot != "" {
		return "" // only the host brings a bot in
	}
	owed := slices.DeleteFunc(slices.Clone(e.view.Players), func(p wire.Player) bool { return p.ID == mover || !waitsForTurn(&e.view, p.ID) })
	for past := e.previous; past != nil && len(owed) > 0; past = past.previous {
		owed = slices.DeleteFunc(owed, func(p wire.Player) bool { return !waitsForTurn(&past.view, p.ID) })
		if past.Event.Kind == wire.Joined && past.Event.Player == mover && len(owed) > 0 {
			return owed[0].ID
		}
	}
	return ""
}

// waitsForTurn reports whether a player could take a turn in a round under way,
// and does not have it.
func waitsForTurn(view *wire.Room, id string) bool {
	p, round := moves.Seat{Room: view, ID: id}.Player(), view.Round
	return view.Phase == wire.Playing && p.Connected && !p.Idle && round.Turn != "" && round.Turn != id &&
		!view.May(id, wire.Peek) && (round.Stocks == nil || round.Stocks[id] > 0)
}
