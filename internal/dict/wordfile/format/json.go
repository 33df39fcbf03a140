package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"hangmand/internal/dict/wordfile/format/literal"
)

var (
	// A list may well open with "[ ] apple" or "[Fruit]", so a bracket alone is not enough.
	jsonStart = regexp.MustCompile(`^(?:\s*//.*\n)*\s*(\[\s*(["'{\[]|//|\]\s*$)|\{\s*(["'}]|//|\w+: *["'\[{]))`)
	// A chat program puts a fence around its answer.
	fenced = regexp.MustCompile("^\\s*```.*")
)

// json reads JSON, however careless, and reports whether the text is that.
func (r *reader) json(text string) bool {
	if fence := fenced.FindString(text[:min(len(text), topBytes)]); fence != "" {
		text = strings.TrimRight(text[len(fence):], "`\n ")
	}
	if !jsonStart.MatchString(text) && (!strings.HasPrefix(text, "[") || !json.Valid([]byte(text))) {
		return false
	}
	values, err := literal.Parse(text, r.maxPieces())
	r.addValues(values, "JSON", err)
	return true
}

// source reads the lists in a program, and reports whether the text has any.
func (r *reader) source(text string) bool {
	// The search is slow, so a long list that has no assignment near its top is spared it.
	if top := text[:min(len(text), 16*topBytes)]; !strings.ContainsAny(top, `"'`) || !strings.ContainsAny(top, "[{(") || !literal.HasAssignment(top) {
		return false
	}
	values, err := literal.Assigned(text, r.maxPieces())
	if _, past := errors.AsType[literal.LimitError](err); len(values) == 0 && !past {
		return false
	}
	r.addValues([]literal.Value{{Kind: literal.Object, Items: values}}, "a program with a list in it", err)
	return true
}

func (r *reader) addValues(values []literal.Value, looksLike string, err error) {
	if _, past := errors.AsType[literal.LimitError](err); past {
		r.pastLimit("%v", err)
	} else if err != nil {
		r.fail(&Error{BadJSON, fmt.Sprintf("The file looks like %s, but %v.", looksLike, err)})
	} else {
		r.add(r.nestedTable(values))
	}
}
