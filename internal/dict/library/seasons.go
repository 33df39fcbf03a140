package library

import (
	"slices"
	"time"

	"hangmand/internal/dict"
)

// festival is some daily words, and the months in which they may come.
type festival struct {
	months []time.Month
	// marks are English words, or the pictures that are the clues in every other language.
	marks []string
}

var festivals = []festival{
	{[]time.Month{time.January}, []string{"RESOLUTION"}},
	{[]time.Month{time.January, time.February}, []string{"DRAGON DANCE", "RED ENVELOPE"}},
	{[]time.Month{time.February}, []string{"VALENTINE", "CARNIVAL"}},
	{[]time.Month{time.March, time.April}, []string{"EASTER BUNNY", "EGG HUNT"}},
	{[]time.Month{time.April}, []string{"APRIL FOOL"}},
	{[]time.Month{time.May}, []string{"MAYPOLE"}},
	{[]time.Month{time.October}, []string{"HALLOWEEN", "TRICK OR TREAT", "JACK-O'-LANTERN", "CANDY CORN"}},
	{[]time.Month{time.October, time.November}, []string{"DIWALI"}},
	{[]time.Month{time.November}, []string{"THANKSGIVING"}},
	{[]time.Month{time.December}, []string{
		"🎄", "🎅", "CHRISTMAS TREE", "SANTA CLAUS", "STOCKING", "MISTLETOE", "TINSEL", "SLEIGH BELLS", "EGGNOG", "NUTCRACKER",
		"CAROL SINGERS", "UGLY SWEATER", "ADVENT CALENDAR", "WREATH", "CANDY CANE", "MENORAH", "DREIDEL", "NEW YEAR'S EVE",
	}},
}

// inSeason reports whether a word may come on a day, counted from 1970.
func inSeason(entry dict.Entry, day int) bool {
	for _, f := range festivals {
		if slices.Contains(f.marks, entry.Word) || slices.Contains(f.marks, entry.Clue) {
			return slices.Contains(f.months, time.Date(1970, time.January, 1+day, 0, 0, 0, 0, time.UTC).Month())
		}
	}
	return true
}
