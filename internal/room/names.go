package room

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hangmand/internal/lang"
	"hangmand/internal/room/lookalike"
	"hangmand/internal/wire"
)

// neutralName replaces a name that the room cannot show.
const neutralName = "Player"

// cleanName returns a name as the room will show it.
func cleanName(name string) (string, *wire.Error) {
	if len(name) > wire.MaxNameBytes {
		return "", refuseLongName()
	}
	if strings.ContainsFunc(name, unicode.IsControl) {
		return "", wire.Refuse(wire.BadName, "A name cannot hold control characters.")
	}
	name = lang.CleanText(name)
	if !lookalike.Visible(name) {
		return "", wire.Refuse(wire.BadName, "A name needs at least one visible character.")
	}
	if !nameFits(name) {
		return "", refuseLongName()
	}
	return name, nil
}

func refuseLongName() *wire.Error {
	return wire.Refuse(wire.BadName, "A name has at most %d characters, in at most %d bytes.", wire.MaxNameLength, wire.MaxNameBytes)
}

func nameFits(name string) bool {
	return len(name) <= wire.MaxNameBytes && lang.Length(name) <= wire.MaxNameLength
}

// acceptName is cleanName with this room's rules.
func (t *table) acceptName(name string, ofHost bool) (string, *wire.Error) {
	name, refusal := cleanName(name)
	switch {
	case refusal != nil:
		return "", refusal
	case t.isRude(name) && (!ofHost || !t.Settings.Teacher):
		return "", wire.Refuse(wire.BadName, "Please pick a kinder name for this room.").Because(wire.RudeText)
	}
	return name, t.checkBadge(name, ofHost)
}

// checkBadge lets only the host's name look as if it had the host's badge. A class
// is stricter about what does.
func (t *table) checkBadge(name string, ofHost bool) *wire.Error {
	if !ofHost && (lookalike.HasTag(name) || t.Settings.Teacher && lookalike.ClaimsRank(name)) {
		return wire.Refuse(wire.BadName, "That name looks like the host's or the teacher's badge.").Because(wire.Badge)
	}
	return nil
}

// takenNames are those of the seats, and of players whose seat is kept for them.
func (t *table) takenNames(except string) (names []string) {
	for i := range t.Seats {
		if s := &t.Seats[i]; s.ID != except {
			names = append(names, s.Name)
		}
	}
	for _, s := range t.departed() {
		if t.inRound() && s.ID != except {
			names = append(names, s.Name)
		}
	}
	if t.AbsentOwner != nil {
		names = append(names, t.AbsentOwner.Name)
	}
	return names
}

// checkNameFree refuses a name that looks like that of any seat but this one.
func (t *table) checkNameFree(name, player string) *wire.Error {
	wanted := lookalike.Of(name)
	for _, taken := range t.takenNames(player) {
		if lookalike.Of(taken).Resembles(wanted) {
			return wire.Refuse(wire.NameTaken, "Somebody here is already called %s.", taken)
		}
	}
	return nil
}

// freeName numbers a name that is taken, cutting it short if it must.
func (t *table) freeName(name string) string {
	var taken []lookalike.Look
	for _, name := range t.takenNames("") {
		taken = append(taken, lookalike.Of(name))
	}
	free := name
	for n := 2; slices.ContainsFunc(taken, lookalike.Of(free).Resembles); n++ {
		stem, number := []rune(name), " "+strconv.Itoa(n)
		for !nameFits(string(stem) + number) {
			stem = stem[:len(stem)-1]
		}
		free = lang.CleanText(string(stem) + number)
	}
	return free
}

// rename changes the sender's name, or for the host anybody's. In a class only
// the teacher renames, or a pupil could simply change a name back.
func (e *edit) rename(sender *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	target := sender
	if cmd.Player != "" && cmd.Player != sender.ID || e.Settings.Teacher {
		if refusal := e.checkPower(sender, cmd.Type); refusal != nil {
			return noEvent, refusal
		}
	}
	if cmd.Player != "" {
		var refusal *wire.Error
		if target, refusal = e.target(cmd.Player); refusal != nil {
			return noEvent, refusal
		}
	}
	name, refusal := e.newName(cmd.Name, target)
	if refusal != nil || name == target.Name {
		return noEvent, refusal
	}
	target.Name = name
	return target.event(wire.Renamed), e.checkSpoiler(sender, name)
}

func (t *table) newName(typed string, s *seat) (string, *wire.Error) {
	if t.Settings.Teacher {
		return t.rosterName(typed, s.ID)
	}
	name, refusal := t.acceptName(typed, s.ID == t.Owner)
	if refusal != nil || name == s.Name {
		return name, refusal
	}
	return name, t.checkNameFree(name, s.ID)
}

// replaceRudeNames leaves a class's roster to its teacher.
func (t *table) replaceRudeNames() {
	if t.isClass() {
		return
	}
	for i := range t.Seats {
		if s := &t.Seats[i]; t.isRude(s.Name) {
			s.Name = t.freeName(neutralName)
		}
	}
	for i := range t.Kicked {
		t.Kicked[i].Name = t.filtered(t.Kicked[i].Name)
	}
}
