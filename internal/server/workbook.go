package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"hangmand/internal/wire"
)

const (
	maxSheets     = 4
	maxCells      = 50_000 // a report of 100 pupils and 100 words has 11,000
	widestColumn  = 40
	workbookMedia = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// workbook turns rows into an .xlsx file, for a teacher's report. Unlike CSV, that has no
// separator to guess, and its text is never read as a formula or a date.
func (s *Server) workbook(w http.ResponseWriter, r *http.Request) {
	s.serveUpload(w, r, func(body []byte) reply {
		file, err := makeWorkbook(body)
		if err != nil {
			return jsonReply(http.StatusBadRequest, wire.Notice{Code: string(wire.BadRequest), Message: fmt.Sprintf("No workbook was made: %v.", err)})
		}
		return reply{http.StatusOK, workbookMedia, file}
	})
}

func makeWorkbook(body []byte) ([]byte, error) {
	var asked wire.Workbook
	if json.Unmarshal(body, &asked) != nil || len(asked.Sheets) == 0 || len(asked.Sheets) > maxSheets {
		return nil, fmt.Errorf(`the body must be JSON with 1 to %d "sheets", each with a "name" and "rows"`, maxSheets)
	}
	book := excelize.NewFile()
	defer book.Close()
	cells := 0
	for i, sheet := range asked.Sheets {
		for _, row := range sheet.Rows {
			cells += max(len(row), 1)
		}
		if cells > maxCells {
			return nil, fmt.Errorf("it may have at most %d cells", maxCells)
		}
		if err := addSheet(book, i, sheet); err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	err := book.Write(&file)
	return file.Bytes(), err
}

func addSheet(book *excelize.File, index int, sheet wire.Sheet) error {
	if index == 0 { // a new workbook comes with one
		if err := book.SetSheetName(book.GetSheetName(0), sheet.Name); err != nil {
			return err
		}
	}
	if at, err := book.NewSheet(sheet.Name); err != nil || at != index {
		return errors.Join(err, errors.New("each sheet needs a name of its own"))
	}
	widths := map[int]int{}
	for _, row := range sheet.Rows {
		for x, cell := range row {
			switch cell.(type) {
			case string, float64:
				widths[x] = max(widths[x], utf8.RuneCountInString(fmt.Sprint(cell)))
			case nil:
			default:
				return errors.New("a cell must be a string, a number or null")
			}
		}
	}
	writer, err := book.NewStreamWriter(sheet.Name)
	for x := 0; x < min(len(widths), 256) && err == nil; x++ { // each call costs more than the last
		err = writer.SetColWidth(x+1, x+1, float64(min(widths[x]+4, widestColumn)))
	}
	for y := 0; y < len(sheet.Rows) && err == nil; y++ {
		err = writer.SetRow(fmt.Sprint("A", y+1), sheet.Rows[y])
	}
	if err != nil {
		return err
	}
	return writer.Flush()
}
