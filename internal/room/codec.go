package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

// Format is the form in which rooms are stored. It goes up when a stored field
// goes or changes its meaning, and migrate.go then converts the older forms.
const Format = 3

// ErrNewerFormat means that a later release stored the room, which is not
// damaged and must be left alone.
var ErrNewerFormat = errors.New("the room was stored by a newer release")

// stored is a room in the store. The state of the round's mode stands apart,
// since its type is known only once the rest has been read.
type stored[Mode any] struct {
	Format int `json:"v"`
	*table
	Mode Mode `json:"ms,omitzero"`
}

// Encode returns the room as it is stored. It holds the answer, but no token.
func (s *State) Encode() []byte {
	room := stored[mode]{Format: Format, table: &s.table}
	if s.table.Round != nil {
		room.Mode = s.table.Round.mode
	}
	return wire.Marshal(&room)
}

// Decode reads a stored room of any format so far. It refuses whatever the rules
// could not play on, and its errors quote nothing secret.
func Decode(data []byte) (*State, error) {
	var s State
	format, err := s.table.decode(data)
	switch {
	case format > Format:
		return nil, ErrNewerFormat
	case 0 < format && format < Format:
		s.table, err = migrate(data)
	case format < 1:
		err = errors.New("no format number")
	}
	if err == nil {
		err = s.table.validate()
	}
	if err != nil && !errors.Is(err, ErrNewerFormat) {
		err = fmt.Errorf("damaged room: %w", err)
	}
	if err != nil {
		return nil, err
	}
	return &s, nil
}

// decode reads today's format. It returns the format's number even for a room
// whose other fields it cannot read.
func (t *table) decode(data []byte) (format int, _ error) {
	room := stored[json.RawMessage]{table: t}
	switch err := unmarshalKnown(data, &room); {
	case err != nil:
		return room.Format, err
	case t.hasUnknownName():
		return room.Format, ErrNewerFormat
	case t.Round == nil || t.Round.Mode == "":
		return room.Format, nil
	}
	t.Round.mode = modes[t.Round.Mode].new()
	return room.Format, unmarshalKnown(room.Mode, t.Round.mode)
}

// unmarshalKnown takes a field that the target lacks for a later release's. To
// store the room without it would lose whatever it holds.
func unmarshalKnown(data []byte, target any) error {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(target) == nil {
		return nil
	}
	if err := json.Unmarshal(data, target); err != nil {
		return err
	}
	return ErrNewerFormat
}

// hasUnknownName reports whether the room has a mode, language or bot that this release lacks.
func (t *table) hasUnknownName() bool {
	unknown := func(mode wire.Mode, language string) bool {
		_, knownMode := modes[mode]
		_, knownLanguage := lang.Get(language)
		return mode != "" && !knownMode || language != "" && !knownLanguage
	}
	newBot := t.first(func(s *seat) bool { return s.Bot != "" && !slices.Contains(botLevels, s.Bot) }) != nil
	return newBot || unknown(t.Settings.Mode, t.Settings.Language) || unknown("", t.Settings.ClueLanguage) ||
		t.Round != nil && unknown(t.Round.Mode, t.Round.Language)
}
