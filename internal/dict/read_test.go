package dict_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"hangmand/internal/dict"
)

func read(tb testing.TB, text string, opts dict.Options) *dict.List {
	tb.Helper()
	list, err := dict.Read(strings.NewReader(text), opts)
	if err != nil {
		tb.Fatalf("Read(%.80q): %v", text, err)
	}
	return list
}

// summary renders entries on one line, as "WORD/WORD=clue".
func summary(list *dict.List) string {
	return strings.NewReplacer("\n", "/", "\t", "=").Replace(strings.TrimSuffix(printed(list.Entries), "\n"))
}

func noticeCodes(list *dict.List) string {
	var codes []string
	for _, n := range list.Notices {
		codes = append(codes, n.Code)
	}
	return strings.Join(codes, " ")
}

func errorCode(err error) string {
	if refusal, ok := errors.AsType[*dict.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func TestEncodings(t *testing.T) {
	for name, c := range map[string]struct {
		encoding       encoding.Encoding
		language       string
		text, want     string
		namedInANotice string
	}{
		"UTF-16 BE":               {encoding: xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM), text: "café\nkiwi", want: "CAFÉ/KIWI"},
		"UTF-16 LE with no mark":  {encoding: xunicode.UTF16(xunicode.LittleEndian, xunicode.IgnoreBOM), text: "ёлка\r\nдом", want: "ЁЛКА/ДОМ"},
		"UTF-16 BE with no mark":  {encoding: xunicode.UTF16(xunicode.BigEndian, xunicode.IgnoreBOM), text: "cœur\nkiwi", want: "CŒUR/KIWI"},
		"UTF-32":                  {encoding: utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), text: "café\nkiwi", want: "CAFÉ/KIWI"},
		"Windows-1252":            {charmap.Windows1252, "", "cœur\nkiwi", "CŒUR/KIWI", "Windows-1252"},
		"the language's own page": {charmap.Windows1251, "ru", "ёлка\nдом", "ЁЛКА/ДОМ", "Windows-1251"},
		"two encodings in a file": {encoding.Nop, "", "café\nna\xefve\n", "CAFÉ/NAÏVE", "Windows-1252"},
	} {
		t.Run(name, func(t *testing.T) {
			encoded, err := c.encoding.NewEncoder().String(c.text)
			if err != nil {
				t.Fatal(err)
			}
			list := read(t, encoded, dict.Options{Language: c.language})
			if got := summary(list); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			named := slices.ContainsFunc(list.Notices, func(n dict.Notice) bool { return strings.Contains(n.Message, c.namedInANotice) })
			if named != (c.namedInANotice != "") {
				t.Errorf("notices %v, want one that names %q", list.Notices, c.namedInANotice)
			}
		})
	}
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
			[]int{4, 5}, []string{dict.NotAWord, dict.ClueTooLong},
		},
		"JSON": {
			"[\n\"apple\",\n7,\n\n{\"clue\": \"Lost\"}, null,\n\"x\"]",
			[]int{3, 5, 5, 6}, []string{dict.NotAWord, dict.NotAWord, dict.NotAWord, "too_short"},
		},
	} {
		var lines []int
		var codes []string
		for _, s := range read(t, c.text, dict.Options{}).Skipped {
			lines, codes = append(lines, s.Line), append(codes, s.Code)
		}
		if !slices.Equal(lines, c.lines) || !slices.Equal(codes, c.codes) {
			t.Errorf("%s: skipped %v for %v, want %v for %v", name, lines, codes, c.lines, c.codes)
		}
	}
}

func TestTheReportOnRubbishIsBounded(t *testing.T) {
	list := read(t, "apple\n"+strings.Repeat("?\n", 10_007), dict.Options{})
	if len(list.Skipped) != 10_000 || noticeCodes(list) != dict.NoticeMoreSkipped || !strings.HasSuffix(list.Notices[0].Message, ": 7.") {
		t.Errorf("%d listed, with notices %v", len(list.Skipped), list.Notices)
	}
}

