package wordfile

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// codePages holds the languages that Windows saves in each encoding. The rest are in the western one.
var codePages = map[string]string{
	"windows-1250": "pl cs sk hu ro hr sl", "windows-1251": "ru uk bg", western: "", "windows-1253": "el", "windows-1254": "tr",
	"windows-1255": "he", "windows-1256": "ar fa", "windows-1257": "et lt",
}

const western = "windows-1252"

var errBinary = refusal(Binary, "This is not a text file. Paste the words, or save them as plain text or CSV. If it is UTF-16 with no byte order mark, name its encoding.")

var unifyLineEnds = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\uFEFF", "",
).Replace

// decode returns a file's text in UTF-8, with every line ended by "\n". It never guesses:
// a file is Unicode, or is in the encoding that the options give.
func (l *List) decode(data []byte, opts Options) (string, error) {
	isUnicode := utf8.Valid(data) || slices.ContainsFunc([]string{"\uFEFF", "\xFF\xFE", "\xFE\xFF", "\x00\x00\xFE\xFF"}, startOf(data))
	chosen, _ := htmlindex.Get(cmp.Or(opts.Encoding, codePageOf(cmp.Or(opts.Language, opts.Fallback)))) // checked with the options
	name, _ := htmlindex.Name(chosen)
	if isUnicode && !strings.HasPrefix(name, "utf-16") { // plain letters in UTF-16 are valid UTF-8 too
		chosen = unicode.UTF8
	}
	decoder := unicode.BOMOverride(chosen.NewDecoder())
	if slices.ContainsFunc([]string{"\xFF\xFE\x00\x00", "\x00\x00\xFE\xFF"}, startOf(data)) { // which BOMOverride does not know
		decoder = utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM).NewDecoder()
	}
	text, _, err := transform.Bytes(decoder, data)
	if err != nil || looksBinary(text) {
		return "", errBinary
	}
	if !isUnicode {
		l.notice(NoticeEncoding, "The file is not Unicode, so it was read as %s.", name)
		l.Encodings = likelyEncodings(data, name)
	}
	return unifyLineEnds(string(text)), nil
}

func startOf(data []byte) func(mark string) bool {
	return func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
}

func codePageOf(language string) string {
	for page, languages := range codePages {
		if slices.Contains(strings.Fields(languages), language) {
			return page
		}
	}
	return western
}

// looksBinary allows text a few stray control characters, and padding at its end.
func looksBinary(text []byte) bool {
	const escape, strays = 0x1B, 2
	sample := text[:min(len(text), 4096)]
	if unpadded := bytes.TrimRight(sample, "\x00"); len(unpadded) > 0 {
		sample = unpadded
	}
	controls := 0
	for _, b := range sample {
		if b < '\a' || b > '\r' && b < ' ' && b != escape {
			controls++
		}
	}
	return controls > strays+len(sample)/25
}

// An Encoding shows how one line of a file reads in it.
type Encoding struct {
	Name string
	Line string
}

// likelyEncodings starts with the one in use. It leaves out those that lack one of the file's bytes, or would give the same text.
func likelyEncodings(data []byte, used string) []Encoding {
	line, all := mostTellingLine(data), highBytes(data)
	var offered []Encoding
	var seen []string
	for _, name := range slices.Concat([]string{used}, slices.Sorted(maps.Keys(codePages)), []string{"macintosh", "iso-8859-2", "koi8-r"}) {
		page, _ := htmlindex.Get(name)
		letters, _ := page.NewDecoder().String(string(all)) // a byte that it lacks gives U+FFFD, not an error
		lacksSome := strings.ContainsFunc(letters, func(r rune) bool { return r == utf8.RuneError || r < 0xA0 })
		if offered == nil || !lacksSome && !slices.Contains(seen, letters) {
			text, _ := page.NewDecoder().String(string(line))
			offered, seen = append(offered, Encoding{Name: name, Line: excerpt(text)}), append(seen, letters)
		}
	}
	return offered
}

// mostTellingLine returns the short stretch of a line that has the most different bytes beyond ASCII.
func mostTellingLine(data []byte) (best []byte) {
	const length = 40
	most := 0
	for line := range bytes.FieldsFuncSeq(data[:min(len(data), 1<<20)], func(r rune) bool { return r == '\n' || r == '\r' }) {
		for piece := range slices.Chunk(line, length) {
			if count := len(highBytes(piece)); count > most {
				best, most = piece, count
			}
		}
	}
	return best
}

// highBytes returns each byte beyond ASCII once.
func highBytes(data []byte) (high []byte) {
	var seen [256]bool
	for _, b := range data {
		if b >= utf8.RuneSelf && !seen[b] {
			high, seen[b] = append(high, b), true
		}
	}
	return high
}
