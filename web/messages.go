package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"strings"
)

const (
	// messagesFolder has one JSON file for each language of the interface, named by its code.
	messagesFolder   = "i18n/messages"
	fallbackLanguage = "en"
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
// picked another. Browsers list their languages best first.
func (a *app) likelyLanguage(r *http.Request) string {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Language"), ",") {
		tag, _, _ := strings.Cut(strings.ToLower(offer), ";")
		code, _, _ := strings.Cut(strings.TrimSpace(tag), "-")
		if code == "no" || code == "nn" {
			code = "nb" // Norwegian has three codes, and one catalogue
		}
		if _, offered := a.languages[code]; offered {
			return code
		}
	}
	return fallbackLanguage
}
