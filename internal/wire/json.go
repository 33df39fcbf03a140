package wire

import "encoding/json"

// Marshal returns the JSON of a message or a stored room. Those are our own types,
// so one that cannot be encoded is a bug, and Marshal panics.
func Marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
