package wordfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// sampleBytes is how much of a file is looked at to tell what kind it is.
const sampleBytes = 4096

var unifyLineEnds = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\uFEFF", "",
).Replace

// decode returns a file's text in UTF-8, with no byte order marks and every line ended by "\n".
func decode(data []byte, language string, notices *notices) (string, error) {
	if wide := wideEncoding(data); wide != nil {
		decoded, err := wide.NewDecoder().Bytes(data)
		if err != nil {
			return "", errBinary
		}
		data = decoded
	}
	if looksBinary(data) {
		return "", errBinary
	}
	if utf8.Valid(data) {
		return unifyLineEnds(string(data)), nil
	}
	page := chooseCodePage(data, language)
	message := fmt.Sprintf("The file is not UTF-8, so it was read as %s. If letters look wrong, name its language or save it as UTF-8.",
		strings.ReplaceAll(page.String(), " ", "-"))
	notices.add(Notice{Code: NoticeEncoding, Message: message})
	return unifyLineEnds(decodeLegacy(data, page)), nil
}

// decodeLegacy goes line by line, since a file that two programs have written to may be part UTF-8.
func decodeLegacy(data []byte, page *charmap.Charmap) string {
	var text strings.Builder
	text.Grow(len(data))
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\uFEFF"))) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(page.DecodeByte(b))
		}
	}
	return text.String()
}

// wideEncoding returns UTF-16 or UTF-32 if the file is in one of them, else nil.
func wideEncoding(data []byte) encoding.Encoding {
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	switch start := string(data[:min(len(data), 4)]); {
	case start == "\xFF\xFE\x00\x00" || start == "\x00\x00\xFE\xFF":
		return utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM)
	case strings.HasPrefix(start, "\xFF\xFE") || strings.HasPrefix(start, "\xFE\xFF"):
		return little // the mark overrules the byte order
	}

	// With no byte order mark, look at every other byte: in UTF-16 the high byte of
	// a letter in any of our alphabets is 0 to 6.
	sample := data[:min(len(data), sampleBytes)]
	var small [2]int
	for i, b := range sample {
		if b <= 6 {
			small[i%2]++
		}
	}
	switch most := len(sample) / 2 * 3 / 4; {
	case small[1] > most && small[0] < small[1]/2:
		return little
	case small[0] > most && small[1] < small[0]/2:
		return big
	}
	return nil
}

// looksBinary allows text a few stray control characters, and padding at its end.
func looksBinary(data []byte) bool {
	const escape, strays = 0x1B, 2
	sample := data[:min(len(data), sampleBytes)]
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
