package format

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// Error is the refusal of a whole file.
type Error struct {
	Code    string
	Message string // a sentence that says what to do
}

func (e *Error) Error() string { return e.Message }

// The codes of an Error that a format gives.
const (
	TooComplex = "too_complex"
	BadJSON    = "bad_json"
	Workbook   = "workbook"
	Document   = "document"
	PDF        = "pdf"
	Image      = "image"
	Archive    = "archive"
)

var (
	errWorkbook = &Error{Workbook, "This workbook is damaged, or in a format other than .xlsx and .ods. Paste its cells, or save it as CSV."}
	errDocument = &Error{Document, "This Word document or the like is damaged, or in a format other than .docx and .odt. Paste its words, or save it as plain text."}
)

// Refuse names what a file is, when it is one that people mistake for a word list.
func Refuse(data []byte) error {
	kind := mimetype.Detect(data)
	is := func(extensions ...string) bool { return slices.Contains(extensions, kind.Extension()) }
	zips := func(name string) bool { return IsArchive(data) && bytes.Contains(data, []byte(name)) }
	switch {
	case is(".doc", ".rtf") || zips("word/") || zips("opendocument.text"):
		return errDocument
	case is(".xls") || zips("xl/") || zips("opendocument.spreadsheet"):
		return errWorkbook
	case kind.Is("application/x-ole-storage"):
		return &Error{Workbook, "This workbook or Word document has a password, or is in an old format. Paste the words, or save them as CSV."}
	case zips("Index/Document.iwa"):
		return &Error{Workbook, "This is a Numbers workbook or a Pages document, not a word list. Paste the words, or export them as CSV."}
	case zips("collection.anki2"):
		return &Error{Archive, `This is an Anki package, not a word list. Export the deck as "Notes in Plain Text".`}
	case is(".gz", ".xz", ".7z", ".rar") || IsArchive(data):
		return &Error{Archive, "This is a ZIP archive or the like, not a word list. Unpack it and choose the list inside."}
	case is(".pdf"):
		return &Error{PDF, "This is a PDF, not a word list. Paste its words, or save them as plain text."}
	case strings.HasPrefix(kind.String(), "image/"):
		return &Error{Image, "This is an image, not a word list. Type or paste its words."}
	}
	return nil
}
