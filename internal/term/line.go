package term

import (
	"fmt"
	"strings"
	"unicode"
)

// A style is how a line is coloured, as the parameter of an SGR sequence.
type style string

const (
	normal style = ""
	strong style = "1"
	faint  style = "2"
	bad    style = "31"
	good   style = "32"
	notice style = "33"
	speech style = "36"
)

// A line is one line of output. Its text may come from anyone.
type line struct {
	style style
	text  string
}

func styled(s style, format string, args ...any) line {
	return line{s, fmt.Sprintf(format, args...)}
}

func (l line) render(colour bool) string {
	if !colour || l.style == normal {
		return inert(l.text)
	}
	return "\x1b[" + string(l.style) + "m" + inert(l.text) + "\x1b[0m"
}

// inert returns text that a terminal can only display: it cannot start a line,
// move the cursor, set a colour or reverse the text beside it.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
