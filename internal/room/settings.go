package room

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/lang"
	"hangmand/internal/room/lookalike"
	"hangmand/internal/wire"
)

const defaultVoteSeconds = 15

var (
	maxChances = wire.Declared["chances"].Range[1]
	maxSeats   = wire.Declared["maxPlayers"].Range[1]
	maxRounds  = wire.Declared["rounds"].Range[1]
)

var defaultSettings = wire.Settings{
	Mode:        wire.Classic,
	Language:    "en",
	Chances:     6,
	TurnSeconds: 30,
	MaxPlayers:  maxSeats,
	WrongWord:   wire.LosesRound,
	Chat:        true,
	Pack:        "en",
}

// party is the game that the page opens with, and that a quick match may ask for.
var party = wire.SettingsChange{"buzz": true, "finale": true, "rounds": 5, "clueAfter": 2, "nextSeconds": 8}

// changed returns the settings as a change would have them, with those that follow
// from others.
func changed(s wire.Settings, change wire.SettingsChange) (wire.Settings, *wire.Error) {
	after, refusal := change.Over(s)
	if after.Public && !s.Public && !change.Has("wrongWord") {
		after.WrongWord = wire.CostsChance // or any stranger could throw the round
	}
	after.Filter = after.Filter || after.Public
	after.Categories = slices.Compact(slices.Sorted(slices.Values(after.Categories)))
	chooseDaily(&after, change)
	chooseAudience(&after, change)
	return after, refusal
}

// chooseAudience sends the audience home from a mode that cannot seat it, unless
// the same change asks for one, which checkSettings then refuses.
func chooseAudience(s *wire.Settings, change wire.SettingsChange) {
	s.Audience = s.Audience && (s.Mode.Uses("audience") || change.Has("audience"))
	s.SeatsClosed = s.SeatsClosed && (s.Audience || change.Has("seatsClosed"))
	if s.Audience && s.VoteSeconds == 0 && !change.Has("voteSeconds") {
		s.VoteSeconds = defaultVoteSeconds
	}
}

func checkSettings(s *wire.Settings) *wire.Error {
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
	return s.CheckRanges()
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
	before := &e.from.table.Settings
	if e.Settings.Differences(before) == nil && e.change.List == nil {
		return noEvent, refusal
	}
	if refusal == nil && e.Settings.Title != before.Title {
		refusal = e.checkSpoiler(host, e.Settings.Title)
	}
	return host.event(wire.Configured), refusal
}

// changeSettingsInRound allows only what has no bearing on the game.
func (e *edit) changeSettingsInRound(change wire.SettingsChange) *wire.Error {
	wanted, refusal := changed(e.Settings, change)
	if refusal != nil {
		return refusal
	}
	bearsOnGame := func(name string) bool { return !wire.Declared[name].InRound }
	if change.Has("words") || slices.ContainsFunc(wanted.Differences(&e.Settings), bearsOnGame) {
		return wire.Refuse(wire.AlreadyPlaying, "During a round, nothing that bears on the game can change.")
	}
	before := e.Settings
	e.Settings = wanted
	if refusal := cmp.Or(checkSettings(&e.Settings), e.checkGroup(before, change)); refusal != nil {
		return refusal
	}
	return e.cleanTitle()
}

func (e *edit) changeSettings(change wire.SettingsChange) *wire.Error {
	before, deckBefore := e.Settings, e.Deck
	wanted, refusal := changed(before, change)
	if refusal := cmp.Or(refusal, checkSettings(&wanted)); refusal != nil {
		return refusal
	}
	e.Settings = wanted
	if e.Settings.MaxPlayers < e.seatsTaken() {
		return wire.Refuse(wire.BadSettings, "There are already %d players here.", e.seatsTaken()).Because(wire.TooFewSeats)
	}
	if refusal := e.checkGroup(before, change); refusal != nil {
		return refusal
	}
	if refusal := e.chooseWords(before, change); refusal != nil {
		return refusal
	}
	e.chooseSpell(before, change)
	if check := e.spec().checkSettings; check != nil {
		if refusal := check(e, before); refusal != nil {
			return refusal
		}
	}
	if refusal := e.cleanTitle(); refusal != nil {
		return refusal
	}
	waiting := e.wordsWaiting()
	e.followSettings(before, e.Deck.Seed != deckBefore.Seed)
	if waiting > 0 && e.Begun && (!e.dealsWritten() || e.wordsWaiting() != waiting) {
		return wire.Refuse(wire.BadSettings, "Some players' words are still to be played in this match.").Because(wire.WordsWaiting)
	}
	return nil
}

// followSettings drops whatever the new settings have made meaningless.
func (e *edit) followSettings(before wire.Settings, newWords bool) {
	s := e.Settings
	if newWords {
		e.Missed, e.NewWords = nil, e.matchOver()
	}
	// A match that is a list cannot go on with other words, or with its rules changed.
	listChanged := s.PlayOnce != before.PlayOnce || newWords && (s.PlayOnce || e.Length > 0)
	if (s.Rounds != before.Rounds || listChanged) && !e.matchOver() {
		e.resetMatch()
	}
	if s.Filter != before.Filter || s.Language != before.Language {
		e.replaceRudeNames()
		e.reviewWritten()
	}
	if s.Teams != before.Teams {
		e.dealTeams()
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
	case t.isRude(title) && !t.Settings.Teacher: // whose list may well be about Moby Dick
		return wire.Refuse(wire.BadSettings, "Please pick a kinder title for this room.").Because(wire.RudeText)
	case !lookalike.Visible(title):
		title = ""
	}
	t.Settings.Title = title
	return nil
}
