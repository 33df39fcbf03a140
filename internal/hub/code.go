package hub

import (
	"crypto/rand"
	"strings"
	"unicode"
)

// A code has no vowel, no digit that passes for one, and never three letters in
// a row, so it spells nothing. Of two characters that look or sound alike (B and
// 8, M and N) only one is used. That leaves 7.6 billion codes.
const (
	codeLetters   = "CDFHJKLMPQRTVWX"
	codeAlphabet  = codeLetters + "256789"
	codeLength    = 8
	maxLetterRun  = 2
	maxCodeLength = 16 // of a code that is worth looking up
)

// newCode draws evenly from all codes, by starting over after a run of letters.
func newCode() string {
	code := make([]byte, 0, codeLength)
	letters := 0
	for len(code) < codeLength {
		var b [1]byte
		_, _ = rand.Read(b[:]) // never fails
		i := int(b[0] % 32)
		switch {
		case i >= len(codeAlphabet):
			continue
		case i >= len(codeLetters):
			letters = 0
		case letters == maxLetterRun:
			code, letters = code[:0], 0
			continue
		default:
			letters++
		}
		code = append(code, codeAlphabet[i])
	}
	return string(code)
}

// readCode turns a typed code into the stored one. Only letters and digits
// pass, so no typed text can shape a key in the store.
func readCode(typed string) (string, bool) {
	code := make([]byte, 0, codeLength)
	for _, c := range strings.ToUpper(typed) {
		switch {
		case unicode.IsSpace(c) || c == '-':
		case len(code) < maxCodeLength && (c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'):
			code = append(code, byte(c))
		default:
			return "", false
		}
	}
	return string(code), len(code) > 0
}
