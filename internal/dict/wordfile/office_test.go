package wordfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/dict/wordfile/format"
)

// LibreOffice saved these.
func TestWorkbooksAndDocuments(t *testing.T) {
	for files, want := range map[string]string{
		"book.xlsx book.ods":     `OTTER=Swims, and says "eek"@Animals/HERON=A tall bird@Animals/ICE CREAM=Cold & sweet@Food/CHEESE=Made from milk@Food`,
		"tables.docx tables.odt": "DER HUND=dog, hound@Tiere/DIE MÖWE=gull@Tiere/DER LÖFFEL=spoon (small)@Küche/DIE GABEL=fork@Küche",
		"list.docx list.odt":     "HARBOUR=where ships shelter/MEADOW=a field of grass/KETTLE=boils water",
	} {
		for file := range strings.FieldsSeq(files) {
			list := read(t, contents(t, "testdata/office/"+file), wordfile.Options{})
			if got := summary(list); got != want {
				t.Errorf("%s: got %s, want %s", file, got, want)
			}
			if strings.HasPrefix(file, "book") && (len(list.Skipped) != 1 || list.Skipped[0].Line != 6 || list.Skipped[0].Text != "42 The answer") {
				t.Errorf("%s: skipped %+v, want row 6", file, list.Skipped)
			}
		}
	}
}

// zipped makes an archive of names and their texts.
func zipped(tb testing.TB, parts ...string) string {
	tb.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(parts); i += 2 {
		part, _ := archive.Create(parts[i]) // a failure shows in Close
		_, _ = io.WriteString(part, parts[i+1])
	}
	if err := archive.Close(); err != nil {
		tb.Fatal(err)
	}
	return file.String()
}

const oneSheet = `<sheet name="Sheet1" r:id="a"/>`

