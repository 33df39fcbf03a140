package wordfile

import (
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A list may well open with "[ ] apple" or "[Fruit]", so a bracket alone is not enough.
var jsonStart = regexp.MustCompile(`^\s*(\[\s*(["'{\[]|\]\s*$)|\{\s*["}])`)

func looksLikeJSON(text string) bool {
	return jsonStart.MatchString(text) || strings.HasPrefix(text, "[") && json.Valid([]byte(text))
}

// jsonItems reads an array of strings or of {word, clue}. The array may be the
// "words" of an object, as it is in a room's settings.
func jsonItems(text string) (iter.Seq[item], error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		line := 1 + strings.Count(text[:max(syntax.Offset-1, 0)], "\n")
		return nil, refusal(BadJSON, "The file looks like JSON, but is broken on line %d: %v.", line, syntax)
	}
	if _, found := enterWords(text); !found {
		return nil, refusal(BadJSON, `JSON must be an array of words, or of {"word", "clue"} objects.`)
	}
	return func(yield func(item) bool) {
		decoder, _ := enterWords(text)
		line, counted := 1, 0
		var value json.RawMessage
		for decoder.More() && decoder.Decode(&value) == nil { // the syntax is known to be sound
			start := int(decoder.InputOffset()) - len(value)
			line, counted = line+strings.Count(text[counted:start], "\n"), start
			if !yield(jsonItem(line, value)) {
				return
			}
		}
	}, nil
}

// enterWords returns a decoder that stands inside the array of words, if there is one.
func enterWords(text string) (*json.Decoder, bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	opening, _ := decoder.Token() // a failure leaves nil, which opens nothing
	for inObject := opening == json.Delim('{'); inObject && decoder.More(); {
		if key, _ := decoder.Token(); key == "words" {
			opening, _ = decoder.Token()
			break
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return decoder, opening == json.Delim('[')
}

// jsonItem reads a string, a pair, or an object with names such as a header has.
// For a value of any other shape it returns an item with no word.
func jsonItem(line int, raw []byte) item {
	var value, word, clue any
	_ = json.Unmarshal(raw, &value) // a failure leaves no word
	switch value := value.(type) {
	case []any:
		if len(value) == 2 {
			word, clue = value[0], value[1]
		}
	case map[string]any:
		word, clue = textNamed(value, wordRole, answerRole), textNamed(value, clueRole)
	default:
		word = value
	}
	it := item{line: line}
	it.word, _ = word.(string)
	it.clue, _ = clue.(string)
	return it
}

// textNamed returns the first text whose name has one of the roles, the earlier ones preferred.
func textNamed(object map[string]any, wanted ...role) string {
	names := slices.Sorted(maps.Keys(object))
	for _, kind := range wanted {
		for _, name := range names {
			if text, _ := object[name].(string); text != "" && roleOf(name) == kind {
				return text
			}
		}
	}
	return ""
}
