package xmlfile

import (
	"path"
	"strconv"
	"strings"
)

const (
	excelBook    = "xl/workbook.xml"
	excelLinks   = "xl/_rels/workbook.xml.rels"
	excelStrings = "xl/sharedStrings.xml"
	phonetics    = "rPh" // a reading aid above a text, not part of it
)

// excel reads the sheets of an .xlsx file that are not hidden.
func (o *office) excel() []Sheet {
	files := map[string]string{}
	for n := range o.part(excelLinks) {
		if target, absolute := strings.CutPrefix(n.attribute("Target"), "/"); absolute {
			files[n.attribute("Id")] = target
		} else if target != "" {
			files[n.attribute("Id")] = path.Join("xl", target)
		}
	}
	shared := o.sharedStrings()
	var sheets []Sheet
	for n := range o.part(excelBook) {
		if state := n.attribute("state"); n.opens == "sheet" && (state == "" || state == "visible") {
			sheets = o.addSheet(sheets, n.attribute("name"), o.excelSheet(files[n.attribute("id")], shared))
		}
	}
	return sheets
}

// sharedStrings returns the texts that cells refer to by number.
func (o *office) sharedStrings() []string {
	var shared []string
	var text strings.Builder
	for n := range without(o.part(excelStrings), phonetics) {
		if n.parent == "t" {
			text.WriteString(n.text)
		} else if n.closes == "si" {
			shared = keep(o, shared, text.String())
			text.Reset()
		}
	}
	return shared
}

func (o *office) excelSheet(file string, shared []string) string {
	g := grid{office: o}
	row, column, kind := -1, -1, ""
	var value strings.Builder
	for n := range without(o.part(file), phonetics) {
		switch {
		case n.opens == "row":
			row, column = max(row+1, n.count("r")-1), -1
		case n.opens == "c":
			column, kind = max(column+1, columnOf(n.attribute("r"))), n.attribute("t")
			value.Reset()
		case n.parent == "v" || n.parent == "t":
			value.WriteString(n.text)
		case n.closes == "c" && kind == "s":
			if i, err := strconv.Atoi(value.String()); err == nil && i >= 0 && i < len(shared) {
				g.put(row, column, shared[i])
			}
		case n.closes == "c" && kind == "b": // what Excel makes of the words "true" and "false"
			g.put(row, column, strconv.FormatBool(value.String() == "1"))
		case n.closes == "c" && kind != "e": // e is a formula's error
			g.put(row, column, value.String())
		}
	}
	return g.text.String()
}

// columnOf returns the column, from 0, of a cell's name such as "AB12".
func columnOf(name string) int {
	const mostLetters = 3
	column := 0
	for i := 0; i < min(len(name), mostLetters) && name[i] >= 'A' && name[i] <= 'Z'; i++ {
		column = column*26 + int(name[i]-'A') + 1
	}
	return column - 1
}
