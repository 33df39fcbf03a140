package hub

import (
	"regexp"
	"strings"
	"testing"
)

func TestCodesSpellNothingAndUseTheWholeAlphabet(t *testing.T) {
	spelling := regexp.MustCompile(`[AEIOUY0134]|[A-Z]{3}`)
	var all strings.Builder
	distinct := map[string]bool{}
	for range 2000 {
		code := newCode()
		if read, ok := readCode(code); !ok || read != code || len(code) != codeLength || spelling.MatchString(code) {
			t.Fatalf("drew %q", code)
		}
		all.WriteString(code)
		distinct[code] = true
	}
	if len(distinct) < 1990 {
		t.Errorf("only %d of 2000 codes differ", len(distinct))
	}
	for _, c := range codeAlphabet {
		if !strings.ContainsRune(all.String(), c) {
			t.Errorf("%c was never drawn", c)
		}
	}
}