const links = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`

const relationship = `<Relationship Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/`

// xlsx makes a workbook in which the ID "a" stands for a sheet with some columns and rows.
func xlsx(tb testing.TB, sheets, shared, sheet string, more ...string) string {
	const names = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">`
	columns, rows, found := strings.Cut(sheet, "</cols>")
	if !found {
		columns, rows = "<cols>", sheet
	}
	return zipped(tb, append(more,
		"_rels/.rels", links+relationship+`officeDocument" Id="w" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml", "<workbook"+names+"<sheets>"+sheets+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", links+relationship+`worksheet" Id="a" Target="/xl/a.xml"/>`+relationship+`worksheet" Id="b" Target="b.xml"/></Relationships>`,
		"xl/sharedStrings.xml", "<sst"+names+shared+"</sst>",
		"xl/b.xml", "<worksheet"+names+"<sheetData>"+textRow("", "Anna Smith")+"</sheetData></worksheet>",
		"xl/a.xml", "<worksheet"+names+columns+"</cols><sheetData>"+rows+"</sheetData></worksheet>")...)
}

func textRow(attributes string, cells ...string) string {
	return "<row " + attributes + `><c t="inlineStr"><is><t>` + strings.Join(cells, `</t></is></c><c t="inlineStr"><is><t>`) + "</t></is></c></row>"
}

func ods(tb testing.TB, rows string) string {
	return zipped(tb, "content.xml", "<body><spreadsheet><table>"+rows+"</table></spreadsheet></body>")
}

func docx(tb testing.TB, body string) string { return zipped(tb, "word/document.xml", body) }

const (
	excelShared = `<si><r><t>f</t></r><r><t>ig</t></r><rPh><t>x</t></rPh></si>`
	excelRows   = `<row><c t="s"><v>0</v></c><c t="e"><v>#N/A</v></c></row><row><c t="b"><v>1</v></c></row><row><c t="str"><f>A1</f><v>no pain, no gain</v></c></row>`
	openRows    = `<table-row number-rows-repeated="1000"><table-cell number-columns-repeated="16384"/></table-row><table-row><table-cell number-columns-repeated="2"><p>ice<s/>cream</p></table-cell></table-row>`
	wordBody    = `<p><r><t>fig</t><br/><t>x</t><noBreakHyphen/><t>ray</t></r><del><r><delText>gone</delText></r></del><Fallback><t>twice</t></Fallback></p>`
)

func TestWhatOfficeProgramsWriteBesideWords(t *testing.T) {
	checkReadings(t, []reading{
		{"Excel", xlsx(t, oneSheet+`<sheet name="Old" state="hidden" r:id="b"/>`, excelShared, excelRows), "FIG/TRUE/NO PAIN, NO GAIN"},
		{"OpenDocument", ods(t, openRows), "ICE CREAM"},
		{"Word", docx(t, wordBody), "FIG/X-RAY"},
	})
}

func TestWhatIsHiddenIsNeverPlayedOrQuoted(t *testing.T) {
	const hiddenStyle = `<style name="h"><text-properties display="none"/></style><style name="g" parent-style-name="h"/>`
	for name, file := range map[string]string{
		"a very hidden sheet": xlsx(t, oneSheet+`<sheet name="Pupils" state="veryHidden" r:id="b"/>`, "", textRow("", "fig")),
		"Excel's rows":        xlsx(t, oneSheet, "", textRow(`r="1" hidden="1"`, "Anna")+textRow(`r="2"`, "fig")+textRow(`r="5" hidden="true"`, "Anna")),
		"rows with no number": xlsx(t, oneSheet, "", textRow("", "fig")+textRow(`hidden="1"`, "Anna")),
		"Excel's columns":     xlsx(t, oneSheet, "", `<cols><col min="1" max="2" hidden="1"/><col min="4" max="4" width="0"/></cols>`+textRow("", "Anna", "Anna", "fig", "Anna")),
		"OpenDocument's columns": ods(t, `<table-column visibility="collapse"/><table-column/>`+
			`<table-row><table-cell><p>Anna</p></table-cell><table-cell><p>fig</p></table-cell></table-row>`),
		"OpenDocument's text": zipped(t, "styles.xml", hiddenStyle, "content.xml",
			`<body><text><p>fig<span style-name="g">Anna</span></p><section display="none"><p>Anna</p></section></text></body>`),
		"Word's styles": zipped(t, "word/_rels/document.xml.rels", relationship+`styles" Id="s" Target="s.xml"/>`,
			"word/s.xml", `<style styleId="h"><rPr><vanish/></rPr></style><style styleId="g"><basedOn val="h"/></style>`, "word/document.xml",
			`<p><pStyle val="g"/><r><t>Anna</t></r><r><rPr><vanish val="0"/></rPr><t>fig</t></r></p><p><r><rStyle val="h"/><t>Anna</t></r></p>`),
		"a web page": `<html><script>"Anna"</script><ul><li hidden>Anna<li>fig<div style="display: none"><div>Anna</div>Anna</div></ul><!-- Anna -->`,
	} {
		list := read(t, file, wordfile.Options{Split: wordfile.SplitLines})
		if summary(list) != "FIG" || noticeCodes(list) != "hidden" || strings.Contains(fmt.Sprint(list.Table, list.Skipped, list.LeftOut), "Anna") {
			t.Errorf("%s: got %+v", name, list)
		}
	}
}

func TestASmallFileCannotAskForMuchMemory(t *testing.T) {
	const limit, mostMemory = 1 << 20, 8 << 20
	var sameSheet strings.Builder
	for i := range 100 {
		fmt.Fprintf(&sameSheet, `<sheet name="S%d" r:id="a"/>`, i)
	}
	longText := "<si><t>" + strings.Repeat("a", 100_000) + "</t></si>"
	for _, c := range []struct{ cause, file string }{
		{"unpacks to more than 1 MiB", docx(t, strings.Repeat("<p/>", limit))},
		{"nested more than 100 deep", docx(t, strings.Repeat("<p>", limit/4))},
		{"nested more than 100 deep", xlsx(t, oneSheet, "", strings.Repeat("<a>", limit/4))},
		{"nested more than 100 deep", "# Words\n- fig\n" + strings.Repeat(">", limit/2)},
		{"more than 256 KiB", docx(t, "<p>"+strings.Repeat("a", limit/2)+"</p>")},
		{"one of its parts many", xlsx(t, sameSheet.String(), "", strings.Repeat("<row/>", 1000))},
		{"more than 200 sheets", ods(t, strings.Repeat("<table-row><table-cell><p>a</p></table-cell></table-row></table><table>", 201))},
		{"more than 16384 cells", docx(t, strings.Repeat("<tc/>", limit/8))},
		{"more than 16384 cells", "<html>" + strings.Repeat("<p>a", limit/8)},
		{"more than 16384 cells", "a" + strings.Repeat("|a", 1000) + "\n" + strings.Repeat("|-", 1001) + strings.Repeat("\na", 10_000)},
		{"more than 16384 cells", xlsx(t, oneSheet, "", strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1000))},
		{"more than 16384 cells, texts", xlsx(t, oneSheet, strings.Repeat("<si/>", limit/8), "")},
		{"more than 16384 cells, texts", xlsx(t, oneSheet, "", "", "xl/styles.xml", strings.Repeat("<xf/>", limit/8))},
		{"16384 cells, texts or values", "[" + strings.Repeat("1,", limit/32) + "1]"},
		{"16384 cells, texts or values", "a:\n  - [" + strings.Repeat("1,", limit/32) + "1]"},
		{"more than 64 deep", "a:\n  - " + strings.Repeat("[", 100) + strings.Repeat("]", 100)},
		{"more than 64 deep", "a:\n  - " + strings.Repeat("[", 10_001)},
		{"too many cells", ods(t, `<table-cell number-columns-repeated="99999999999"><p>fig</p></table-cell>`)},
		{"too much text", xlsx(t, oneSheet, longText, "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 10_000)+"</row>")},
		{"too much text", xlsx(t, oneSheet, longText, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 10_000))},
	} {
		cause, file := c.cause, c.file
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := wordfile.Read(strings.NewReader(file), wordfile.Options{MaxUnpacked: limit})
		runtime.ReadMemStats(&after)
		if errorCode(err) != format.TooComplex || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a refusal that says %q", err, cause)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > mostMemory {
			t.Errorf("%s (%.20q): allocated %d bytes", cause, file, used)
		}
	}
}

