package wordfile

import (
	"errors"
	"regexp"
	"strings"

	"hangmand/internal/dict/wordfile/xmlfile"
)

// UnpackedSize returns how much XML reading a workbook or document may unpack, or 0 for any other file.
func UnpackedSize(data []byte) int { return xmlfile.UnpackedSize(data) }

// unnamedSheet is what spreadsheet programs call a new sheet, which makes no category.
var unnamedSheet = regexp.MustCompile(`(?i)^(?:sheet|tabelle|hoja|feuil|feuille|foglio|planilha|folha|blad|arkusz|лист|аркуш|list|hárok|sayfa|φύλλο|ark|munka|taul|foaie) ?\d*$`)

// officeTables reads each sheet of a workbook, or a document, as it would be read if it were pasted.
func officeTables(data []byte, opts Options, notices *notices) ([]*table, error) {
	sheets, err := xmlfile.ReadOffice(data, opts.maxUnpacked())
	if errors.Is(err, xmlfile.ErrLimit) {
		return nil, tooComplex(err)
	} else if err != nil {
		return nil, refuseOtherFormats(data)
	}
	var tables []*table
	for _, sheet := range sheets {
		if unnamedSheet.MatchString(sheet.Name) {
			sheet.Name = ""
		}
		tables = append(tables, textTable(sheet.Text, 1, opts.Split, notices).inGroup(sheet.Name))
	}
	return tables, nil
}

// vocabularyTable gives a .kvtml file a column for each language, and one for the comments.
func vocabularyTable(text string) (*table, error) {
	vocabulary, err := xmlfile.ReadVocabulary(text)
	if errors.Is(err, xmlfile.ErrLimit) {
		return nil, tooComplex(err)
	} else if err != nil {
		return nil, refusal(Document, "The vocabulary file is broken: %s.", excerpt(err.Error()))
	}
	sides, hasComments := 0, false
	for _, card := range vocabulary.Cards {
		sides = max(sides, len(card.Sides))
		hasComments = hasComments || card.Comment != ""
	}
	width := sides
	if hasComments {
		width++
	}
	names := make([]string, sides)
	for side, locale := range vocabulary.Locales[:min(sides, len(vocabulary.Locales))] {
		names[side], _, _ = strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
	}
	return &table{names: names, exact: true, records: func(yield func(record) bool) {
		cells := make([]string, sides+1)
		for _, card := range vocabulary.Cards {
			clear(cells)
			copy(cells, card.Sides)
			cells[sides] = card.Comment
			if !yield(record{line: card.Line, cells: cells[:width], group: groupName(card.Lesson)}) {
				return
			}
		}
	}}, nil
}
