package room

import (
	"reflect"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

const (
	maxChances     = 12
	maxTurnSeconds = 600
	maxSeats       = 50
	maxRounds      = 100
)

// settings is wire.Settings under shorter keys; the two convert.
type settings struct {
	Mode        wire.Mode      `json:"m"`
	Language    string         `json:"l"`
	Length      int            `json:"n,omitzero"`
	Chances     int            `json:"c"`
	TurnSeconds int            `json:"t,omitzero"`
	MaxPlayers  int            `json:"x"`
	Public      bool           `json:"u,omitzero"`
	WrongWord   wire.WrongWord `json:"w"`
	Chat        bool           `json:"h,omitzero"`
	Pack        string         `json:"p,omitzero"`
	WordCount   int            `json:"k,omitzero"`
	InOrder     bool           `json:"o,omitzero"`
	Rounds      int            `json:"r,omitzero"`
	Gentle      bool           `json:"g,omitzero"`
	Filter      bool           `json:"f,omitzero"`
	Teacher     bool           `json:"e,omitzero"`

	Buzz        bool     `json:"bz,omitzero"`
	ClueAfter   int      `json:"ca,omitzero"`
	Finale      bool     `json:"fi,omitzero"`
	NextSeconds int      `json:"ns,omitzero"`
	Teams       int      `json:"tm,omitzero"`
	Categories  []string `json:"ct,omitempty"`
	Blind       bool     `json:"bl,omitzero"`
	HoldVote    bool     `json:"hv,omitzero"`
	PlayOnce    bool     `json:"po,omitzero"`
	Daily       string   `json:"dy,omitzero"`
	Title       string   `json:"ti,omitzero"`
	KeepHost    bool     `json:"kh,omitzero"`
}

var defaultSettings = settings{
	Mode:        wire.Classic,
	Language:    "en",
	Chances:     6,
	TurnSeconds: 30,
	MaxPlayers:  maxSeats,
	WrongWord:   wire.LosesRound,
	Chat:        true,
	Pack:        "en",
}

// with returns s as change would have it, but for the own list.
func (s settings) with(change *wire.SettingsChange) settings {
	if change.Public != nil && *change.Public && !s.Public {
		s.WrongWord = wire.CostsChance // or any stranger could throw the round
	}
	take(&s.Mode, change.Mode)
	take(&s.Language, change.Language)
	take(&s.Length, change.Length)
	take(&s.Chances, change.Chances)
	take(&s.TurnSeconds, change.TurnSeconds)
	take(&s.MaxPlayers, change.MaxPlayers)
	take(&s.Public, change.Public)
	take(&s.WrongWord, change.WrongWord)
	take(&s.Chat, change.Chat)
	take(&s.Pack, change.Pack)
	take(&s.InOrder, change.InOrder)
	take(&s.Rounds, change.Rounds)
	take(&s.Gentle, change.Gentle)
	take(&s.Filter, change.Filter)
	take(&s.Teacher, change.Teacher)
	s.Filter = s.Filter || s.Public
	return s
}

func take[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}

func (s settings) check() *wire.Error {
	_, knownLanguage := lang.Get(s.Language)
	switch {
	case modes[s.Mode] == nil:
		return wire.Refuse(wire.BadSettings, "There is no mode %.40q.", s.Mode)
	case !knownLanguage:
		return wire.Refuse(wire.BadSettings, "There is no language %.40q.", s.Language)
	case s.Length < 0:
		return wire.Refuse(wire.BadSettings, "The length is a number of letters, or 0 for any.")
	case s.WrongWord != wire.LosesRound && s.WrongWord != wire.CostsChance:
		return wire.Refuse(wire.BadSettings, "The setting wrongWord is %q or %q.", wire.LosesRound, wire.CostsChance)
	case s.Teacher && s.Public:
		return wire.Refuse(wire.BadSettings, "A room with a teacher cannot be public.").Because(wire.PublicTeacher)
	}
	for _, limit := range []struct {
		name             string
		value, low, high int
	}{
		{"chances", s.Chances, 1, maxChances},
		{"turnSeconds", s.TurnSeconds, 0, maxTurnSeconds},
		{"maxPlayers", s.MaxPlayers, 1, maxSeats},
		{"rounds", s.Rounds, 0, maxRounds},
	} {
		if limit.value < limit.low || limit.value > limit.high {
			return wire.Refuse(wire.BadSettings, "The setting %s goes from %d to %d.", limit.name, limit.low, limit.high)
		}
	}
	return nil
}

func (e *edit) configure(host *seat, cmd wire.Command) *wire.Error {
	if cmd.Settings == nil {
		return wire.Refuse(wire.BadSettings, "The command names no settings.")
	}
	change := e.changeSettings
	if e.inRound() {
		change = e.changeSettingsInRound
	}
	if refusal := change(cmd.Settings); refusal != nil {
		return refusal
	}
	if !reflect.DeepEqual(e.Settings, e.from.table.Settings) || e.list != nil {
		e.emit(host.event(wire.Configured))
	}
	return nil
}

// changeSettingsInRound allows only what has no bearing on the game.
func (e *edit) changeSettingsInRound(change *wire.SettingsChange) *wire.Error {
	wanted := e.Settings.with(change)
	e.Settings.Chat, e.Settings.Gentle = wanted.Chat, wanted.Gentle
	if !reflect.DeepEqual(e.Settings, wanted) || change.Words != nil {
		return wire.Refuse(wire.AlreadyPlaying, "During a round only chat and the picture can change.")
	}
	return nil
}

func (e *edit) changeSettings(change *wire.SettingsChange) *wire.Error {
	before := e.Settings
	e.Settings = before.with(change)
	if refusal := e.Settings.check(); refusal != nil {
		return refusal
	}
	if e.Settings.MaxPlayers < len(e.Seats) {
		return wire.Refuse(wire.BadSettings, "There are already %d players here.", len(e.Seats)).Because(wire.TooFewSeats)
	}
	if refusal := e.chooseWords(before, change); refusal != nil {
		return refusal
	}
	if e.Settings.Rounds != before.Rounds {
		e.resetMatch()
	}
	if e.Settings.Filter != before.Filter || e.Settings.Language != before.Language {
		e.replaceRudeNames()
	}
	if !e.Settings.Teacher {
		e.Lessons = nil
	}
	return nil
}
