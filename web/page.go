package web

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"hangmand/internal/server/static"
)

//go:embed index.html
var pageSource string

var pageTemplate = template.Must(template.New("index.html").Parse(pageSource))

func contentSecurityPolicy(embedOrigins []string) string {
	// Trusted Types with no policy make innerHTML and its kin throw, so that text
	// can enter the page only as text.
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'; " +
		"frame-ancestors " + cmp.Or(strings.Join(embedOrigins, " "), "'none'") + "; " +
		"require-trusted-types-for 'script'; trusted-types 'none'"
}

// page serves index.html at one depth below the app's root.
type page struct {
	publicURL *url.URL
	policy    string
	root      string // the way up to the root
}

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	app, invite := embeddedApp(), r.PathValue("code") != ""
	language := app.likelyLanguage(r)
	keys := keysCookie{p.publicURL}.read(r)
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, map[string]any{
		"Root":      p.root,
		"Version":   app.version,
		"Language":  language,
		"Languages": strings.Join(slices.Sorted(maps.Keys(app.languages)), " "),
		"Messages":  app.languages[language],
		"Scripts":   app.firstScripts(language, invite),
		"PublicURL": strings.TrimSuffix(publicRoot(p.publicURL, r).String(), "/"), // link previews accept no relative address
		"Keys":      keys,
		"Invite":    invite,
	})
	if err != nil {
		http.Error(w, "The page could not be drawn.", http.StatusInternalServerError)
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", p.policy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
	header.Set("Referrer-Policy", "same-origin") // the address holds the room's code
	header.Set("Vary", "Accept-Language")
	header.Add("Vary", "Cookie")
	header.Set("X-Content-Type-Options", "nosniff")
	caching := static.Revalidate
	if keys != "" {
		caching = "private, no-store" // not in the browser's cache either, where Back would find a forgotten player
	}
	static.New("text/html; charset=utf-8", html.Bytes()).Serve(w, r, caching)
}

// firstScripts lists every script that the first screen takes, so that the
// browser asks for them all at once. The page names them in script elements,
// since Safari has no modulepreload before version 17.
func (a *app) firstScripts(language string, invite bool) []string {
	files := slices.Concat(a.needs[mainModule], []string{catalogueModule(language)})
	if !invite {
		files = append(files, a.needs[homeModule]...)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// publicRoot is where players reach the app, as far as the server can tell.
func publicRoot(publicURL *url.URL, r *http.Request) *url.URL {
	if publicURL != nil {
		return publicURL
	}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return &url.URL{Scheme: "https", Host: r.Host, Path: "/"}
	}
	return &url.URL{Scheme: "http", Host: r.Host, Path: "/"}
}
