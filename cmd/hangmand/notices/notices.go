// Package notices holds the licences of all the code and data that hangmand
// contains, so that a binary carries them however it was built.
package notices

import (
	_ "embed"
	"strings"
)

//go:generate go run ../../../tools/notices ../../.. NOTICES.txt

//go:embed NOTICES.txt
var text string

// Text returns the notices, the same from a checkout with any line ends.
func Text() string { return strings.ReplaceAll(text, "\r\n", "\n") }