func TestASparseSheetCostsOnlyItsCells(t *testing.T) {
	file := xlsx(t, oneSheet, "", `<cols><col min="2" max="16384" hidden="1"/></cols>`+textRow(`r="1"`, "fig")+textRow(`r="1000000"`, "kiwi"))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	list := read(t, file, wordfile.Options{Language: "en", MaxUnpacked: 8 << 20})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; summary(list) != "FIG/KIWI" || used > 8<<20 {
		t.Errorf("got %s for %d bytes", summary(list), used)
	}
}

func TestAliasesInYAMLAreNotExpanded(t *testing.T) {
	file := []byte("a0: &a0\n  - fig\n  - kiwi\n")
	for i := range 40 { // a million million words, if they were
		file = fmt.Appendf(file, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	if got := summary(read(t, string(file), wordfile.Options{})); got != "FIG/KIWI" {
		t.Errorf("got %s", got)
	}
}

func TestAnArchiveThatUnderstatesItsSizeIsRefused(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	body := strings.Repeat("<p><t>fig</t></p>", 1000)
	part, _ := archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", CompressedSize64: uint64(len(body)), UncompressedSize64: 17})
	_, _ = io.WriteString(part, body)
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := wordfile.Read(&file, wordfile.Options{}); errorCode(err) != format.Document {
		t.Errorf("got %v", err)
	}
}

// The fuzzer changes the XML, since a changed archive only fails its checksum.
func FuzzOffice(f *testing.F) {
	for _, seed := range []string{excelRows, openRows, wordBody, `<h>Pets</h><table-row><table-cell><p>cat</p></table-cell></table-row><tr><tc><t>fig</t></tc></tr>`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, xml string) {
		for _, file := range []string{xlsx(t, oneSheet, excelShared, xml), ods(t, xml), docx(t, xml), zipped(t, "content.xml", "<body><text>"+xml+"</text></body>")} {
			checkAnyFile(t, file, wordfile.Options{})
		}
	})
}
