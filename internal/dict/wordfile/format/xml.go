package format

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
)

// maxTokenBytes bounds one tag or one run of text, which the decoder holds whole.
const maxTokenBytes = 256 << 10

// A node is an opening tag, a closing tag or text. Names have no namespace prefix.
type node struct {
	opens, closes string
	text          string
	parent        string // the element that the node is in
	line          int
	attributes    []xml.Attr
}

func (n node) attribute(name string) string {
	for _, a := range n.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// count returns an attribute that is a positive number, or else 1.
func (n node) count(name string) int {
	count, _ := strconv.ParseInt(n.attribute(name), 10, 32) // a failure gives 0, or the largest number
	return max(int(count), 1)
}

// nodes walks XML, until the reader has an error.
func (r *reader) nodes(from io.Reader) iter.Seq[node] {
	return func(yield func(node) bool) {
		source := &io.LimitedReader{R: from}
		decoder := xml.NewDecoder(source)
		decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // it is UTF-8 by now
		path := []string{""}
		for r.err == nil {
			source.N = maxTokenBytes
			token, err := decoder.Token()
			if source.N == 0 {
				r.pastLimit("a tag or a text in it takes more than %d KiB", maxTokenBytes>>10)
			} else if !errors.Is(err, io.EOF) {
				r.fail(err)
			}
			if err != nil {
				return
			}
			n := node{parent: path[len(path)-1]}
			n.line, _ = decoder.InputPos()
			switch token := token.(type) {
			case xml.StartElement:
				n.opens, n.attributes = token.Name.Local, token.Attr
				path = append(path, n.opens)
			case xml.EndElement:
				path = path[:len(path)-1]
				n.closes, n.parent = token.Name.Local, path[len(path)-1]
			case xml.CharData:
				n.text = string(token)
			}
			if len(path)-1 > maxDepth {
				r.pastLimit("it is nested more than %d deep", maxDepth)
			} else if !yield(n) {
				return
			}
		}
	}
}

// without leaves out some elements, and all that is inside them.
func without(nodes iter.Seq[node], unwanted func(node) bool) iter.Seq[node] {
	return func(yield func(node) bool) {
		depth := 0
		for n := range nodes {
			switch {
			case n.opens != "" && (depth > 0 || unwanted(n)):
				depth++
			case n.closes != "" && depth > 0:
				depth--
			case depth == 0 && !yield(n):
				return
			}
		}
	}
}
