package format

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	yamlStart = regexp.MustCompile(`^(?:(?:#.*|---| *)\n)* *[^:\t\n#]+:(?: |\n)`)
	// Without nesting, YAML reads as well as any other text.
	yamlNesting = regexp.MustCompile(`(?m)^ +(?:- |[^:\t\n#]+:(?: |$))|^[^:\n]+: +\[.*,`)
)

// yaml reads nested YAML, and reports whether the text is that.
func (r *reader) yaml(text string) bool {
	if top := text[:min(len(text), topBytes)]; !yamlStart.MatchString(top) || !yamlNesting.MatchString(top) {
		return false
	}
	marks := 0 // the parser holds every node at once, and each takes one of these
	for _, mark := range []string{"\n", ",", ":", "- ", "? ", "[", "{"} {
		marks += strings.Count(text, mark)
	}
	var documents []value
	for decoder := yaml.NewDecoder(strings.NewReader(text)); r.allow(marks); {
		var document yaml.Node // as nodes, aliases are not expanded
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil && strings.Contains(err.Error(), "max depth") { // the parser's own limit, far past ours
			return !r.allowDepth(maxNesting + 1)
		} else if err != nil {
			return false // a list that was typed, and only looks like YAML
		}
		documents = append(documents, r.yamlValue(document.Content[0], 1))
	}
	table := r.nestedTable(documents)
	for row := range table.Rows {
		if table.Names == nil && len(row.Cells) == 1 && strings.Contains(row.Cells[0], " - ") {
			return false // "fig - a fruit" is a line of a typed list
		}
	}
	r.add(table)
	return true
}

// yamlValue leaves an alias empty, since what it stands for is read where it is written.
func (r *reader) yamlValue(n *yaml.Node, depth int) value {
	v := value{kind: listKind, line: n.Line}
	switch {
	case !r.allowDepth(depth):
	case n.Kind == yaml.ScalarNode && (n.Tag == "!!str" || n.Tag == "!!bool"):
		v.kind, v.text = stringKind, n.Value
	case n.Kind == yaml.ScalarNode:
		v.kind, v.text = otherKind, n.Value
	case n.Kind == yaml.MappingNode:
		v.kind = objectKind
		for pair := range slices.Chunk(n.Content, 2) {
			item := r.yamlValue(pair[1], depth+1)
			item.key, item.line = pair[0].Value, pair[0].Line
			v.items = append(v.items, item)
		}
	default:
		for _, item := range n.Content {
			v.items = append(v.items, r.yamlValue(item, depth+1))
		}
	}
	return v
}
