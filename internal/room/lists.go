package room

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hangmand/internal/wire"
)

// A teacher gives a class one list after another. Their words follow one another in
// the room's own list. A lesson is the room's match on one of them, and homework
// is played beside that: see homework.go.

const (
	maxLists         = 100
	defaultListWords = 10
)

// class is the lists of a class. Its slices are replaced, never changed in place.
type class struct {
	Hash   string      `json:"h"` // of all their words
	Given  int         `json:"n"` // lists ever: a number is never used twice
	Lists  []classList `json:"l,omitempty"`
	Lesson int         `json:"c,omitzero"`  // the number of the list that the match plays
	Marked []int       `json:"m,omitempty"` // the places in it that have been played for a mark
}

type classList struct {
	Number    int    `json:"n"`
	From      int    `json:"f,omitzero"` // the index of its first word among all the class's
	Words     int    `json:"w"`
	Title     string `json:"t,omitzero"`
	Language  string `json:"l"`
	Chances   int    `json:"c"`
	ClueAfter int    `json:"a,omitzero"`
	Given     int64  `json:"g"`
	Due       int64  `json:"d,omitzero"`
	Open      bool   `json:"o,omitzero"` // as homework, until Due
	Lesson    bool   `json:"e,omitzero"` // it was given as one
	Spell     bool   `json:"s,omitzero"`
}

// entries is empty if the room's list lacks the words, which takes damage.
func (l classList) entries(env Env) []wire.Entry {
	if l.From+l.Words > len(env.List) {
		return nil
	}
	return env.List[l.From : l.From+l.Words]
}

func (l classList) isOpen(now int64) bool { return l.Open && (l.Due == 0 || now < l.Due) }

// pageName names the marks of one pupil's homework, or of one word of a lesson.
func (l classList) pageName(part any) string { return fmt.Sprintf("L%d.%v", l.Number, part) }

func (t *table) classList(number int) (classList, *wire.Error) {
	i := slices.IndexFunc(t.Class.Lists, func(l classList) bool { return l.Number == number })
	if i < 0 {
		return classList{}, wire.Refuse(wire.BadRequest, "This room has no list %d.", number).Because(wire.NoSuchList)
	}
	return t.Class.Lists[i], nil
}

var lessonModes = []wire.Mode{wire.VoteMode, wire.Race}

// classSettings are those that configure may change in a class. The others come with a list.
var classSettings = []string{
	"title", "chat", "gentle", "filter", "mode", "turnSeconds", "chances", "clueAfter", "blind", "holdVote", "teams", "nextSeconds",
}

func checkClassSettings(s, before *wire.Settings, change wire.SettingsChange, isNew bool) *wire.Error {
	comesWithList := func(name string) bool { return !slices.Contains(classSettings, name) }
	switch {
	case change.Has("words"), s.Audience, !isNew && slices.ContainsFunc(s.Differences(before), comesWithList):
		return wire.Refuse(wire.BadSettings, "A class gets its words, and the rules that go with them, from giveList.")
	case !isNew && s.Mode != before.Mode && !slices.Contains(lessonModes, s.Mode):
		return wire.Refuse(wire.BadSettings, "A lesson is a vote or a race.").Because(wire.WrongMode)
	}
	return nil
}

// giveList adds a list, as homework or as the next lesson.
func (e *edit) giveList(teacher *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	if refusal := cmp.Or(e.checkInClass(), e.checkDue(cmd.Due)); refusal != nil {
		return noEvent, refusal
	}
	settings, words, refusal := e.prepareList(cmd)
	if refusal != nil {
		return noEvent, refusal
	}
	if len(e.Class.Lists) >= maxLists || len(e.env.List)+len(words) > wire.MaxListEntries {
		return noEvent, wire.Refuse(wire.BadSettings, "A class has at most %d lists, and is given at most %d words.", maxLists, wire.MaxListEntries).
			Because(wire.TooManyWords)
	}
	e.Class.Given++
	list := classList{
		Number: e.Class.Given, From: len(e.env.List), Words: len(words), Title: settings.Title, Language: settings.Language,
		Chances: settings.Chances, ClueAfter: settings.ClueAfter, Given: e.env.Now, Spell: settings.Spell,
	}
	e.env.List = slices.Concat(e.env.List, words)
	e.change.List, e.Class.Hash = e.env.List, HashList(e.env.List)
	if list.Lesson = settings.Mode != wire.Challenge; list.Lesson {
		e.beginLesson(list, settings)
	} else {
		list.Open, list.Due = true, cmd.Due
	}
	e.Class.Lists = append(slices.Clip(e.Class.Lists), list)
	e.putAwayFinishedWork()
	return teacher.event(wire.ListsChanged), nil
}

func (e *edit) checkDue(due int64) *wire.Error {
	if due != 0 && (due <= e.env.Now || !inRange(due)) {
		return wire.Refuse(wire.BadRequest, "The due date has passed already.").Because(wire.WrongDate)
	}
	return nil
}

