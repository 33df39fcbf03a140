package wordfile_test

import (
	"archive/zip"
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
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

func xlsx(tb testing.TB, sheets, shared, rows string) string {
	return zipped(tb, "xl/workbook.xml", sheets, "xl/_rels/workbook.xml.rels", `<Relationship Id="a" Target="/xl/a.xml"/>`,
		"xl/sharedStrings.xml", shared, "xl/a.xml", rows)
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
		{"Excel", xlsx(t, oneSheet+`<sheet name="Old" state="hidden" r:id="a"/>`, excelShared, excelRows), "FIG/TRUE/NO PAIN, NO GAIN"},
		{"OpenDocument", ods(t, openRows), "ICE CREAM"},
		{"Word", docx(t, wordBody), "FIG/X-RAY"},
	})
}

func TestASmallFileCannotAskForMuchMemory(t *testing.T) {
	const limit, mostMemory = 1 << 20, 8 << 20
	for cause, file := range map[string]string{
		"unpacks to more than 1 MiB": docx(t, strings.Repeat("<p/>", limit)),
		"nested more than 100 deep":  docx(t, strings.Repeat("<p>", limit/4)),
		"more than 256 KiB":          docx(t, "<p>"+strings.Repeat("a", limit/2)+"</p>"),
		"one of its parts many":      xlsx(t, strings.Repeat(oneSheet, 100), "", strings.Repeat("<row/>", 1000)),
		"more than 200 sheets":       ods(t, strings.Repeat("<table-cell><p>a</p></table-cell></table><table>", 201)),
		"more than 1024 cells":       docx(t, strings.Repeat("<tc/>", limit/8)),
		"more than 16384 texts":      xlsx(t, oneSheet, strings.Repeat("<si/>", limit/8), ""),
		"more than 16384 values":     "[" + strings.Repeat("1,", limit/32) + "1]",
		"too many cells":             ods(t, `<table-cell number-columns-repeated="99999999999"><p>fig</p></table-cell>`),
		"many cells":                 xlsx(t, oneSheet, "", `<row r="2000000000"><c><v>fig</v></c></row>`),
		"too much text":              xlsx(t, oneSheet, "<si><t>"+strings.Repeat("a", 100_000)+"</t></si>", strings.Repeat(`<c t="s"><v>0</v></c>`, 10_000)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := wordfile.Read(strings.NewReader(file), wordfile.Options{MaxUnpacked: limit})
		runtime.ReadMemStats(&after)
		if errorCode(err) != wordfile.TooComplex || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a refusal that says %q", err, cause)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > mostMemory {
			t.Errorf("%s: allocated %d bytes", cause, used)
		}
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
	if _, err := wordfile.Read(&file, wordfile.Options{}); errorCode(err) != wordfile.Document {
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
