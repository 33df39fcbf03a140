package wire

import "github.com/goccy/go-json"

// Marshal returns the JSON of a message or a stored room. Those are our own types,
// so one that cannot be encoded is a bug, and Marshal panics.
//
// go-json writes what encoding/json would, in about half the time. What clients
// send is still read by encoding/json.
func Marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
