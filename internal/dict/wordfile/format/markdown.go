package format

import (
	"regexp"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// What plain text and CSV do not have.
var (
	tableRule       = regexp.MustCompile(`(?m)^[ :-]*\|[ :|-]*-[ :|-]*$`)
	definition      = regexp.MustCompile(`(?m)^[^:\n].*\n: `)
	markdownHeading = regexp.MustCompile(`(?m)^(?:#{1,6} |={3,}$)`)
	markdownList    = regexp.MustCompile(`(?m)^ *(?:[-*+]|\d+\.) `)
)

// markdownParser finds only the blocks. What is inside a line is cleaned later, as in any other format.
var markdownParser = parser.NewParser(
	parser.WithBlockParsers(append(parser.DefaultBlockParsers(),
		util.Prioritized(extension.NewDefinitionListParser(), 101), util.Prioritized(extension.NewDefinitionDescriptionParser(), 102))...),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
)

// markdown reads a page of Markdown, and reports whether the text is one.
func (r *reader) markdown(page string) bool {
	top := page[:min(len(page), 4*topBytes)]
	if !tableRule.MatchString(top) && !definition.MatchString(top) && (!markdownHeading.MatchString(top) || !markdownList.MatchString(top)) {
		return false
	}
	if starts := r.vetMarkdown(page); r.err == nil {
		m := markdownPage{document: &document{reader: r}, source: []byte(page), starts: starts}
		_ = ast.Walk(markdownParser.Parse(text.NewReader(m.source)), m.visit) // visit returns no error
		m.finish()
	}
	return true
}

// vetMarkdown bounds what goldmark would build, which pads every row of a table to the
// width of its header. It returns where each line starts.
func (r *reader) vetMarkdown(page string) (starts []int) {
	offset, blocks, columns := 0, 0, 0
	for line := range strings.Lines(page) {
		starts, offset = append(starts, offset), offset+len(line)
		content := strings.TrimLeft(line, " \t>-+*:.)0123456789")
		marks := line[:len(line)-len(content)]
		depth := strings.Count(marks, ">") + len(strings.Fields(marks))
		if depth > maxDepth || len(line)-len(strings.TrimLeft(line, " \t")) > 4*maxDepth {
			r.pastLimit("it is nested more than %d deep", maxDepth)
		}
		if columns = max(columns, strings.Count(line, "|")); strings.TrimSpace(line) == "" {
			columns = 0
		}
		if blocks += 1 + depth + columns; !r.allow(blocks) {
			break
		}
	}
	return starts
}

type markdownPage struct {
	*document
	source []byte
	starts []int
}

func (m markdownPage) visit(n ast.Node, entering bool) (ast.WalkStatus, error) {
	switch kind := n.Kind(); {
	case kind == tables.KindTableRow || kind == tables.KindTableHeader || kind == tables.KindDefinitionList:
		m.endRow()
		m.isHeader = entering && kind == tables.KindTableHeader
	case !entering:
	case kind == ast.KindHTMLBlock && n.Lines().Len() > 0:
		m.readHTML(string(n.Lines().Value(m.source)), m.lineAt(n.Lines().At(0).Start))
	case kind == tables.KindDefinitionTerm:
		m.endRow()
		fallthrough
	case kind == tables.KindTableCell || kind == tables.KindDefinitionDescription:
		m.startCell()
		fallthrough
	default:
		m.readLines(n)
	}
	return ast.WalkContinue, nil
}

func (m markdownPage) readLines(n ast.Node) {
	if n.Type() != ast.TypeBlock {
		return
	}
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		switch m.line, m.kind = m.lineAt(line.Start), Plain; {
		case n.Kind() == ast.KindHeading:
			m.kind = Heading
		case i == 0 && n.PreviousSibling() == nil && n.Parent().Kind() == ast.KindListItem:
			m.kind = Item
		case n.Parent().Kind() == ast.KindBlockquote:
			m.kind = Comment
		}
		m.write(string(line.Value(m.source)))
		m.endParagraph()
	}
}

func (m markdownPage) lineAt(offset int) int { return sort.SearchInts(m.starts, offset+1) }
