package client

import (
	"errors"
	"net/url"
	"strings"
)

// errRegroup ends a connection that the server has asked us to replace.
var errRegroup = errors.New("moving to the node of the room's other players")

var codeSeparators = strings.NewReplacer(" ", "", "-", "")

// namingRoom adds a room's code to a socket URL, for a proxy to choose the node
// by. The code is written as the server writes it, so that all get the same node.
func namingRoom(socketURL, code string) string {
	separator := "?"
	if strings.Contains(socketURL, "?") {
		separator = "&"
	}
	return socketURL + separator + "room=" + url.QueryEscape(strings.ToUpper(codeSeparators.Replace(code)))
}
