package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"sync"
)

//go:embed app
var embedded embed.FS

// embeddedApp panics on failure, which takes a broken build.
var embeddedApp = sync.OnceValue(func() *app {
	files, err := fs.Sub(embedded, "app")
	if err != nil {
		panic(err)
	}
	loaded, err := loadApp(files)
	if err != nil {
		panic(err)
	}
	return loaded
})

// The system's MIME tables differ from machine to machine, so ours is fixed.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript", // a module is always UTF-8
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// app is one release of the browser app.
type app struct {
	version string
	assets  map[string]*resource
}

// loadApp reads every asset. The style sheets of a folder are joined, in the
// order of their names, into one sheet named after it: one request, not a dozen.
func loadApp(files fs.FS) (*app, error) {
	bodies := map[string][]byte{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := fs.ReadFile(files, name)
		switch path.Ext(name) {
		case ".css":
			name, body = path.Dir(name)+".css", trimSource(body)
		case ".js":
			body = trimSource(body)
		}
		bodies[name] = append(bodies[name], body...)
		return err
	})
	if err != nil {
		return nil, err
	}

	loaded := &app{assets: map[string]*resource{}}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(bodies)) {
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			return nil, fmt.Errorf("web: no content type for %s", name)
		}
		loaded.assets[name] = newResource(contentType, bodies[name])
		fmt.Fprintln(hash, name, loaded.assets[name].etag)
	}
	loaded.version = hex.EncodeToString(hash.Sum(nil)[:6])
	return loaded, nil
}

// padding is the indentation of a line, with any comment that begins it.
var padding = regexp.MustCompile(`(?m)^[ \t]*(//.*|(?s:/\*.*?\*/))?`)

// trimSource drops what only people and the type checker read. Lines keep their
// numbers, so a browser's stack trace still points into the source. It is no
// parser: the app has no string that spans lines.
func trimSource(source []byte) []byte {
	return padding.ReplaceAllFunc(source, func(dropped []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(dropped, []byte("\n")))
	})
}

func (a *app) serve(w http.ResponseWriter, r *http.Request, name, caching string) {
	asset, found := a.assets[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	asset.serve(w, r, caching)
}