func TestAListInAnotherLanguageSaysWhich(t *testing.T) {
	list, err := dict.Read(strings.NewReader("ёлка\nдом\n"), dict.Options{Language: "en"})
	if errorCode(err) != dict.NoWords || len(list.Skipped) != 2 || !strings.Contains(list.Notices[0].Message, "(ru)") {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text       string
		opts       dict.Options
		code, says string
	}{
		{text: "", code: dict.Empty, says: "no words"},
		{text: contents(t, "testdata/files/empty.txt"), code: dict.Empty, says: "no words"},
		{text: "# only\nword,clue\n,\n", code: dict.Empty, says: "no words"},
		{text: "[]", code: dict.Empty, says: "no words"},
		{text: "漢字\n言葉\n", code: dict.NoWords, says: "en, es, fr, de, pt, it, nl, sv, pl, tr, ru, el"},
		{text: "[\n\"apple\",\n]", code: dict.BadJSON, says: "line 3"},
		{text: "['apple', 'kiwi']", code: dict.BadJSON, says: "line 1"},
		{text: `["apple"`, code: dict.BadJSON, says: "line 1"},
		{text: `{"fruit": ["apple"]}`, code: dict.BadJSON, says: "must be an array"},
		{text: "PK\x03\x04....xl/workbook.xml", code: dict.Workbook, says: "save it as CSV"},
		{text: "PK\x03\x04....mimetypeapplication/vnd.oasis.opendocument.spreadsheet", code: dict.Workbook, says: "workbook"},
		{text: "\xD0\xCF\x11\xE0..W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00", code: dict.Workbook, says: "workbook"},
		{text: "PK\x03\x04....word/document.xml", code: dict.Document, says: "Word document"},
		{text: `{\rtf1 apple}`, code: dict.Document, says: "plain text"},
		{text: "PK\x03\x04....list.txt", code: dict.Archive, says: "ZIP"},
		{text: "PK\x03\x04....collection.anki21", code: dict.Archive, says: "Notes in Plain Text"},
		{text: "PK\x03\x04....Index/Document.iwa", code: dict.Workbook, says: "Numbers"},
		{text: "%PDF-1.7\napple\n", code: dict.PDF, says: "PDF"},
		{text: "\x89PNG\r\n\x1a\n", code: dict.Image, says: "image"},
		{text: "\xFF\xD8\xFF\xE0", code: dict.Image, says: "image"},
		{text: "\x7FELF\x02\x01\x01\x00\x00\x00\x00\x00\x03\x00>", code: dict.Binary, says: "not a text file"},
		{text: "apple", opts: dict.Options{Language: "xx"}, code: dict.BadLanguage, says: "en, es"},
		{text: "apple", opts: dict.Options{Split: "commas"}, code: dict.BadSplit, says: "lines, spaces"},
	} {
		_, err := dict.Read(strings.NewReader(c.text), c.opts)
		if errorCode(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("Read(%q) = %v (%s), want %s saying %q", c.text, err, errorCode(err), c.code, c.says)
		}
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, dict.MaxFileBytes+1)); err != nil {
		t.Fatal(err)
	}
	_, byPath := dict.ReadFile(path, dict.Options{})

	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	_, byStream := dict.Read(io.MultiReader(file, iotest.ErrReader(errors.New("read past the limit"))), dict.Options{})

	for _, err := range []error{byPath, byStream} {
		if errorCode(err) != dict.TooLarge || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("got %v, want a refusal that names the limit", err)
		}
	}
}

func TestAFailedReadKeepsItsCause(t *testing.T) {
	if _, err := dict.Read(iotest.ErrReader(io.ErrUnexpectedEOF), dict.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("Read: %v", err)
	}
	if _, err := dict.ReadFile("testdata", dict.Options{}); err == nil || !strings.Contains(err.Error(), "is a folder") {
		t.Errorf("ReadFile of a folder: %v", err)
	}
	if _, err := dict.ReadFile("testdata/missing.txt", dict.Options{}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("ReadFile: %v", err)
	}
}

// Whatever the bytes, what comes out is clean, playable, unique and safe to print.
func FuzzRead(f *testing.F) {
	for i, file := range sampleFiles(f) {
		f.Add(contents(f, file), uint8(i))
	}
	splits := []dict.Split{"", dict.SplitLines, dict.SplitSpaces, dict.SplitTitle}
	f.Fuzz(func(t *testing.T, text string, split uint8) {
		list, err := dict.Read(strings.NewReader(text), dict.Options{Split: splits[int(split)%len(splits)]})
		if err != nil {
			if errorCode(err) == "" || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q has no code, or is not safe to print", err)
			}
			return
		}
		seen := map[string]bool{}
		for _, e := range list.Entries {
			if list.Language.Clean(e.Word) != e.Word || list.Language.Playable(e.Word) != nil || seen[e.Word] {
				t.Errorf("%+q is unclean, unplayable or repeated", e.Word)
			}
			if strings.ContainsFunc(e.Word+e.Clue, unicode.IsControl) {
				t.Errorf("%q has a control character", e)
			}
			seen[e.Word] = true
		}
		for _, s := range list.Skipped {
			if s.Line < 1 || s.Line > len(text) || strings.ContainsFunc(s.Reason, unicode.IsControl) {
				t.Errorf("bad report %+v", s)
			}
		}
	})
}
