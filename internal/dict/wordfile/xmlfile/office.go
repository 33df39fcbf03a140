package xmlfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"iter"
	"path"
	"strings"
)

// Sheet is a sheet of a workbook, or the whole of a document, as it would be pasted:
// a line for each row or paragraph, with tabs between cells. A document's headings
// start with "## ", as in Markdown.
type Sheet struct {
	Name string
	Text string
}

const (
	maxSheets = 200
	// xmlPerText is how many times smaller the limit on text is than the one on XML.
	xmlPerText = 8
	// xmlPerPiece does the same for the paragraphs or shared texts that are kept until the end.
	xmlPerPiece = 64
	// spareText lets a small file hold more text than XML, as a workbook that repeats a long cell does.
	spareText = 64 << 10
)

var errNotOffice = errors.New("it is neither a workbook nor a document")

// office is an archive that is being read. Whatever is unpacked or written is
// taken from its allowances, so its cost is in line with UnpackedSize.
type office struct {
	scanner
	parts             map[string]*zip.File
	xmlLeft, textLeft int
	maxPieces         int
}

// ReadOffice reads an .xlsx, .ods, .docx or .odt file that unpacks to at most limit bytes of XML.
func ReadOffice(data []byte, limit int) ([]Sheet, error) {
	parts, size := xmlParts(data)
	if size > limit {
		return nil, fmt.Errorf("%w: it unpacks to more than %d MiB", ErrLimit, limit>>20)
	}
	o := &office{parts: parts, xmlLeft: size, textLeft: min(size+spareText, limit/xmlPerText), maxPieces: limit / xmlPerPiece}
	var sheets []Sheet
	switch {
	case parts[excelBook] != nil:
		sheets = o.excel()
	case parts[wordBody] != nil:
		sheets = o.word()
	case parts[openDocumentBody] != nil:
		sheets = o.openDocument()
	default:
		return nil, errNotOffice
	}
	return sheets, o.err
}

// UnpackedSize returns how much XML an archive holds, without unpacking it. It is 0 for any other file.
func UnpackedSize(data []byte) int {
	_, size := xmlParts(data)
	return size
}

// xmlParts trusts the sizes in the archive's directory, as archive/zip fails on a part that is longer.
func xmlParts(data []byte) (parts map[string]*zip.File, size int) {
	const huge = 1 << 30 // past any limit, and safe to add to
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, 0
	}
	parts = map[string]*zip.File{}
	for _, file := range archive.File {
		if ext := path.Ext(file.Name); ext == ".xml" || ext == ".rels" {
			parts[file.Name] = file
			size = int(min(uint64(size)+min(file.UncompressedSize64, huge), huge))
		}
	}
	return parts, size
}

// part yields the nodes of a file in the archive, or none if it is not there.
func (o *office) part(name string) iter.Seq[node] {
	return func(yield func(node) bool) {
		file := o.parts[name]
		if file == nil || o.err != nil {
			return
		}
		if o.xmlLeft -= int(file.UncompressedSize64); o.xmlLeft < 0 {
			o.fail(fmt.Errorf("%w: it uses one of its parts many times", ErrLimit))
			return
		}
		content, err := file.Open()
		if err != nil {
			o.fail(err)
			return
		}
		defer content.Close()
		o.nodes(content)(yield)
	}
}

// keep appends a paragraph or a shared text, if there are not too many.
func keep[T any](o *office, pieces []T, piece T) []T {
	if len(pieces) == o.maxPieces {
		o.fail(fmt.Errorf("%w: it has more than %d texts", ErrLimit, o.maxPieces))
	}
	return append(pieces, piece)
}

// write appends a text some number of times, if the allowance covers it.
func (o *office) write(to *strings.Builder, text string, times int) {
	if text == "" || times <= 0 {
		return
	}
	if times > o.textLeft/len(text) {
		o.fail(fmt.Errorf("%w: it has too many cells, or too much text in them", ErrLimit))
		return
	}
	o.textLeft -= times * len(text)
	for range times {
		to.WriteString(text)
	}
}

// addSheet leaves out a sheet that is empty.
func (o *office) addSheet(sheets []Sheet, name, text string) []Sheet {
	switch {
	case text == "":
		return sheets
	case len(sheets) == maxSheets:
		o.fail(fmt.Errorf("%w: it has more than %d sheets", ErrLimit, maxSheets))
		return sheets
	}
	return append(sheets, Sheet{Name: name, Text: text})
}
