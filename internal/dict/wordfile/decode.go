package wordfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// codePages holds the encoding that Windows saves a language in, where that is not windows-1252.
var codePages = map[string]string{
	"pl": "cp1250", "cs": "cp1250", "sk": "cp1250", "hu": "cp1250", "ro": "cp1250", "hr": "cp1250", "sl": "cp1250",
	"ru": "cp1251", "uk": "cp1251", "bg": "cp1251", "el": "cp1253", "tr": "cp1254", "he": "cp1255",
	"ar": "cp1256", "fa": "cp1256", "et": "cp1257", "lt": "cp1257",
}

var offeredEncodings = strings.Fields("cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 macintosh iso-8859-2 koi8-r")

var errBinary = refusal(Binary, "This is not a text file. Paste the words, or save them as plain text or CSV. If it is UTF-16 with no byte order mark, name its encoding.")

// decode returns a file's text in UTF-8, with every line ended by "\n". It never guesses:
// a file is Unicode, or is in the encoding that the options give.
func (l *List) decode(data []byte, opts Options) (string, error) {
	start := string(data[:min(len(data), 4)])
	isUTF32 := start == "\xFF\xFE\x00\x00" || start == "\x00\x00\xFE\xFF" // which BOMOverride does not know
	isUnicode := isUTF32 || utf8.Valid(data) || strings.HasPrefix(start, "\uFEFF") || strings.HasPrefix(start, "\xFF\xFE") || strings.HasPrefix(start, "\xFE\xFF")
	chosen, _ := htmlindex.Get(cmp.Or(opts.Encoding, codePages[cmp.Or(opts.Language, opts.Fallback)], "cp1252")) // checked with the options
	name, _ := htmlindex.Name(chosen)
	if isUnicode && !strings.HasPrefix(name, "utf-16") { // plain letters in UTF-16 are valid UTF-8 too
		chosen = unicode.UTF8
	}
	decoder := unicode.BOMOverride(chosen.NewDecoder())
	if isUTF32 {
		decoder = utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM).NewDecoder()
	}
	text, _, err := transform.String(decoder, string(data))
	if err != nil || looksBinary([]byte(text[:min(len(text), 4096)])) {
		return "", errBinary
	}
	if !isUnicode {
		l.noticeIf(true, encodingNotice, name)
		l.Encodings = likelyEncodings(data, name)
	}
	for _, lineEnd := range []string{"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	return strings.ReplaceAll(text, "\uFEFF", ""), nil
}

// looksBinary allows text a few stray control characters, and padding at its end.
func looksBinary(sample []byte) bool {
	const escape, strays = 0x1B, 2
	if unpadded := bytes.TrimRight(sample, "\x00"); len(unpadded) > 0 {
		sample = unpadded
	}
	return countOf(sample, func(b byte) bool { return b < '\a' || b > '\r' && b < ' ' && b != escape }) > strays+len(sample)/25
}

// An Encoding shows how one line of a file reads in it.
type Encoding struct{ Name, Line string }

// likelyEncodings starts with the one in use. It goes by the text around the first byte beyond ASCII, and
// leaves out the encodings that lack one of those bytes, or would give the same text.
func likelyEncodings(data []byte, used string) (offered []Encoding) {
	isHigh := func(b byte) bool { return b >= utf8.RuneSelf }
	first, seen := slices.IndexFunc(data, isHigh), []string{}
	near := data[max(first-40, 0):min(first+16<<10, len(data))]
	cells := bytes.FieldsFunc(near, func(r rune) bool { return strings.ContainsRune("\r\n\t;,", r) })
	telling := slices.MaxFunc(cells, func(a, b []byte) int { return countOf(a, isHigh) - countOf(b, isHigh) })
	for _, label := range append([]string{used}, offeredEncodings...) {
		page, _ := htmlindex.Get(label)
		name, _ := htmlindex.Name(page)
		text, _ := page.NewDecoder().String(string(near)) // a byte that it lacks gives U+FFFD, not an error
		lacksSome := strings.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || r >= utf8.RuneSelf && r < 0xA0 })
		if offered == nil || !lacksSome && !slices.Contains(seen, text) {
			line, _ := page.NewDecoder().String(string(telling))
			offered, seen = append(offered, Encoding{Name: name, Line: excerpt(line)}), append(seen, text)
		}
	}
	return offered
}
