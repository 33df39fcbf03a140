package format

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// excel reads the sheets of an .xlsx file, with each cell as Excel shows it.
func (a *archive) excel(data []byte, main string) {
	sheets := a.vetWorkbook(main)
	if a.err != nil {
		return
	}
	defer func() {
		if recover() != nil { // excelize indexes by numbers that a damaged file gives
			a.fail(errDamaged)
		}
	}()
	// With both limits alike, excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: int64(a.limit), UnzipXMLSizeLimit: int64(a.limit)})
	if a.fail(err); err != nil {
		return
	}
	defer book.Close()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			a.HasHidden = true
		} else if s := sheets[name]; s != nil {
			a.fail(s.readExcel(book, name))
		}
	}
}

func (s *sheet) readExcel(book *excelize.File, name string) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	for line := 1; s.err == nil && rows.Next(); line++ {
		cells, err := rows.Columns()
		s.fail(err)
		s.addRow(line, cells, rows.GetRowOpts().Hidden)
		if line%emptyRowsPerPiece == 0 {
			s.spend(1, 0)
		}
	}
	s.finish()
	return rows.Close()
}

// emptyRowsPerPiece prices the rows that a sparse sheet skips, which excelize still steps through.
const emptyRowsPerPiece = 64

// A workload is what excelize would have to do for a workbook. It limits only the bytes that it unpacks.
type workload struct {
	elements              int
	cells, widestRow      int
	longestText, textSize int // of the shared texts, which any number of cells may show
	formats, formatSize   int // the number formats, and the longest one
	copies                int // the most times that a format repeats its cell
}

// vetWorkbook holds a workbook to the limits before excelize opens it. It also notes the
// hidden columns, which excelize tells only after it has filled in every empty cell of a sheet.
func (a *archive) vetWorkbook(main string) map[string]*sheet {
	links, _ := a.links(main)
	sheets, vetted := map[string]*sheet{}, map[string]bool{main: true}
	var work workload
	var names, parts []string
	for n := range a.part(main) {
		if work.count(a, n); n.opens == "sheet" {
			names, parts = append(names, n.attribute("name")), append(parts, links[n.attribute("id")])
		}
	}
	if len(names) > maxTables {
		a.pastLimit("it has more than %d sheets", maxTables)
	}
	for i, name := range names {
		if a.err != nil || a.parts[parts[i]] == nil || slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(name, other) }) < i {
			a.fail(errDamaged)
			return nil
		}
		sheets[name], vetted[parts[i]] = a.newSheet(name), true
		work.countSheet(a, parts[i], sheets[name])
	}
	for name := range a.parts {
		if !vetted[name] && slices.Contains([]string{"sharedstrings.xml", "styles.xml", "calcchain.xml", "theme1.xml", "[content_types].xml"}, path.Base(name)) {
			for n := range a.part(name) {
				work.count(a, n)
			}
		}
	}
	if work.widestRow*work.longestText*max(work.copies, 1) > a.limit || work.cells*(work.formats+work.formatSize) > 4*a.limit {
		a.pastLimit("its cells show too much text")
	}
	return sheets
}

// count charges for what excelize keeps in memory, which is every part but the sheets.
func (w *workload) count(a *archive, n node) {
	w.textSize += len(n.text)
	w.longestText = max(w.longestText, w.textSize)
	switch n.opens {
	case "", "t":
		return
	case "si":
		w.textSize = 0
	case "numFmt":
		code := n.attribute("formatCode")
		w.formats, w.formatSize, w.copies = w.formats+1, max(w.formatSize, len(code)), max(w.copies, strings.Count(code, "@"))
	}
	w.elements++
	a.allow(w.elements)
}

func (w *workload) countSheet(a *archive, part string, s *sheet) {
	inRow := 0
	for n := range a.part(part) {
		switch n.opens {
		case "row":
			inRow = 0
		case "c":
			inRow, w.textSize = inRow+1, 0
			w.widestRow = max(w.widestRow, inRow)
		case "v", "is":
			w.cells++
		case "col":
			hidden, _ := strconv.ParseBool(n.attribute("hidden"))
			if hidden || n.attribute("width") == "0" {
				s.hideColumns(n.count("min")-1, n.count("max"))
			}
		case "f":
		default:
			w.count(a, n)
		}
	}
}
