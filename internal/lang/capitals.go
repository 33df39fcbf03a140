package lang

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// usualCapitals maps letter to letter, where Unicode's full rules would turn ß into two cells.
func usualCapitals(text string) string {
	return strings.ReplaceAll(strings.ToUpper(text), "ß", "ẞ")
}

func turkishCapitals(text string) string {
	return usualCapitals(strings.ReplaceAll(text, "i", "İ"))
}

// romanianCapitals puts a comma under Ș and Ț where an old keyboard has put a cedilla.
func romanianCapitals(text string) string { return commasBelow.Replace(usualCapitals(text)) }

var commasBelow = strings.NewReplacer("Ş", "Ș", "Ţ", "Ț")

// catalanCapitals gives the dot of L·L a cell of its own, however it was typed.
func catalanCapitals(text string) string { return strings.ReplaceAll(usualCapitals(text), "Ŀ", "L·") }

const (
	tonos     = '\u0301'
	dialytika = '\u0308'
)

// greekCapitals drops the tones, as Greek does in capitals. Where only a tone
// kept two vowels apart, the second takes a dialytika instead: τσάι is ΤΣΑΪ.
func greekCapitals(text string) string {
	var out strings.Builder
	var letter, toned rune // the latest letter, and the same once it has shown a tone
	parted := false        // the latest letter has its dialytika
	for _, r := range usualCapitals(norm.NFD.String(text)) {
		switch {
		case !unicode.Is(unicode.Mn, r):
			out.WriteRune(r)
			if parted = isDiphthong(toned, r); parted {
				out.WriteRune(dialytika)
			}
			letter, toned = r, 0
		case r == tonos:
			toned = letter
		case r == dialytika && !parted:
			out.WriteRune(r)
			parted = true
		}
	}
	return out.String()
}

func isDiphthong(first, second rune) bool {
	return second == 'Ι' && strings.ContainsRune("ΑΕΟΥ", first) || second == 'Υ' && strings.ContainsRune("ΑΕΗΟ", first)
}
