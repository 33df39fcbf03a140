package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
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
	module []byte // the whole catalogue, as a script
	// These two are part of the page, since they show when the app does not run.
	Loading, TooOld string
}

// readLanguages reads every catalogue, and fills its gaps with English.
// A visitor then downloads one catalogue, however incomplete its translation is.
func readLanguages(sources fs.FS) (map[string]interfaceLanguage, error) {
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

	languages := map[string]interfaceLanguage{}
	for code, own := range catalogues {
		filled := catalogue{}
		maps.Copy(filled, catalogues[fallbackLanguage])
		maps.Copy(filled, own)
		encoded, _ := json.Marshal(filled) // each value has just been parsed
		languages[code] = interfaceLanguage{
			module:  append([]byte("export default"), encoded...),
			Loading: filled.text("app.loading"),
			TooOld:  filled.text("app.tooOld"),
		}
	}
	return languages, nil
}

// text returns a message that has no plural forms, or "".
func (c catalogue) text(key string) string {
	var text string
	_ = json.Unmarshal(c[key], &text)
	return text
}

// catalogueModule names the asset that holds a language's messages.
func catalogueModule(code string) string { return "messages/" + code + ".js" }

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
