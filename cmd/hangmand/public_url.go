package main

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// ownPaths are the server's own routes, which cannot be the public sub-path. With a
// sub-path of /api, a request for /api/info would be taken for one for /info.
var ownPaths = []string{"/api", "/assets", "/healthz", "/images", "/r", "/readyz", "/ws"}

// publicURL is spelled as a browser spells its Origin, with a path that ends in "/".
type publicURL struct{ url *url.URL }

func (p *publicURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return errors.New("give an http or https address with no login or query, such as https://example.org/games/hangman/")
	}
	host, subPath := strings.TrimSuffix(strings.ToLower(u.Host), ":"), path.Clean("/"+u.Path)
	switch port, _ := strconv.Atoi(u.Port()); {
	case u.Port() != "" && (port < 1 || port > 65535):
		return errors.New("give a port from 1 to 65535, or none")
	case strings.ContainsFunc(host, func(r rune) bool { return r > unicode.MaxASCII }):
		return errors.New("give the host in its ASCII form, with xn--, which is how browsers send it")
	case slices.Contains(ownPaths, subPath):
		return fmt.Errorf("hangmand uses the path %s itself; give another, such as /hangman/", subPath)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	p.url = &url.URL{
		Scheme: u.Scheme,
		Host:   strings.TrimSuffix(host, defaultPort),
		Path:   strings.TrimSuffix(subPath, "/") + "/",
	}
	return nil
}
