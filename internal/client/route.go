package client

import (
	"errors"
	"net/url"
	"strings"
)

// errRegroup ends a connection that the server has asked us to replace.
var errRegroup = errors.New("moving to the node of the room's other players")

var codeSeparators = strings.NewReplacer(" ", "", "-", "")

// namingRoom adds a room's code to a socket URL, so that a proxy can send all of
// the room's players to one node.
func namingRoom(socketURL, code string) string {
	separator := "?"
	if strings.Contains(socketURL, "?") {
		separator = "&"
	}
	return socketURL + separator + "room=" + url.QueryEscape(PlainCode(code))
}

// PlainCode writes a room's code as the server does, however it was typed.
func PlainCode(code string) string { return strings.ToUpper(codeSeparators.Replace(code)) }