// prepareList reads the settings as a room of their own would, and returns the
// words that such a room would play.
func (e *edit) prepareList(cmd wire.Command) (wire.Settings, []wire.Entry, *wire.Error) {
	change := wire.SettingsChange{"mode": wire.Challenge, "inOrder": true}
	if cmd.List != 0 {
		earlier, refusal := e.classList(cmd.List)
		if refusal != nil {
			return wire.Settings{}, nil, refusal
		}
		change["words"], change["language"], change["title"], change["spell"] = earlier.entries(e.env), earlier.Language, earlier.Title, earlier.Spell
	}
	maps.Copy(change, cmd.Settings)
	maps.Copy(change, wire.SettingsChange{"teacher": true, "playOnce": true, "group": nil, "audience": nil, "daily": nil})

	env := e.env
	env.List = nil
	trial := (&State{table: table{Settings: defaultSettings}}).edit(env)
	if refusal := trial.changeSettings(change); refusal != nil {
		return wire.Settings{}, nil, refusal
	}
	s, words := trial.Settings, trial.change.List
	if !trial.hasOwnList() {
		trial.Round = &round{}
		for range min(cmp.Or(s.Rounds, defaultListWords), trial.pool(env, s.Length).Size) {
			entry, _ := trial.draw() // it has words: changeSettings has seen to that
			words = append(words, entry)
		}
	}
	switch {
	case s.Mode != wire.Challenge && !slices.Contains(lessonModes, s.Mode):
		return s, nil, wire.Refuse(wire.BadSettings, "A list is played as a vote, a race or a challenge.").Because(wire.WrongMode)
	case len(words) > maxRounds:
		return s, nil, wire.Refuse(wire.BadSettings, "A list has at most %d words, and this one has %d.", maxRounds, len(words)).
			Because(wire.TooManyWords)
	}
	return s, words, nil
}

// beginLesson makes a list the room's words. The class keeps the settings that are not a lesson's.
func (e *edit) beginLesson(list classList, s wire.Settings) {
	e.clearGame()
	own := e.Settings
	s.Group, s.Title, s.MaxPlayers, s.Chat, s.Gentle, s.Filter = true, own.Title, own.MaxPlayers, own.Chat, own.Gentle, own.Filter
	s.WordCount, s.Pack, s.Categories, s.ClueLanguage, s.Length, s.Rounds = list.Words, "", nil, "", 0, 0
	e.Settings, e.Deck = s, deck{Hash: e.Class.Hash, Seed: e.env.randomSeed()}
	e.Class.Lesson, e.Class.Marked = list.Number, nil
	e.dealTeams()
}

// endLesson keeps the marks. The words that it did not reach can still be opened as homework.
func (e *edit) endLesson(teacher *seat) (wire.Event, *wire.Error) {
	if e.Class.Lesson == 0 {
		return noEvent, nil
	}
	e.closeLesson()
	return teacher.event(wire.ListsChanged), nil
}

func (e *edit) closeLesson() {
	e.clearGame()
	e.Class.Lesson, e.Settings.WordCount, e.Settings.Pack = 0, 0, e.Settings.Language
}

// setList opens a list as homework, or closes it.
func (e *edit) setList(teacher *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	list, refusal := e.classList(cmd.List)
	if refusal = cmp.Or(refusal, e.checkDue(cmd.Due)); refusal != nil {
		return noEvent, refusal
	}
	if cmd.On && list.Number == e.Class.Lesson {
		if !e.betweenMatches() {
			return noEvent, wire.Refuse(wire.AlreadyPlaying, "Finish the lesson before you open its list.")
		}
		// First attempts are now made at home, so any more of the lesson is practice.
		e.Class.Marked = nil
		for place := range list.Words {
			e.Class.Marked = append(e.Class.Marked, place+1)
		}
	}
	e.Class.Lists = slices.Clone(e.Class.Lists)
	changed := &e.Class.Lists[slices.Index(e.Class.Lists, list)]
	if changed.Open = cmd.On; cmd.On {
		changed.Due = cmd.Due
	}
	return teacher.event(wire.ListsChanged), nil
}

// dropList deletes a list's marks. Its words stay, since later lists are found by counting them.
func (e *edit) dropList(teacher *seat, cmd wire.Command) (wire.Event, *wire.Error) {
	list, refusal := e.classList(cmd.List)
	if refusal != nil {
		return noEvent, refusal
	}
	if e.Class.Lesson == list.Number {
		e.closeLesson()
	}
	if e.Round != nil && strings.HasPrefix(e.Round.Page, list.pageName("")) {
		e.Round.Page = ""
	}
	for _, pupil := range e.members() {
		if pupil.Work != nil && pupil.Work.List == list.Number {
			pupil.Work = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.env.Results)) {
		if strings.HasPrefix(name, list.pageName("")) {
			e.shrinkPage(name, nil)
		}
	}
	e.Class.Lists = without(e.Class.Lists, func(l classList) bool { return l == list })
	return teacher.event(wire.ListsChanged), nil
}

func (t *table) showLists(view *wire.Room) {
	view.Lesson, view.Lists = t.Class.Lesson, make([]wire.List, len(t.Class.Lists))
	for i, l := range t.Class.Lists {
		view.Lists[i] = wire.List{
			Number: l.Number, Title: l.Title, Words: l.Words, Language: l.Language, Chances: l.Chances,
			Given: l.Given, Due: l.Due, Open: l.Open, Lesson: l.Lesson, Spell: l.Spell,
		}
	}
}
