package dict

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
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
	decoder := json.NewDecoder(strings.NewReader(text))
	if !enterWords(decoder) {
		return nil, refusal(BadJSON, `JSON must be an array of words, or of {"word", "clue"} objects.`)
	}

	var items []item
	line, counted := 1, 0
	for decoder.More() {
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, refusal(BadJSON, "The JSON cannot be read: %v.", err)
		}
		start := int(decoder.InputOffset()) - len(value)
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		items = append(items, jsonItem(line, value))
	}
	return slices.Values(items), nil
}

// enterWords moves a decoder into the array of words, and reports whether there is one.
func enterWords(decoder *json.Decoder) bool {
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
	return opening == json.Delim('[')
}

// jsonItem returns an item with no word for a value of any other shape.
func jsonItem(line int, value []byte) item {
	var entry struct{ Word, Clue, Hint string }
	target := any(&entry)
	if value[0] == '"' {
		target = &entry.Word
	}
	if json.Unmarshal(value, target) != nil {
		return item{line: line}
	}
	return item{line: line, word: entry.Word, clue: cmp.Or(entry.Clue, entry.Hint)}
}
