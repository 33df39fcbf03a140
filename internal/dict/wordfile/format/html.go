package format

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	htmlStart   = regexp.MustCompile(`(?is)^\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|(?:html|head|body|meta|table|ul|ol|dl|h1)[\s>])`)
	hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)

	// furniture is around a page's content, or never shown.
	furniture  = strings.Fields("title script style template noscript nav footer button select textarea svg")
	inlineTags = strings.Fields("a abbr b bdi big code del em font i img ins kbd label mark q s small span strong sub sup u wbr c v")
	emptyTags  = strings.Fields("area base br col embed hr img input link meta source track wbr")
	tagKinds   = map[string]Kind{"li": Item, "caption": Heading, "h1": Heading, "h2": Heading, "h3": Heading, "h4": Heading, "h5": Heading, "h6": Heading}
	// The next tag of the same name may be all that ends one of these.
	openEndedTags = strings.Fields("li p tr td th dt dd")
)

// readHTML goes by the tokens. The parser's tree can be thousands of times larger than a hostile page.
func (d *document) readHTML(text string, line int) {
	tokens := html.NewTokenizer(strings.NewReader(text))
	unseen, depth := "", 0 // the element that is being passed over
	for d.err == nil && tokens.Next() != html.ErrorToken {
		breaks := bytes.Count(tokens.Raw(), []byte("\n"))
		token := tokens.Token()
		opens := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
		if depth > 0 && token.Data == unseen && token.Type == html.StartTagToken {
			if depth++; slices.Contains(openEndedTags, unseen) {
				depth = 0
			}
		}
		switch {
		case depth > 0:
			if token.Type == html.EndTagToken && token.Data == unseen {
				depth--
			}
		case token.Type == html.StartTagToken && !slices.Contains(emptyTags, token.Data) && d.isUnseen(token):
			unseen, depth = token.Data, 1
		case token.Type == html.TextToken:
			text := strings.ReplaceAll(token.Data, "\n", " ")
			if d.open.Len() == 0 {
				text = strings.TrimLeft(text, " \t")
				d.line = line + strings.Count(token.Data[:len(token.Data)-len(text)], "\n")
			}
			d.write(text)
		case opens || token.Type == html.EndTagToken:
			d.readTag(token.Data, opens)
		}
		line += breaks
	}
}

func (d *document) isUnseen(tag html.Token) bool {
	hidden := slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" || a.Key == "style" && hiddenStyle.MatchString(a.Val)
	})
	d.HasHidden = d.HasHidden || hidden
	return hidden || slices.Contains(furniture, tag.Data)
}

func (d *document) readTag(name string, opens bool) {
	switch {
	case slices.Contains(inlineTags, name) || opens && !d.spend(1, 0):
	case opens && name == "table":
		d.spillRow()
	case name == "tr" || name == "table" || name == "dl":
		d.endRow()
	case opens && name == "dt":
		d.endRow()
		d.startCell()
	case opens && (name == "td" || name == "th" || name == "dd"):
		d.isHeader = name == "th" && (d.isHeader || len(d.row) == 0)
		d.startCell()
	default:
		d.endParagraph()
		if kind, known := tagKinds[name]; opens && known {
			d.kind = kind
		}
	}
}

// WithoutTags returns the text of a piece of HTML, on one line.
func WithoutTags(markup string) string {
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(markup)); tokens.Next() != html.ErrorToken; {
		if token := tokens.Token(); token.Type == html.TextToken {
			text.WriteString(token.Data)
		} else if !slices.Contains(inlineTags, token.Data) {
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
