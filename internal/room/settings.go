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
	maxChances = 12
	maxSeats   = 50
	maxRounds  = 100

	defaultVoteSeconds = 15
)

// settings is wire.Settings under shorter keys; the two convert.
type settings struct {
	Mode         wire.Mode      `json:"m"`
	MaxPlayers   int            `json:"x"`
	Title        string         `json:"ti,omitzero"`
	Chat         bool           `json:"h,omitzero"`
	Gentle       bool           `json:"g,omitzero"`
	Filter       bool           `json:"f,omitzero"`
	Teacher      bool           `json:"e,omitzero"`
	Public       bool           `json:"u,omitzero"`
	KeepHost     bool           `json:"kh,omitzero"`
	Language     string         `json:"l"`
	Length       int            `json:"n,omitzero"`
	Pack         string         `json:"p,omitzero"`
	WordCount    int            `json:"k,omitzero"`
	OtherForms   bool           `json:"of,omitzero"`
	Categories   []string       `json:"ct,omitempty"`
	ClueLanguage string         `json:"cl,omitzero"`
	InOrder      bool           `json:"o,omitzero"`
	PlayOnce     bool           `json:"po,omitzero"`
	Daily        string         `json:"dy,omitzero"`
	Chances      int            `json:"c"`
	TurnSeconds  int            `json:"t,omitzero"`
	ClueAfter    int            `json:"ca,omitzero"`
	WrongWord    wire.WrongWord `json:"w"`
	Buzz         bool           `json:"bz,omitzero"`
	Blind        bool           `json:"bl,omitzero"`
	HoldVote     bool           `json:"hv,omitzero"`
	Rounds       int            `json:"r,omitzero"`
	Teams        int            `json:"tm,omitzero"`
	Finale       bool           `json:"fi,omitzero"`
	NextSeconds  int            `json:"ns,omitzero"`
	Audience     bool           `json:"au,omitzero"`
	VoteSeconds  int            `json:"vs,omitzero"`
	SeatsClosed  bool           `json:"sc,omitzero"`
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
func partySettings(language string, env Env) wire.SettingsChange {
	settings := wire.SettingsChange{"buzz": true, "finale": true, "rounds": 5, "clueAfter": 3, "nextSeconds": 8}
	if pack := language + "-party"; env.pack(pack, language, 0).Size > 0 {
		settings["pack"] = pack
	}
	return settings
}

// with returns s as change would have it, and the change's own list.
func (s settings) with(change wire.SettingsChange) (settings, []wire.Entry, *wire.Error) {
	changed, words, refusal := change.Over(wire.Settings(s))
	after := settings(changed)
	if after.Public && !s.Public && !change.Has("wrongWord") {
		after.WrongWord = wire.CostsChance // or any stranger could throw the round
	}
	after.Filter = after.Filter || after.Public
	after.Categories = slices.Compact(slices.Sorted(slices.Values(after.Categories)))
	after.chooseDaily(change)
	after.chooseAudience(change)
	return after, words, refusal
}

// chooseAudience sends the audience home from a mode that cannot seat it, unless
// the same change asks for one, which check then refuses.
func (s *settings) chooseAudience(change wire.SettingsChange) {
	s.Audience = s.Audience && (s.Mode.Uses("audience") || change.Has("audience"))
	s.SeatsClosed = s.SeatsClosed && (s.Audience || change.Has("seatsClosed"))
	if s.Audience && s.VoteSeconds == 0 && !change.Has("voteSeconds") {
		s.VoteSeconds = defaultVoteSeconds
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
	case s.Teacher && s.Public:
		return wire.Refuse(wire.BadSettings, "A room with a teacher cannot be public.").Because(wire.PublicTeacher)
	case s.Audience && !s.Mode.Uses("audience"):
		return wire.Refuse(wire.BadSettings, "The audience cannot play in %s mode.", s.Mode).Because(wire.WrongMode)
	case s.SeatsClosed && !s.Audience:
		return wire.Refuse(wire.BadSettings, "The setting seatsClosed needs an audience. Lock the room instead.")
	case s.Audience && s.VoteSeconds == 0:
		return wire.Refuse(wire.BadSettings, "An audience needs time to vote: voteSeconds cannot be 0.")
	}
	return new(wire.Settings(s)).CheckRanges()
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
func (e *edit) changeSettingsInRound(change wire.SettingsChange) *wire.Error {
	wanted, words, refusal := e.Settings.with(change)
	if refusal != nil {
		return refusal
	}
	bearsOnGame := func(name string) bool { return !wire.Declared[name].InRound }
	if words != nil || slices.ContainsFunc(new(wire.Settings(wanted)).Differences(new(wire.Settings(e.Settings))), bearsOnGame) {
		return wire.Refuse(wire.AlreadyPlaying, "During a round, nothing that bears on the game can change.")
	}
	e.Settings = wanted
	if refusal := e.Settings.check(); refusal != nil {
		return refusal
	}
	return e.cleanTitle()
}

func (e *edit) changeSettings(change wire.SettingsChange) *wire.Error {
	before, deckBefore := e.Settings, e.Deck
	wanted, words, refusal := before.with(change)
	if refusal := cmp.Or(refusal, wanted.check()); refusal != nil {
		return refusal
	}
	e.Settings = wanted
	if e.Settings.MaxPlayers < e.seatsTaken() {
		return wire.Refuse(wire.BadSettings, "There are already %d players here.", e.seatsTaken()).Because(wire.TooFewSeats)
	}
	if refusal := e.chooseWords(before, change, words); refusal != nil {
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
