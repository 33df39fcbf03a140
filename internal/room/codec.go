package room

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Format numbers the stored form of a room. It goes up when an older release
// would misread that form.
const Format = 1

// ErrNewerFormat means that a later release stored the room, which is not
// damaged and must be left alone.
var ErrNewerFormat = errors.New("the room was stored by a newer release")

// Encode returns the room as it is stored. It holds the answer, but no token.
func (s *State) Encode() []byte {
	data, err := json.Marshal(&s.table)
	if err != nil {
		panic(err) // a table holds nothing that JSON cannot carry
	}
	return data
}

// Decode reads a stored room. It refuses whatever the rules could not play on,
// and its errors quote nothing secret.
func Decode(data []byte) (*State, error) {
	var s State
	err := json.Unmarshal(data, &s.table)
	if s.table.Format > Format { // set even if other fields have changed their types
		return nil, ErrNewerFormat
	}
	if err == nil {
		err = s.table.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("damaged room: %w", err)
	}
	return &s, nil
}
