package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

const (
	// messagesFolder has one JSON file for each language of the interface, named by its code.
	messagesFolder   = "i18n/messages"
	fallbackLanguage = "en"
	// maxAcceptLanguage bounds the work of parsing that header. A browser's is far shorter.
	maxAcceptLanguage = 1 << 10
)

// catalogue holds one language's messages by key. Each is a string, or an object of plural forms.
type catalogue map[string]json.RawMessage

// interfaceLanguage is what the server needs of one catalogue.
type interfaceLanguage struct {
	// The catalogue as two scripts: what the first load can say, and the rest.
	first, later []byte
	// These two are part of the page, since they show when the app does not run.
	Loading, TooOld string
}

// readLanguages reads every catalogue, and fills its gaps with English.
// A visitor then downloads one catalogue, however incomplete its translation is.
func readLanguages(sources fs.FS, firstLoad string) (map[string]interfaceLanguage, error) {
	names, _ := fs.Glob(sources, messagesFolder+"/*.json") // the pattern is valid
	catalogues := map[string]catalogue{}
	for _, name := range names {
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		var messages catalogue
		if err := json.Unmarshal(source, &messages); err != nil {
			return nil, fmt.Errorf("web: reading %s: %w", name, err)
		}
		catalogues[strings.TrimSuffix(path.Base(name), ".json")] = messages
	}

	laterKeys := keysUnusedIn(firstLoad, catalogues[fallbackLanguage])
	languages := map[string]interfaceLanguage{}
	for code, own := range catalogues {
		filled := catalogue{}
		maps.Copy(filled, catalogues[fallbackLanguage])
		maps.Copy(filled, own)
		first, later := maps.Clone(filled), catalogue{}
		for _, key := range laterKeys {
			later[key] = filled[key]
			delete(first, key)
		}
		languages[code] = interfaceLanguage{
			first:   first.script(),
			later:   later.script(),
			Loading: filled.text("app.loading"),
			TooOld:  filled.text("app.tooOld"),
		}
	}
	return languages, nil
}

// builtKey matches the start of a key that a script puts together, as in `mode.${name}.how`.
var builtKey = regexp.MustCompile("`(\\w+\\.[\\w.]*)\\$\\{")

// keysUnusedIn finds the messages that a script cannot ask for.
func keysUnusedIn(script string, messages catalogue) (unused []string) {
	built := builtKey.FindAllStringSubmatch(script, -1)
	quoted := map[string]bool{}
	for text := range strings.SplitSeq(script, `"`) {
		quoted[text] = true
	}
	for key := range messages {
		mayBuild := func(match []string) bool { return strings.HasPrefix(key, match[1]) }
		if !quoted[key] && !slices.ContainsFunc(built, mayBuild) {
			unused = append(unused, key)
		}
	}
	return unused
}

func (c catalogue) script() []byte {
	encoded, _ := json.Marshal(c) // each value has been parsed
	return append([]byte("export default"), encoded...)
}

// text returns a message that has no plural forms, or "".
func (c catalogue) text(key string) string {
	var text string
	_ = json.Unmarshal(c[key], &text)
	return text
}

// catalogueModule names the asset that holds a language's first messages.
func catalogueModule(code string) string { return "messages/" + code + ".js" }

func laterCatalogueModule(code string) string { return "messages/" + code + ".later.js" }

// likelyLanguage is the language that the page will choose, unless its visitor has
// picked another.
func (a *app) likelyLanguage(r *http.Request) string {
	header := r.Header.Get("Accept-Language")
	if len(header) > maxAcceptLanguage {
		return fallbackLanguage
	}
	wanted, _, _ := language.ParseAcceptLanguage(header) // best first; none if the header is malformed
	for _, tag := range wanted {
		base, _ := tag.Base()
		code := base.String()
		if code == "no" || code == "nn" {
			code = "nb" // Norwegian has three codes, and one catalogue
		}
		if _, offered := a.languages[code]; offered {
			return code
		}
	}
	return fallbackLanguage
}
