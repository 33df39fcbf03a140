package wordfile_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"hangmand/internal/dict/wordfile"
	"hangmand/internal/dict/wordfile/format"
	"hangmand/internal/lang"
	"hangmand/internal/wire"
)

func read(tb testing.TB, text string, opts wordfile.Options) *wordfile.List {
	tb.Helper()
	list, err := wordfile.Read(strings.NewReader(text), opts)
	if err != nil {
		tb.Fatalf("Read(%.80q): %v", text, err)
	}
	return list
}

// summary renders entries on one line, as "WORD/WORD~OTHER FORM=clue@category".
func summary(list *wordfile.List) string {
	var entries []string
	for _, e := range list.Entries {
		text := strings.Join(append([]string{e.Word}, e.Also...), "~")
		if e.Clue != "" {
			text += "=" + e.Clue
		}
		if e.Category != "" {
			text += "@" + e.Category
		}
		entries = append(entries, text)
	}
	return strings.Join(entries, "/")
}

func noticeCodes(list *wordfile.List) string {
	var codes []string
	for _, n := range list.Notices {
		codes = append(codes, n.Code)
	}
	return strings.Join(codes, " ")
}

func errorCode(err error) string {
	if refusal, ok := errors.AsType[*wordfile.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func TestSkippedLinesHaveTheirNumberAndCause(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		lines []int
		codes []string
	}{
		"text": {
			"# note\r\napple\r\n\r\nx\r\n123\r\nsnake_case\r\nдом\r\n漢字\r\n" + strings.Repeat("a", 61) + "\r\nkiwi\r\npear\r\nplum",
			[]int{4, 5, 6, 7, 8, 9},
			[]string{"too_short", "no_letters", "bad_character", "wrong_alphabet", "unsupported_script", "too_long"},
		},
		"CSV": {
			"word,clue\napple,\"Red\nor green\"\n,Lost\nkiwi," + strings.Repeat("a", 2049),
			[]int{4, 5}, []string{"not_a_word", "clue_too_long"},
		},
		"HTML":     {"<ul>\n<li>apple\n<li>\n\n  <b>x</b>\n<li>kiwi", []int{5}, []string{"too_short"}},
		"Markdown": {"# Fruit\n\n|Word|Clue|\n|-|-|\n|fig|Sweet|\n|42|Answer|\n", []int{6}, []string{"no_letters"}},
		"YAML":     {"fruit:\n  - fig\n\n  - x\n  - kiwi\n", []int{4}, []string{"too_short"}},
		"JSON": {
			"[\n\"apple\",\n7,\n\n{\"clue\": \"Lost\"}, null,\n\"x\"]",
			[]int{3, 5, 5, 6}, []string{"not_a_word", "not_a_word", "not_a_word", "too_short"},
		},
	} {
		var lines []int
		var codes []string
		for _, s := range read(t, c.text, wordfile.Options{}).Skipped {
			lines, codes = append(lines, s.Line), append(codes, s.Code)
		}
		if !slices.Equal(lines, c.lines) || !slices.Equal(codes, c.codes) {
			t.Errorf("%s: skipped %v for %v, want %v for %v", name, lines, codes, c.lines, c.codes)
		}
	}
}

func TestTheReportOnRubbishIsBounded(t *testing.T) {
	list := read(t, "apple\n"+strings.Repeat("?\n", 10_007), wordfile.Options{})
	if len(list.Skipped) != 10_000 || noticeCodes(list) != "more_skipped" || !strings.HasSuffix(list.Notices[0].Message, ": 7.") {
		t.Errorf("%d listed, with notices %v", len(list.Skipped), list.Notices)
	}
}

func TestAListInAnotherLanguageSaysWhich(t *testing.T) {
	list, err := wordfile.Read(strings.NewReader("ёлка\nдом\n"), wordfile.Options{Language: "en"})
	if errorCode(err) != wordfile.NoWords || len(list.Skipped) != 2 || !strings.Contains(list.Notices[0].Message, "(ru)") {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text       string
		opts       wordfile.Options
		code, says string
	}{
		{text: "", code: wordfile.Empty, says: "no words"},
		{text: contents(t, "testdata/files/empty.txt"), code: wordfile.Empty, says: "no words"},
		{text: "# only\nword,clue\n,\n", code: wordfile.Empty, says: "no words"},
		{text: "#separator:tab\n", code: wordfile.Empty, says: "no words"},
		{text: "Word,Clue,Category\n", code: wordfile.Empty, says: "no words"},
		{text: "[]", code: wordfile.Empty, says: "no words"},
		{text: "漢字\n言葉\n", code: wordfile.NoWords, says: "en, es, fr, de, pt, it, nl, sv, pl, tr, ru, el"},
		{text: "[\n\"apple\",\n\"kiwi]", code: format.BadJSON, says: "line 3"},
		{text: "['apple']\nkiwi", code: format.BadJSON, says: "line 2"},
		{text: `["apple"`, code: format.BadJSON, says: "line 1"},
		{text: "a = ['fig', 'kiwi']\nb = ['cat',\n", code: format.BadJSON, says: "line 2"},
		{text: strings.Repeat("[", 65), code: format.TooComplex, says: "more than 64 deep"},
		{text: "<kvtml>" + strings.Repeat("<a>", 100), code: format.TooComplex, says: "more than 100 deep"},
		{text: "<kvtml>\n<entries></kvtml>", code: format.Document, says: "line 2"},
		{text: "fig\tsweet", opts: wordfile.Options{Clue: new(3)}, code: wordfile.BadColumn, says: "from 1 to 2"},
		{text: "fig\tsweet", opts: wordfile.Options{Word: new(-1)}, code: wordfile.BadColumn, says: "from 1 to 2"},
		{text: "fig\tsweet", opts: wordfile.Options{Word: new(1), Clue: new(1)}, code: wordfile.BadColumn, says: "give them away"},
		{text: "apple", opts: wordfile.Options{Fallback: "xx"}, code: wordfile.BadLanguage, says: "en, es"},
		{text: "PK\x03\x04....xl/workbook.xml", code: format.Workbook, says: "save it as CSV"},
		{text: "PK\x03\x04....mimetypeapplication/vnd.oasis.opendocument.spreadsheet", code: format.Workbook, says: "workbook"},
		{text: "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1..W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00", code: format.Workbook, says: "workbook"},
		{text: "PK\x03\x04....word/document.xml", code: format.Document, says: "Word document"},
		{text: `{\rtf1 apple}`, code: format.Document, says: "plain text"},
		{text: "PK\x03\x04....list.txt", code: format.Archive, says: "ZIP"},
		{text: "PK\x03\x04....collection.anki21", code: format.Archive, says: "Notes in Plain Text"},
		{text: "PK\x03\x04....Index/Document.iwa", code: format.Workbook, says: "Numbers"},
		{text: "%PDF-1.7\napple\n", code: format.PDF, says: "PDF"},
		{text: "\x89PNG\r\n\x1a\n", code: format.Image, says: "image"},
		{text: "\xFF\xD8\xFF\xE0", code: format.Image, says: "image"},
		{text: "\x7FELF\x02\x01\x01\x00\x00\x00\x00\x00\x03\x00>", code: wordfile.Binary, says: "not a text file"},
		{text: "apple", opts: wordfile.Options{Language: "xx"}, code: wordfile.BadLanguage, says: "en, es"},
		{text: "apple", opts: wordfile.Options{Encoding: "klingon"}, code: wordfile.BadEncoding, says: "windows-1250"},
		{text: "apple", opts: wordfile.Options{Separator: "commas"}, code: wordfile.BadSplit, says: "tab, gap"},
		{text: "c\x00a\x00t\x00\n\x00d\x00o\x00g\x00", code: wordfile.Binary, says: "name its encoding"},
		{text: "apple", opts: wordfile.Options{Split: "commas"}, code: wordfile.BadSplit, says: "lines, spaces"},
	} {
		_, err := wordfile.Read(strings.NewReader(c.text), c.opts)
		if errorCode(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("Read(%q) = %v (%s), want %s saying %q", c.text, err, errorCode(err), c.code, c.says)
		}
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, wordfile.MaxFileBytes+1)); err != nil {
		t.Fatal(err)
	}
	_, byPath := wordfile.ReadFile(path, wordfile.Options{})

	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	_, byStream := wordfile.Read(io.MultiReader(file, iotest.ErrReader(errors.New("read past the limit"))), wordfile.Options{})

	for _, err := range []error{byPath, byStream} {
		if errorCode(err) != wordfile.TooLarge || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("got %v, want a refusal that names the limit", err)
		}
	}
}

