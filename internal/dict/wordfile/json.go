package wordfile

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"hangmand/internal/dict/wordfile/literal"
)

// A list may well open with "[ ] apple" or "[Fruit]", so a bracket alone is not enough.
var jsonStart = regexp.MustCompile(`^\s*(\[\s*(["'{\[]|\]\s*$)|\{\s*(["'}]|\w+: *["'\[{]))`)

func looksLikeJSON(text string) bool {
	return jsonStart.MatchString(text) || strings.HasPrefix(text, "[") && json.Valid([]byte(text))
}

func jsonTable(text string, limit int) (*table, error) {
	values, err := literal.Parse(text, limit)
	if errors.Is(err, literal.ErrLimit) {
		return nil, tooComplex(err)
	} else if err != nil {
		return nil, refusal(BadJSON, "The file looks like JSON, but %v.", err)
	}
	if len(values) == 1 {
		return nestedTable(values[0]), nil
	}
	return nestedTable(literal.Value{Kind: literal.List, Items: values}), nil
}

// sourceTable reads the lists in a program. It returns nil if the text has none.
func sourceTable(text string, limit int) (*table, error) {
	// The search is slow, so a long list that has no assignment near its top is spared it.
	top := text[:min(len(text), 16*sampleBytes)]
	if !strings.ContainsAny(top, `"'`) || !literal.HasAssignment(top) {
		return nil, nil
	}
	values, err := literal.Assigned(text, limit)
	switch {
	case errors.Is(err, literal.ErrLimit):
		return nil, tooComplex(err)
	case len(values) == 0:
		return nil, nil
	case err != nil:
		return nil, refusal(BadJSON, "The file looks like a program with a list in it, but %v.", err)
	}
	return nestedTable(literal.Value{Kind: literal.Object, Items: values}), nil
}
