package web

import (
	"bytes"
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

// Trusted Types with no policy make innerHTML and its kin throw, so that text
// can enter the page only as text.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

// page serves index.html at one depth below the app's root.
type page struct {
	publicURL *url.URL
	root      string // the way up to the root
}

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	app, invite := embeddedApp(), r.PathValue("code") != ""
	language := app.likelyLanguage(r)
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, map[string]any{
		"Root":      p.root,
		"Version":   app.version,
		"Language":  language,
		"Languages": strings.Join(slices.Sorted(maps.Keys(app.languages)), " "),
		"Messages":  app.languages[language],
		"Scripts":   app.firstScripts(language, invite),
		"PublicURL": p.absoluteRoot(r),
		"Invite":    invite,
	})
	if err != nil {
		http.Error(w, "The page could not be drawn.", http.StatusInternalServerError)
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
	header.Set("Referrer-Policy", "same-origin") // the address holds the room's code
	header.Set("Vary", "Accept-Language")
	header.Set("X-Content-Type-Options", "nosniff")
	static.New("text/html; charset=utf-8", html.Bytes()).Serve(w, r, static.Revalidate)
}

// firstScripts lists every script that the first screen takes, so that the
// browser asks for them all at once. The page names them in script elements,
// since Safari has no modulepreload before version 17.
func (a *app) firstScripts(language string, invite bool) []string {
	files := slices.Concat(a.needs[mainModule], []string{catalogueModule(language)})
	if !invite {
		files = append(files, a.needs["screens/home.js"]...)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// absoluteRoot has no final slash. Link previews accept no relative address.
func (p page) absoluteRoot(r *http.Request) string {
	if p.publicURL != nil {
		return strings.TrimSuffix(p.publicURL.String(), "/")
	}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
