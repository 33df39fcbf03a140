package wordfile_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile"
)

func encoded(t *testing.T, in encoding.Encoding, text string) string {
	t.Helper()
	file, err := in.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEncodings(t *testing.T) {
	const russian, polish = "ёлка\r\nдом", "łyżka\nksiążka"
	for name, c := range map[string]struct {
		in          encoding.Encoding
		opts        wordfile.Options
		text, named string
	}{
		"UTF-16 BE":                {in: unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text: russian},
		"UTF-32":                   {in: utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), text: russian},
		"UTF-16 with no mark":      {in: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), opts: wordfile.Options{Encoding: "utf-16le"}, text: russian},
		"Unicode needs no option":  {in: unicode.UTF8, opts: wordfile.Options{Encoding: "windows-1250"}, text: polish},
		"a late first accent":      {in: unicode.UTF8, text: strings.Repeat("\n", 5000) + polish},
		"the default":              {charmap.Windows1252, wordfile.Options{}, "cœur\nfenêtre\nélève", "windows-1252"},
		"the language's":           {charmap.Windows1251, wordfile.Options{Language: "ru", Fallback: "pl"}, russian, "windows-1251"},
		"the fallback's":           {charmap.Windows1250, wordfile.Options{Fallback: "pl"}, polish, "windows-1250"},
		"the option before either": {charmap.ISO8859_2, wordfile.Options{Language: "pl", Encoding: "Latin2"}, polish, "iso-8859-2"},
	} {
		list := read(t, encoded(t, c.in, c.text), c.opts)
		if got, want := summary(list), strings.ToUpper(strings.Join(strings.Fields(c.text), "/")); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if said := strings.Join(list.Advice(), ""); !strings.Contains(said, c.named) || (said == "") != (c.named == "") {
			t.Errorf("%s: the notices are %q", name, said)
		}
	}
}

func TestEncodingsThatGiveTheSameTextAreOfferedOnce(t *testing.T) {
	var lines []string
	for _, offered := range read(t, "caf\xe9\nkiwi\n", wordfile.Options{}).Encodings {
		lines = append(lines, offered.Line)
	}
	if got := strings.Join(lines, " "); got != "café cafй cafι cafי cafÈ cafИ" {
		t.Errorf("got %s", got)
	}
}

func TestAWrongEncodingIsNeverSilent(t *testing.T) {
	var words []string
	for _, entry := range dict.Builtin().General("pl").Words(0) {
		words = append(words, strings.ToLower(entry.Word))
	}
	for some := range slices.Chunk(words, 8) {
		text := strings.Join(some, "\n")
		file := encoded(t, charmap.Windows1250, text)
		want := summary(read(t, text, wordfile.Options{Language: "pl"}))
		if got := summary(read(t, file, wordfile.Options{Fallback: "pl"})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		garbled := read(t, file, wordfile.Options{Language: "pl", Encoding: "windows-1252"})
		if summary(garbled) == want {
			continue
		}
		offered := slices.ContainsFunc(garbled.Encodings, func(e wordfile.Encoding) bool { return e.Name == "windows-1250" && slices.Contains(some, e.Line) })
		if codes := noticeCodes(garbled); !offered || !strings.Contains(codes, "foreign_letters") && len(garbled.Skipped) == 0 {
			t.Errorf("%s came with [%s] and %v", summary(garbled), codes, garbled.Encodings)
		}
	}
}
