package client

import (
	"testing"

	"hangmand/internal/wire"
)

func TestALackOfSpaceSettlesAResend(t *testing.T) {
	resent := call{replies: make(chan wire.Message, 1), copies: 2}
	if !resent.answer(wire.Message{Type: wire.TypeError, Error: wire.Error{Code: wire.RateLimited, Reason: wire.TooMuchStored}}) {
		t.Error("the command would be sent again, hours later")
	}
}
