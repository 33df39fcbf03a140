// Package web embeds the browser app, bundles it and serves it.
//
// The page is revalidated on every visit. It names its assets under a hash of
// the whole app, so they can be cached for good and two releases never mix.
package web

import (
	"net/http"
	"net/url"

	"hangmand/internal/server/static"
)

// Options configure Handler.
type Options struct {
	// PublicURL is where players reach the app, for link previews and the cookie.
	// When it is nil, the request's host stands in.
	PublicURL *url.URL
	// EmbedOrigins may show the page in a frame. They must be valid in a Content-Security-Policy.
	EmbedOrigins []string
}

// Handler serves the page at / and /r/{code}, and everything that it loads.
// Its links are relative, so it works under any sub-path that has been stripped.
func Handler(opts Options) http.Handler {
	mux := http.NewServeMux()
	policy := contentSecurityPolicy(opts.EmbedOrigins)
	mux.Handle("GET /{$}", page{opts.PublicURL, policy, "./"})
	mux.Handle("GET /r/{code}", page{opts.PublicURL, policy, "../"})
	mux.Handle("GET /r/{code}/{$}", page{opts.PublicURL, policy, "../../"})
	mux.Handle("PUT /api/keys", keysCookie{opts.PublicURL}.handler())
	mux.HandleFunc("GET /assets/{version}/{name...}", func(w http.ResponseWriter, r *http.Request) {
		if r.PathValue("version") != embeddedApp().version {
			// Another node may have it during an upgrade, so the refusal must not be cached.
			w.Header().Set("Cache-Control", "no-store")
			http.Error(w, "This file belongs to another release. Reload the page.", http.StatusNotFound)
			return
		}
		embeddedApp().serve(w, r, r.PathValue("name"), static.CacheForever)
	})
	// Home screens and chat apps keep these addresses, so they carry no version.
	mux.HandleFunc("GET /images/{name}", func(w http.ResponseWriter, r *http.Request) {
		embeddedApp().serve(w, r, "images/"+r.PathValue("name"), static.Revalidate)
	})
	mux.HandleFunc("GET /manifest.webmanifest", func(w http.ResponseWriter, r *http.Request) {
		embeddedApp().serve(w, r, "manifest.webmanifest", static.Revalidate)
	})
	return mux
}
