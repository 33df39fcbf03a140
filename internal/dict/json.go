package dict

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"regexp"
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
