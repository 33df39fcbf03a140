package room

import (
	"strconv"
	"strings"
	"unicode"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// standInName replaces a name that new settings make a rude one.
const standInName = "Player"

// cleanName returns a name as the room will show it.
func cleanName(name string) (string, *wire.Error) {
	if len(name) > wire.MaxNameBytes {
		return "", refuseLongName()
	}
	if strings.ContainsFunc(name, unicode.IsControl) {
		return "", wire.Refuse(wire.BadName, "A name cannot hold control characters.")
	}
	name = lang.CleanText(name)
	if !strings.ContainsFunc(name, takesSpace) {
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

// acceptName is cleanName with this room's filter.
func (t *table) acceptName(name string) (string, *wire.Error) {
	name, refusal := cleanName(name)
	if refusal == nil && t.isRude(name) {
		return "", wire.Refuse(wire.BadName, "Please pick a kinder name for this room.").Because(wire.RudeText)
	}
	return name, refusal
}

// checkNameFree refuses a name that looks like that of any seat but owner.
func (t *table) checkNameFree(name, owner string) *wire.Error {
	wanted := lookOf(name)
	if twin := t.first(func(s *seat) bool { return s.ID != owner && lookOf(s.Name).resembles(wanted) }); twin != nil {
		return wire.Refuse(wire.NameTaken, "Somebody here is already called %s.", twin.Name)
	}
	return nil
}

// freeName numbers a name that is taken, cutting it short if it must.
func (t *table) freeName(name string) string {
	free := name
	for n := 2; t.checkNameFree(free, "") != nil; n++ {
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
		if refusal := e.checkHost(sender, cmd.Type); refusal != nil {
			return noEvent, refusal
		}
	}
	if cmd.Player != "" {
		var refusal *wire.Error
		if target, refusal = e.target(cmd.Player); refusal != nil {
			return noEvent, refusal
		}
	}
	name, refusal := e.acceptName(cmd.Name)
	if refusal != nil || name == target.Name {
		return noEvent, refusal
	}
	if refusal := e.checkNameFree(name, target.ID); refusal != nil {
		return noEvent, refusal
	}
	target.Name = name
	return target.event(wire.Renamed), e.checkSpoiler(sender, name)
}

func (t *table) replaceRudeNames() {
	for i := range t.Seats {
		if s := &t.Seats[i]; t.isRude(s.Name) {
			s.Name = t.freeName(standInName)
		}
	}
	for i := range t.Kicked {
		t.Kicked[i].Name = t.filtered(t.Kicked[i].Name)
	}
}
