package room

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
	"hangmand/internal/room/lookalike"
	"hangmand/internal/wire"
)

const (
	maxChances     = 12
	maxTurnSeconds = 600
	maxSeats       = 50
	maxRounds      = 100
	maxNextSeconds = 600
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

	Audience    bool `json:"au,omitzero"`
	VoteSeconds int  `json:"vs,omitzero"`
	SeatsClosed bool `json:"sc,omitzero"`

	ClueLanguage string `json:"cl,omitzero"`
	OtherForms   bool   `json:"of,omitzero"`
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

// partySettings are those of a quick match that asks for a party.
func partySettings(language string, env Env) *wire.SettingsChange {
	settings := &wire.SettingsChange{Buzz: new(true), Finale: new(true), Rounds: new(5), ClueAfter: new(3), NextSeconds: new(8)}
	if pack := language + "-party"; env.pack(pack, language, 0).Size > 0 {
		settings.Pack = &pack
	}
	return settings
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
	take(&s.Buzz, change.Buzz)
	take(&s.ClueAfter, change.ClueAfter)
	take(&s.Finale, change.Finale)
	take(&s.NextSeconds, change.NextSeconds)
	take(&s.Teams, change.Teams)
	take(&s.Blind, change.Blind)
	take(&s.HoldVote, change.HoldVote)
	take(&s.PlayOnce, change.PlayOnce)
	take(&s.Daily, change.Daily)
	take(&s.Title, change.Title)
	take(&s.KeepHost, change.KeepHost)
	take(&s.ClueLanguage, change.ClueLanguage)
	if change.Categories != nil {
		s.Categories = slices.Compact(slices.Sorted(slices.Values(change.Categories)))
	}
	s.chooseDaily(change)
	s.chooseAudience(change)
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
	_, knownClueLanguage := lang.Get(cmp.Or(s.ClueLanguage, s.Language))
	switch {
	case modes[s.Mode].new == nil:
		return wire.Refuse(wire.BadSettings, "There is no mode %.40q.", s.Mode)
	case !knownLanguage:
		return wire.Refuse(wire.BadSettings, "There is no language %.40q.", s.Language)
	case !knownClueLanguage:
		return wire.Refuse(wire.BadSettings, "There is no language %.40q.", s.ClueLanguage)
	case s.Length < 0:
		return wire.Refuse(wire.BadSettings, "The length is a number of letters, or 0 for any.")
	case s.WrongWord != wire.LosesRound && s.WrongWord != wire.CostsChance:
		return wire.Refuse(wire.BadSettings, "The setting wrongWord is %q or %q.", wire.LosesRound, wire.CostsChance)
	case s.Teams == 1:
		return wire.Refuse(wire.BadSettings, "The setting teams goes from 2 to %d, or is 0 for none.", maxTeams)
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
		{"clueAfter", s.ClueAfter, 0, maxChances},
		{"nextSeconds", s.NextSeconds, 0, maxNextSeconds},
		{"teams", s.Teams, 0, maxTeams},
	} {
		if limit.value < limit.low || limit.value > limit.high {
			return wire.Refuse(wire.BadSettings, "The setting %s goes from %d to %d.", limit.name, limit.low, limit.high)
		}
	}
	return s.checkAudience()
}

func (e *edit) configure(host *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if cmd.Settings == nil {
		return noEvent, wire.Refuse(wire.BadSettings, "The command names no settings.")
	}
	change := e.changeSettings
	if e.inRound() {
		change = e.changeSettingsInRound
	}
	refusal := change(cmd.Settings)
	if reflect.DeepEqual(e.Settings, e.from.table.Settings) && e.change.List == nil {
		return noEvent, refusal
	}
	return host.event(wire.Configured), refusal
}

// changeSettingsInRound allows only what has no bearing on the game.
func (e *edit) changeSettingsInRound(change *wire.SettingsChange) *wire.Error {
	wanted := e.Settings.with(change)
	e.Settings.Chat, e.Settings.Gentle, e.Settings.Title = wanted.Chat, wanted.Gentle, wanted.Title
	e.Settings.SeatsClosed = wanted.SeatsClosed
	if !reflect.DeepEqual(e.Settings, wanted) || change.Words != nil {
		return wire.Refuse(wire.AlreadyPlaying, "During a round, nothing that bears on the game can change.")
	}
	if refusal := e.Settings.checkAudience(); refusal != nil {
		return refusal
	}
	return e.cleanTitle()
}

func (e *edit) changeSettings(change *wire.SettingsChange) *wire.Error {
	before, deckBefore := e.Settings, e.Deck
	e.Settings = before.with(change)
	if refusal := e.Settings.check(); refusal != nil {
		return refusal
	}
	if e.Settings.MaxPlayers < e.seatsTaken() {
		return wire.Refuse(wire.BadSettings, "There are already %d players here.", e.seatsTaken()).Because(wire.TooFewSeats)
	}
	if refusal := e.chooseWords(before, change); refusal != nil {
		return refusal
	}
	if check := e.spec().checkSettings; check != nil {
		if refusal := check(e, before); refusal != nil {
			return refusal
		}
	}
	if refusal := e.cleanTitle(); refusal != nil {
		return refusal
	}
	e.followSettings(before, e.Deck.Seed != deckBefore.Seed)
	return nil
}

// followSettings drops whatever the new settings have made meaningless.
func (e *edit) followSettings(before settings, newWords bool) {
	s := e.Settings
	if newWords {
		e.Missed = nil
	}
	// A match that is a list cannot go on with other words, or with its rules changed.
	listChanged := s.PlayOnce != before.PlayOnce || newWords && (s.PlayOnce || e.Length > 0)
	if s.Rounds != before.Rounds || listChanged && !e.matchOver() {
		e.resetMatch()
	}
	if s.Filter != before.Filter || s.Language != before.Language {
		e.replaceRudeNames()
	}
	if s.Teams != before.Teams {
		e.dissolveTeams()
	}
	if before.Teacher && !s.Teacher {
		e.dropResults()
	}
}

// cleanTitle holds the title to the rules for names.
func (t *table) cleanTitle() *wire.Error {
	if strings.ContainsFunc(t.Settings.Title, unicode.IsControl) {
		return wire.Refuse(wire.BadSettings, "A title cannot hold control characters.")
	}
	title, refusal := cleanText("A title", t.Settings.Title, wire.MaxTitleLength)
	switch {
	case refusal != nil:
		refusal.Code = wire.BadSettings
		return refusal
	case t.isRude(title):
		return wire.Refuse(wire.BadSettings, "Please pick a kinder title for this room.").Because(wire.RudeText)
	case !lookalike.Visible(title):
		title = ""
	}
	t.Settings.Title = title
	return nil
}
