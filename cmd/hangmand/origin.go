package main

import (
	"errors"
	"regexp"
	"strings"
)

// origin is a site that may put the game in a frame. It goes into a header as it is.
type origin string

// A wildcard must leave two labels, so that it cannot stand for all of .org.
var originForm = regexp.MustCompile(`^https?://(\*\.[a-z0-9-]+\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?$`)

func (o *origin) UnmarshalText(text []byte) error {
	typed := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(string(text))), "/")
	if !originForm.MatchString(typed) {
		return errors.New("give each site in ASCII and with no path, such as https://moodle.example.org or https://*.example.org")
	}
	*o = origin(typed)
	return nil
}

func (c *serveCmd) embedOrigins() []string {
	origins := make([]string, len(c.EmbedOrigins))
	for i, o := range c.EmbedOrigins {
		origins[i] = string(o)
	}
	return origins
}
