// Package web embeds the browser app, bundles it and serves it.
//
// The page is revalidated on every visit. It names its assets under a hash of
// the whole app, so they can be cached for good and two releases never mix.
package web

import (
	"net/http"
	"net/url"
	"strconv"

	"hangmand/internal/server/static"
)

// Options configure Handler.
type Options struct {
	// PublicURL is where players reach the app, for link previews. When it is
	// nil, the request's host stands in.
	PublicURL *url.URL
}

// Handler serves the page at / and /r/{code}, and everything that it loads.
// Its links are relative, so it works under any sub-path that has been stripped.
func Handler(opts Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", page{opts.PublicURL, "./"})
	mux.Handle("GET /r/{code}", page{opts.PublicURL, "../"})
	mux.Handle("GET /r/{code}/{$}", page{opts.PublicURL, "../../"})
	mux.HandleFunc("GET /assets/{version}/{name...}", func(w http.ResponseWriter, r *http.Request) {
		if r.PathValue("version") != embeddedApp().version {
			tryAnotherNode(w, r)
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

// maxHops stays below the 20 redirects that browsers follow.
const maxHops = 16

// tryAnotherNode answers a request for another release's asset. During a
// rolling upgrade a neighbour still has it, so the browser is sent back through
// the proxy. When no node has it any more, the 404 makes the page reload.
func tryAnotherNode(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	hop, _ := strconv.Atoi(r.URL.Query().Get("hop"))
	if hop < 0 || hop >= maxHops {
		http.Error(w, "This file belongs to another release. Reload the page.", http.StatusNotFound)
		return
	}
	// http.Redirect would make the address absolute, and lose a stripped sub-path.
	w.Header().Set("Location", "?hop="+strconv.Itoa(hop+1))
	w.WriteHeader(http.StatusTemporaryRedirect)
}
