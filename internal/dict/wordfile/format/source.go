package format

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
)

var (
	// assignment matches the bracket that opens a list of strings, as in `const words: string[] = [` or `var words = []string{`.
	assignment = regexp.MustCompile(`(?m)^([\w$ \t:.<>\[\]&+]+(?:, [\w\[\]]+[>\]][\w \t]*)?=|export default)\s*(?:\[\]|[\w.<>&!]|new )* ?([\[{(])\s*(?:["'\x60\[{(#]|//|/\*|[\w .]+[:(])`)
	// variable finds the name in what stands before an equals sign.
	variable  = regexp.MustCompile(`(\w+)(?:\[\])?\s*(?::.*|\+)?=$|$`)
	typedPair = regexp.MustCompile(`^\pL[\pL ]*= *\pL+(?:[ ,]|$)`)
)

// source reads the lists of strings that a program assigns to variables, and reports whether the text is such a program.
func (r *reader) source(text string) bool {
	// The search is slow, so a long list that has no assignment near its top is spared it.
	if top := text[:min(len(text), 16*topBytes)]; !strings.ContainsAny(top, `"'`) || !strings.ContainsAny(top, "[{(") || !assignment.MatchString(top) {
		return false
	}
	program, line := value{kind: objectKind}, 1
	var around strings.Builder // the text with blank lines in place of its lists
	for match := assignment.FindStringSubmatchIndex(text); match != nil && r.err == nil; match = assignment.FindStringSubmatchIndex(text) {
		p := r.newParser(text[match[4]:], line+strings.Count(text[:match[4]], "\n"), "a program with a list in it")
		p.next()
		list := p.container(1)
		passed := text[:match[4]+p.Pos().Offset]
		if text, line = text[len(passed):], line+strings.Count(passed, "\n"); p.strings >= 2 {
			list.key = variable.FindStringSubmatch(passed[match[2]:match[3]])[1]
			program.items = append(program.items, list)
			passed = passed[:match[0]] + strings.Repeat("\n", strings.Count(passed[match[0]:], "\n"))
		}
		around.WriteString(passed)
	}
	around.WriteString(text)
	if refusal, _ := errors.AsType[*Error](r.err); (refusal == nil || refusal.Code == BadJSON) && (program.items == nil || isTyped(around.String())) {
		r.err = nil // it is a typed list, such as "cat = (it's a pet)"
		return false
	}
	r.add(r.nestedTable([]value{program}))
	r.add(asComments(around.String()))
	return true
}

// isTyped reports that most lines are a word, an equals sign and a clue.
func isTyped(text string) bool {
	lines, pairs := 0, 0
	for row := range linesOf(text).Rows {
		if lines++; typedPair.MatchString(row.Text) {
			pairs++
		}
	}
	return pairs >= 2 && pairs*2 > lines
}

func asComments(text string) Table {
	return Table{Rows: func(yield func(Row) bool) {
		for row := range linesOf(text).Rows {
			if row.Kind = Comment; strings.ContainsFunc(row.Text, unicode.IsLetter) && !yield(row) {
				return
			}
		}
	}}
}
