package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// Format is the newest stored form of a room. It goes up when an older release
// would misread that form.
const Format = 2

// ErrNewerFormat means that a later release stored the room, which is not
// damaged and must be left alone.
var ErrNewerFormat = errors.New("the room was stored by a newer release")

var format1Languages = []string{"en", "es", "fr", "de", "pt", "it", "nl", "sv", "pl", "tr", "ru", "el"}

// Encode returns the room as it is stored. It holds the answer, but no token.
func (s *State) Encode() []byte { return wire.Marshal(&s.table) }

// format is the oldest that holds the room, so that during an upgrade the older
// nodes go on serving every room that they can. They drop the few newer fields
// that a room of format 1 may have, and the game is none the worse for it.
func (t *table) format() int {
	s := &t.Settings
	hasAvatars := t.first(func(s *seat) bool { return s.Avatar != 0 }) != nil
	if s.beyondFormat1() || hasAvatars || t.HasResults || t.Deck.HasCategories || t.Length > 0 {
		return 2
	}
	if !slices.Contains(format1Languages, s.Language) || t.Round != nil && !slices.Contains(format1Languages, t.Round.Language) {
		return 2
	}
	if t.Round != nil {
		return max(t.spec().format, modes[t.Round.Mode].format)
	}
	return t.spec().format
}

// beyondFormat1 clears what format 1 has and looks at the rest, so that it cannot
// miss a new setting.
func (s settings) beyondFormat1() bool {
	s.Mode, s.Language, s.WrongWord, s.Pack = "", "", "", ""
	s.Length, s.Chances, s.TurnSeconds, s.MaxPlayers, s.WordCount, s.Rounds = 0, 0, 0, 0, 0, 0
	s.Public, s.Chat, s.InOrder, s.Gentle, s.Filter, s.Teacher = false, false, false, false, false, false
	return !reflect.ValueOf(s).IsZero()
}

// Decode reads a stored room. It refuses whatever the rules could not play on,
// and its errors quote nothing secret.
func Decode(data []byte) (*State, error) {
	var s State
	hasUnknownField, err := unmarshal(data, &s.table)
	if s.table.Format > 1 && s.table.Round != nil {
		hasUnknownField = hasUnknownField || s.table.Round.hasUnknownField
	}
	// The format is set even if other fields have changed their types.
	if s.table.Format > Format || s.table.Format > 0 && (hasUnknownField || s.table.hasUnknownName()) {
		return nil, ErrNewerFormat
	}
	if err == nil {
		err = s.table.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("damaged room: %w", err)
	}
	s.table.fixStandings() // format 1 may have none
	return &s, nil
}

// hasUnknownName reports whether the room has a mode, language or bot that this release lacks.
func (t *table) hasUnknownName() bool {
	unknown := func(r round) bool {
		_, knownMode := modes[r.Mode]
		_, knownLanguage := lang.Get(r.Language)
		return r.Mode != "" && !knownMode || r.Language != "" && !knownLanguage
	}
	newBot := t.first(func(s *seat) bool { return s.Bot != "" && !slices.Contains(botLevels, s.Bot) }) != nil
	return newBot || unknown(round{Language: t.Settings.ClueLanguage}) ||
		unknown(round{Mode: t.Settings.Mode, Language: t.Settings.Language}) || t.Round != nil && unknown(*t.Round)
}

// unmarshal is json.Unmarshal, and also reports whether the data has a field that
// the target lacks.
func unmarshal(data []byte, target any) (hasUnknownField bool, _ error) {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(target) == nil {
		return false, nil
	}
	err := json.Unmarshal(data, target)
	return err == nil, err
}