func TestAFailedReadKeepsItsCause(t *testing.T) {
	if _, err := wordfile.Read(iotest.ErrReader(io.ErrUnexpectedEOF), wordfile.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("Read: %v", err)
	}
	if _, err := wordfile.ReadFile("testdata", wordfile.Options{}); err == nil || !strings.Contains(err.Error(), "is a folder") {
		t.Errorf("ReadFile of a folder: %v", err)
	}
	if _, err := wordfile.ReadFile("testdata/missing.txt", wordfile.Options{}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("ReadFile: %v", err)
	}
}

// Whatever the bytes, what comes out is clean, playable, unique and safe to print.
func FuzzRead(f *testing.F) {
	for i, file := range sampleFiles(f) {
		f.Add(contents(f, file), uint8(i))
	}
	for _, c := range slices.Concat(columnReadings, separatorReadings, groupReadings, literalReadings, markupReadings, pageReadings) {
		f.Add(c.text, uint8(0))
	}
	splits := []wordfile.Split{"", wordfile.SplitLines, wordfile.SplitSpaces, wordfile.SplitTitle}
	f.Fuzz(func(t *testing.T, text string, choices uint8) {
		columns := []*int{nil, new(0), new(2), new(3)}
		checkAnyFile(t, text, wordfile.Options{Split: splits[choices%4], Word: columns[choices/4%4], Clue: columns[choices/16%4], Category: columns[choices/64]})
	})
}

