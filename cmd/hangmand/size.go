package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// size is a number of bytes, typed with a unit.
type size int64

var sizeUnits = map[string]float64{
	"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12, "kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
}

func (s *size) UnmarshalText(text []byte) error {
	number := strings.TrimRightFunc(string(text), unicode.IsLetter)
	unit, known := sizeUnits[strings.ToLower(string(text[len(number):]))]
	count, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !known || count < 0 || count*unit >= math.MaxInt64 {
		return fmt.Errorf("%q is not a size: give one such as 32MiB or 2GB, or 0 for no limit", text)
	}
	*s = size(math.Ceil(count * unit))
	return nil
}
