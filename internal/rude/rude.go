// Package rude finds swearing and slurs in names and chat.
package rude

import (
	"regexp"
	"strings"
)

var pattern = regexp.MustCompile(`(?i)\b(\w*fuck\w*|shit|shitty|bullshit|bitch|cunt|asshole|whore|slut|nigger|faggot)s?\b`)

// Found reports whether a text has a rude word in it.
func Found(text string) bool { return pattern.MatchString(text) }

// Mask replaces each rude word with asterisks.
func Mask(text string) string {
	return pattern.ReplaceAllStringFunc(text, func(word string) string { return strings.Repeat("*", len(word)) })
}
