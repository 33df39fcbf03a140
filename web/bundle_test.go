package web

import (
	"strings"
	"testing"
	"testing/fstest"
)

func load(sources map[string]string) (*app, error) {
	files := fstest.MapFS{}
	for name, source := range sources {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	return loadApp(files)
}

func mustLoad(t *testing.T, sources map[string]string) *app {
	t.Helper()
	loaded, err := load(sources)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// codeFor joins the files that it takes to run a module.
func codeFor(loaded *app, module string) string {
	var code strings.Builder
	for _, name := range loaded.needs[module] {
		code.Write(loaded.assets[name].Plain)
	}
	return code.String()
}

func TestTheVersionFollowsEveryAssetAndNothingElse(t *testing.T) {
	versions := map[string]bool{}
	for _, sources := range []map[string]string{
		{"main.js": "a()", "styles/x.css": "b{top:0}"},
		{"main.js": "A()", "styles/x.css": "b{top:0}"},
		{"main.js": "a()", "styles/x.css": "i{top:0}"},
		{"main.js": "a()", "styles/x.css": "b{top:0}", "icon.svg": "<svg/>"},
	} {
		versions[mustLoad(t, sources).version] = true
		// Nodes of one release must agree, wherever they run.
		t.Setenv("TMPDIR", t.TempDir())
		versions[mustLoad(t, sources).version] = true
	}
	if len(versions) != 4 {
		t.Errorf("four releases have %d versions", len(versions))
	}
}

func TestAFoldersSheetsAreJoinedInOrder(t *testing.T) {
	loaded := mustLoad(t, map[string]string{
		"main.js":           "",
		"styles/b.css":      "/* why */\nb { i { top: 0 } }\n",
		"styles/a.css":      "a {\n  top: 0;\n}\n",
		"styles/lazy/c.css": "p { top: 0 }",
	})
	for name, want := range map[string]string{"styles.css": "a{top:0}\nb i{top:0}\n", "styles/lazy.css": "p{top:0}\n"} {
		if got := string(loaded.assets[name].Plain); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestCommentsGoAndStringsThatLookLikeThemStay(t *testing.T) {
	const text = "one\n  // two\n  /* three */"
	code := codeFor(mustLoad(t, map[string]string{"main.js": "// why\nshow(`" + text + "`);"}), mainModule)
	if !strings.Contains(code, text) || strings.Contains(code, "why") {
		t.Errorf("main.js is %q", code)
	}
}

func TestTheFirstLoadStaysOneChunkAndHoldsNoLazyCode(t *testing.T) {
	loaded := mustLoad(t, map[string]string{
		"main.js":      `import "./a.js"; import "./b.js"; use(() => import("./lazy/x.js"), () => import("./lazy/y.js"));`,
		"a.js":         `run("first a");`,
		"b.js":         `run("first b");`,
		"lazy/x.js":    `import "../a.js"; import "./both.js"; export const x = "lazy x";`,
		"lazy/y.js":    `import "../b.js"; import "./both.js"; export const y = "lazy y";`,
		"lazy/both.js": `run("lazy both");`,
	})
	if files := loaded.needs[mainModule]; len(files) != 2 {
		t.Errorf("the first load is %q, want main.js and one chunk", files)
	}
	if code := codeFor(loaded, mainModule); strings.Contains(code, "lazy ") || strings.Count(code, "first ") != 2 {
		t.Errorf("the first load is %q", code)
	}
	if code := codeFor(loaded, "lazy/x.js"); !strings.Contains(code, "lazy both") || strings.Contains(code, "lazy y") {
		t.Errorf("lazy/x.js takes %q", code)
	}
}

func TestABrokenSourceIsNamed(t *testing.T) {
	for culprit, sources := range map[string]map[string]string{
		"gone.js":      {"main.js": `import "./gone.js";`},
		"eo.json":      {"main.js": "", "i18n/messages/eo.json": `{"a": "b",}`},
		"main.js:1":    {"main.js": "let = = 1"},
		"styles/x.css": {"main.js": "", "styles/x.css": "a { top: 0"},
	} {
		if _, err := load(sources); err == nil || !strings.Contains(err.Error(), culprit) {
			t.Errorf("got %v, want an error that names %s", err, culprit)
		}
	}
}
