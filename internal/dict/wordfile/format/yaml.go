package format

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"hangmand/internal/dict/wordfile/format/literal"
)

var (
	yamlLine = regexp.MustCompile(`^ *(?:- |[^:\t]+:(?: |$))`)
	yamlText = regexp.MustCompile(`: [|>][-+]?$`) // the lines below it are one text
	// Without nesting, YAML reads as well as any other text.
	yamlNesting = regexp.MustCompile(`(?m)^ +(?:- |[^:\t\n#]+:(?: |$))|^[^:\n]+: +\[.*,`)
)

// yaml reads nested YAML, and reports whether the text is that.
func (r *reader) yaml(text string) bool {
	if !looksLikeYAML(text[:min(len(text), topBytes)]) {
		return false
	}
	// The parser holds every node at once, and each takes one of these marks.
	marks := 0
	for _, mark := range []string{"\n", ",", ":", "- ", "? ", "[", "{"} {
		marks += strings.Count(text, mark)
	}
	if marks > r.maxPieces() {
		r.pastLimit("it has more than %d values", r.maxPieces())
		return true
	}
	var documents []literal.Value
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node // as nodes, aliases are not expanded
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil && strings.Contains(err.Error(), "max depth") { // the parser's own limit, far past ours
			r.pastLimit("its lists are nested more than %d deep", literal.MaxDepth)
			return true
		} else if err != nil {
			return false // a list that was typed, and only looks like YAML
		}
		documents = append(documents, r.yamlValue(document.Content[0], 1))
	}
	table := r.nestedTable(documents)
	if rows := slices.Collect(table.Rows); table.Names == nil && !slices.ContainsFunc(rows, func(row Row) bool { return len(row.Cells) > 1 }) {
		for i, row := range rows { // an item of a list may still be "fig - a fruit"
			rows[i].Text, rows[i].Cells = cmp.Or(row.Text, strings.Join(row.Cells, "")), nil
		}
		table = Table{Rows: slices.Values(rows)}
	}
	r.add(table)
	return true
}

func looksLikeYAML(top string) bool {
	fitting, lines, textIndent := 0, 0, len(top)
	for line := range strings.SplitSeq(top, "\n") {
		text, indent := strings.TrimSpace(line), len(line)-len(strings.TrimLeft(line, " "))
		if text == "" || text[0] == '#' || text == "---" || indent > textIndent {
			continue
		}
		if textIndent = len(top); yamlText.MatchString(text) {
			textIndent = indent
		}
		if lines++; yamlLine.MatchString(line) {
			fitting++
		} else if lines == 1 {
			return false
		}
	}
	return fitting*5 >= lines*4 && strings.Contains(top, ":") && yamlNesting.MatchString(top)
}

// yamlValue leaves an alias empty, since what it stands for is read where it is written.
func (r *reader) yamlValue(n *yaml.Node, depth int) literal.Value {
	v := literal.Value{Line: int32(n.Line)}
	switch {
	case depth > literal.MaxDepth:
		r.pastLimit("its lists are nested more than %d deep", literal.MaxDepth)
	case n.Kind == yaml.ScalarNode:
		if v.Text = n.Value; n.Tag == "!!str" || n.Tag == "!!bool" {
			v.Kind = literal.String
		}
	case n.Kind == yaml.MappingNode:
		v.Kind = literal.Object
		for i := 0; i+1 < len(n.Content); i += 2 {
			item := r.yamlValue(n.Content[i+1], depth+1)
			item.Key, item.Line = n.Content[i].Value, int32(n.Content[i].Line)
			v.Items = append(v.Items, item)
		}
	default:
		v.Kind = literal.List
		for _, item := range n.Content {
			v.Items = append(v.Items, r.yamlValue(item, depth+1))
		}
	}
	return v
}
