package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are the ones that the app supports. too-old.js turns older ones away.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineSafari, Version: "15.4"},
	{Name: esbuild.EngineIOS, Version: "15.4"},
	{Name: esbuild.EngineChrome, Version: "100"},
	{Name: esbuild.EngineFirefox, Version: "115"},
}

const (
	mainModule = "main.js"
	homeModule = "screens/home.js"
	// esbuild's namespaces: the app's own files, and the stubs that stand in front of lazy ones.
	sourceSpace = "app"
	lazySpace   = "lazy"
)

// scripts is the app's JavaScript as browsers get it.
type scripts struct {
	files map[string][]byte
	// needs lists, for main.js and each module that is loaded on demand, every
	// file that it takes to run. A page that names them all saves the browser
	// a round trip for each level of imports.
	needs map[string][]string
}

// textOf joins all the code that some modules take to run.
func (s *scripts) textOf(modules ...string) string {
	var text strings.Builder
	for _, module := range modules {
		for _, name := range s.needs[module] {
			text.Write(s.files[name])
		}
	}
	return text.String()
}

// bundleScripts joins main.js and all that it imports into one chunk. Whatever
// is reached only through import() gets chunks of its own.
func bundleScripts(sources fs.FS) (*scripts, error) {
	// Nothing is read or written here, but esbuild wants an absolute path.
	root := os.TempDir()
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints:       []string{mainModule},
		Plugins:           []esbuild.Plugin{readFrom(sources)},
		AbsWorkingDir:     root,
		Outdir:            ".",
		ChunkNames:        "chunks/[name]-[hash]",
		Bundle:            true,
		Splitting:         true,
		Format:            esbuild.FormatESModule,
		Engines:           oldestBrowsers,
		Charset:           esbuild.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Sourcemap:         esbuild.SourceMapLinked,
		Metafile:          true,
	})
	if err := problems(result.Errors, result.Warnings); err != nil {
		return nil, err
	}
	bundled := &scripts{files: map[string][]byte{}}
	for _, file := range result.OutputFiles {
		name := filepath.Base(file.Path)
		if filepath.Base(filepath.Dir(file.Path)) == "chunks" {
			name = "chunks/" + name
		}
		bundled.files[name] = file.Contents
	}
	var err error
	bundled.needs, err = readNeeds(result.Metafile)
	return bundled, err
}

// readFrom makes esbuild read the embedded files instead of the disk.
//
// Left alone, esbuild makes a chunk for each set of lazy modules that share
// some code, which would cut the first load into dozens of requests. So each
// lazy module is reached through a stub that also imports main.js: all of them
// then share all of the first load, and it stays one chunk.
func readFrom(sources fs.FS) esbuild.Plugin {
	resolve := func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		name := args.Path
		if strings.HasPrefix(name, ".") {
			name = path.Join(path.Dir(args.Importer), name)
		}
		if args.Kind == esbuild.ResolveJSDynamicImport {
			return esbuild.OnResolveResult{Path: name, Namespace: lazySpace}, nil
		}
		return esbuild.OnResolveResult{Path: name, Namespace: sourceSpace}, nil
	}
	load := func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		if args.Namespace == lazySpace {
			return esbuild.OnLoadResult{Contents: new(fmt.Sprintf("import %q; export * from %q;", mainModule, args.Path))}, nil
		}
		source, err := fs.ReadFile(sources, args.Path)
		return esbuild.OnLoadResult{Contents: new(string(source)), Loader: esbuild.LoaderDefault}, err
	}
	return esbuild.Plugin{Name: "embedded", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, resolve)
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, load)
	}}
}

// readNeeds works out scripts.needs from esbuild's account of a build.
func readNeeds(metafile string) (map[string][]string, error) {
	var build struct {
		Outputs map[string]struct {
			EntryPoint string
			Imports    []struct{ Path, Kind string }
		}
	}
	if err := json.Unmarshal([]byte(metafile), &build); err != nil {
		return nil, fmt.Errorf("web: reading esbuild's metafile: %w", err)
	}
	needs := map[string][]string{}
	for name, output := range build.Outputs {
		_, module, isEntry := strings.Cut(output.EntryPoint, ":")
		if !isEntry {
			continue
		}
		files := []string{name}
		for next := 0; next < len(files); next++ {
			for _, imported := range build.Outputs[files[next]].Imports {
				if imported.Kind == "import-statement" && !slices.Contains(files, imported.Path) {
					files = append(files, imported.Path)
				}
			}
		}
		needs[module] = files
	}
	return needs, nil
}

// minifySheet also rewrites what the oldest browsers lack, where esbuild can.
func minifySheet(name string, source []byte) ([]byte, error) {
	return minify(source, esbuild.TransformOptions{Sourcefile: name, Loader: esbuild.LoaderCSS, Engines: oldestBrowsers})
}

// minifyForAnyBrowser is for a script that must run where the app cannot.
func minifyForAnyBrowser(name string, source []byte) ([]byte, error) {
	return minify(source, esbuild.TransformOptions{Sourcefile: name, Target: esbuild.ES2015})
}

func minify(source []byte, options esbuild.TransformOptions) ([]byte, error) {
	options.MinifyWhitespace, options.MinifySyntax = true, true
	result := esbuild.Transform(string(source), options)
	return result.Code, problems(result.Errors, result.Warnings)
}

// problems treats a warning as an error, since nobody would read it.
func problems(failures, warnings []esbuild.Message) error {
	messages := slices.Concat(failures, warnings)
	if len(messages) == 0 {
		return nil
	}
	return errors.New(strings.Join(esbuild.FormatMessages(messages, esbuild.FormatMessagesOptions{}), ""))
}
