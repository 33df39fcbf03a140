package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"sync"

	"hangmand/internal/server/static"
)

//go:embed app
var embedded embed.FS

// embeddedApp bundles the app when it is first asked for, so a node starts no slower for it.
// It panics on failure, which takes a broken build.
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
	".map":         "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// guardScript runs before the app, and outside its bundle.
const guardScript = "too-old.js"

// app is one release of the browser app.
type app struct {
	version   string
	assets    map[string]*static.Resource
	needs     map[string][]string // see scripts.needs
	languages map[string]interfaceLanguage
}

func loadApp(sources fs.FS) (*app, error) {
	bodies, err := readAssets(sources)
	if err != nil {
		return nil, err
	}
	bundled, err := bundleScripts(sources)
	if err != nil {
		return nil, err
	}
	maps.Copy(bodies, bundled.files)
	languages, err := readLanguages(sources, bundled.textOf(mainModule, homeModule))
	if err != nil {
		return nil, err
	}
	for code, language := range languages {
		bodies[catalogueModule(code)], bodies[laterCatalogueModule(code)] = language.first, language.later
	}

	loaded := &app{assets: map[string]*static.Resource{}, needs: bundled.needs, languages: languages}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(bodies)) {
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			return nil, fmt.Errorf("web: no content type for %s", name)
		}
		loaded.assets[name] = static.New(contentType, bodies[name])
		fmt.Fprintln(hash, name, loaded.assets[name].ETag)
	}
	loaded.version = hex.EncodeToString(hash.Sum(nil)[:6])
	return loaded, nil
}

// readAssets reads all but the modules and JSON, which are bundled. The style sheets of a folder are joined,
// in the order of their names, into one sheet named after it: one request, not a dozen.
func readAssets(sources fs.FS) (map[string][]byte, error) {
	bodies := map[string][]byte{}
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		body, err := fs.ReadFile(sources, name)
		switch {
		case err != nil:
		case name == guardScript:
			bodies[name], err = minifyForAnyBrowser(name, body)
		case path.Ext(name) == ".css":
			sheet := path.Dir(name) + ".css"
			body, err = minifySheet(name, body)
			bodies[sheet] = append(bodies[sheet], body...)
		case path.Ext(name) != ".js" && path.Ext(name) != ".json":
			bodies[name] = body
		}
		return err
	})
	return bodies, err
}

func (a *app) serve(w http.ResponseWriter, r *http.Request, name, caching string) {
	asset, found := a.assets[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	asset.Serve(w, r, caching)
}
