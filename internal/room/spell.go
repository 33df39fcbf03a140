package room

import (
	"slices"

	"hangmand/internal/wire"
)

// With the setting spell, those who played a round then type its word from memory.
// In a round of many words that happens on their own boards: see ownBoard.move.

// spellingTime is the least, in ms, that a countdown to the next round leaves for that.
const spellingTime = 40_000

func (t *table) spells() bool { return t.Settings.Spell && t.Settings.Mode.Uses("spell") }

// chooseSpell turns spelling on when a teacher's room first gets a list of its own.
func (e *edit) chooseSpell(before wire.Settings, change wire.SettingsChange) {
	wasClassList := before.Teacher && before.WordCount > 0
	if e.Settings.Teacher && e.hasOwnList() && !wasClassList && !change.Has("spell") {
		e.Settings.Spell = true
	}
}

func (e *edit) spell(speller *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.List != 0 || e.inRound() {
		return e.move(speller, cmd)
	}
	if refusal := e.checkRound(cmd); refusal != nil {
		return noEvent, refusal
	}
	r := e.Round
	i := r.speller(speller.ID)
	if i < 0 {
		return noEvent, refuseNoSpelling()
	}
	typed, refusal := readSpelling(cmd.Word)
	if refusal != nil || r.Result.Players[i].Typed != "" {
		return noEvent, refusal // only the first attempt is kept
	}
	before, after := *r.Result, *r.Result
	after.Players = slices.Clone(after.Players)
	after.Players[i].Typed, after.Players[i].Spelled = typed, r.spells(typed, wire.Entry{Word: r.Word, Also: r.Also})
	if r.Result = &after; r.Page != "" {
		e.amend(r.Page, e.pageOf(before), e.pageOf(after))
	}
	return speller.event(wire.Spelled), nil
}

func refuseNoSpelling() *wire.Error {
	return wire.Refuse(wire.NotPlaying, "You have no word to spell just now.").Because(wire.SitsOut)
}

// speller returns a player's place in the round's Result, or -1 if they are not to spell its word.
func (r *round) speller(player string) int {
	if r.Result == nil {
		return -1
	}
	return slices.IndexFunc(r.Result.Players, func(p playerResult) bool { return p.ID == player })
}

func (r *round) hasYetToSpell(s *seat) bool {
	i := r.speller(s.ID)
	return i >= 0 && s.isPerson() && !s.Resting && r.Result.Players[i].Typed == ""
}