func checkAnyFile(t *testing.T, file string, opts wordfile.Options) {
	list, err := wordfile.Read(strings.NewReader(file), opts)
	if err != nil {
		if errorCode(err) == "" || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("error %q has no code, or is not safe to print", err)
		}
		return
	}
	seen := map[string]bool{}
	for _, e := range list.Entries {
		for _, form := range append([]string{e.Word}, e.Also...) {
			if list.Language.Clean(form) != form || list.Language.Playable(form) != nil {
				t.Errorf("%+q is unclean or unplayable", form)
			}
		}
		if seen[e.Word] || len(e.Also) > wire.MaxOtherForms || len(e.Clue) > wire.MaxTextBytes || lang.Length(e.Category) > wire.MaxTitleLength {
			t.Errorf("%+q is repeated, or more than a room takes", e)
		}
		if strings.ContainsFunc(e.Word+e.Clue+e.Category, unicode.IsControl) {
			t.Errorf("%q has a control character", e)
		}
		seen[e.Word] = true
	}
	for _, s := range slices.Concat(list.Skipped, list.LeftOut) {
		if s.Line < 1 || s.Line > len(file) && wordfile.UnpackedSize([]byte(file)) == 0 || strings.ContainsFunc(s.Reason+s.Text+s.Word+s.Clue, unicode.IsControl) {
			t.Errorf("bad report %+v", s)
		}
	}
	if table := list.Table; max(table.Word, table.Clue, table.Category) > len(table.Columns) || strings.ContainsFunc(fmt.Sprint(table), unicode.IsControl) {
		t.Errorf("bad table %+v", table)
	}
}
