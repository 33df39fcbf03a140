package crowd

import (
	"bytes"

	"hangmand/internal/wire"
)

// The generator may share its cores with the server, so it picks the few fields
// that it needs out of a message rather than parse it. That is sound because a
// key in quotes cannot occur inside a JSON string.

// Skim returns a message's type, and its seq or 0.
func Skim(message []byte) (wire.MessageType, int64) {
	kind, _ := textField(message, "type")
	return wire.MessageType(kind), seqOf(message)
}

// unwrap cuts off whatever precedes the protocol's message in a frame.
func unwrap(frame []byte) []byte {
	return frame[max(0, bytes.Index(frame, []byte(`{"type":"`))):]
}

// textField returns the first string with that key, which must hold no escape.
func textField(message []byte, key string) (value []byte, found bool) {
	_, rest, found := bytes.Cut(message, []byte(`"`+key+`":"`))
	value, _, _ = bytes.Cut(rest, []byte(`"`))
	return value, found
}

// seqOf returns 0 for a message with no seq.
func seqOf(message []byte) (seq int64) {
	_, rest, _ := bytes.Cut(message, []byte(`"seq":`))
	for _, digit := range rest {
		if digit < '0' || digit > '9' {
			break
		}
		seq = seq*10 + int64(digit-'0')
	}
	return seq
}
