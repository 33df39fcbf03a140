// Package xmlfile reads the formats that are made of XML: workbooks, documents and
// KDE's vocabulary files. It streams them, and stops at fixed limits, since a small
// archive can unpack to gigabytes.
package xmlfile

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
)

const (
	maxDepth      = 100       // elements inside one another
	maxTokenBytes = 256 << 10 // one tag or one run of text, which the decoder holds whole
)

// ErrLimit is wrapped by the error for a file that is past a limit. Any other
// error means that the file is damaged or of another format.
var ErrLimit = errors.New("it is past a limit")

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

// A scanner walks XML. It keeps its first error and yields nothing after it, so
// a reader checks for one only at the end.
type scanner struct {
	err error
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) nodes(r io.Reader) iter.Seq[node] {
	return func(yield func(node) bool) {
		source := &tokenSource{Reader: bufio.NewReader(r)}
		decoder := xml.NewDecoder(source)
		decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // already UTF-8
		path := []string{""}
		for s.err == nil {
			source.taken = 0
			token, err := decoder.Token()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					s.fail(err)
				}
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
				s.fail(fmt.Errorf("%w: its XML is nested more than %d deep", ErrLimit, maxDepth))
			} else if !yield(n) {
				return
			}
		}
	}
}

// without leaves out the elements with these names, and all that is inside them.
func without(nodes iter.Seq[node], names ...string) iter.Seq[node] {
	return func(yield func(node) bool) {
		depth := 0
		for n := range nodes {
			switch {
			case n.opens != "" && (depth > 0 || slices.Contains(names, n.opens)):
				depth++
			case n.closes != "" && depth > 0:
				depth--
			case depth == 0 && !yield(n):
				return
			}
		}
	}
}

// tokenSource refuses a token that is too long. The decoder takes its input by ReadByte alone.
type tokenSource struct {
	*bufio.Reader
	taken int
}

func (t *tokenSource) ReadByte() (byte, error) {
	if t.taken++; t.taken > maxTokenBytes {
		return 0, fmt.Errorf("%w: a tag or a text in it takes more than %d KiB", ErrLimit, maxTokenBytes>>10)
	}
	return t.Reader.ReadByte()
}
