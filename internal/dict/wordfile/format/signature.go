package format

import (
	"bytes"
	"strings"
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
	errPDF      = &Error{PDF, "This is a PDF, not a word list. Paste its words, or save them as plain text."}
	errImage    = &Error{Image, "This is an image, not a word list. Type or paste its words."}
	errArchive  = &Error{Archive, "This is an archive, not a word list. Unpack it and choose the list inside."}
)

// signature tells a format by how a file starts and, for containers, by a name inside it.
type signature struct {
	start, inside string
	refusal       *Error
}

const (
	zipStart    = "PK\x03\x04"
	officeStart = "\xD0\xCF\x11\xE0" // Word and Excel before 2007
)

// The first match counts.
var signatures = []signature{
	{zipStart, "word/document", errDocument},
	{zipStart, "xl/workbook", errWorkbook},
	{zipStart, "opendocument.spreadsheet", errWorkbook},
	{zipStart, "opendocument.text", errDocument},
	{zipStart, "collection.anki2", &Error{Archive, `This is an Anki package, not a word list. Export the deck as "Notes in Plain Text".`}},
	{zipStart, "Index/Document.iwa", &Error{Workbook, "This is a Numbers workbook or a Pages document, not a word list. Paste the words, or export them as CSV."}},
	{zipStart, "word/", errDocument},
	{zipStart, "xl/", errWorkbook},
	{zipStart, "", &Error{Archive, "This is a ZIP archive, not a word list. Unpack it and choose the list inside."}},
	{officeStart, wide("WordDocument"), errDocument},
	{officeStart, wide("Workbook"), errWorkbook},
	{officeStart, "", &Error{Workbook, "This workbook or Word document has a password, or is in an old format. Paste the words, or save them as CSV."}},
	{`{\rtf`, "", errDocument},
	{"%PDF-", "", errPDF},
	{"\x89PNG", "", errImage},
	{"\xFF\xD8\xFF", "", errImage},
	{"GIF87a", "", errImage},
	{"GIF89a", "", errImage},
	{"II*\x00", "", errImage},
	{"MM\x00*", "", errImage},
	{"BM", "\x00\x00\x00\x00", errImage},
	{"RIFF", "WEBPVP8", errImage},
	{"\x00\x00\x00", "ftyphei", errImage},
	{"\x00\x00\x00", "ftypavif", errImage},
	{"<svg", "", errImage},
	{"<?xml", "<svg", errImage},
	{"<?xml", "office:spreadsheet", errWorkbook},
	{"\x1F\x8B", "", errArchive},
	{"\xFD7zXZ", "", errArchive},
	{"7z\xBC\xAF", "", errArchive},
}

// wide spells ASCII in UTF-16.
func wide(name string) string { return strings.Join(strings.Split(name, ""), "\x00") }

// Refuse names what a file is, when it is one that people mistake for a word list.
func Refuse(data []byte) error {
	for _, s := range signatures {
		if bytes.HasPrefix(data, []byte(s.start)) && bytes.Contains(data, []byte(s.inside)) {
			return s.refusal
		}
	}
	return nil
}
