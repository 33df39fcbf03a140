package lang

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Shorter words and forms than these are too often some other word.
const (
	minForm        = 4 // of a word and its form, the longer
	minKept        = 3 // what an ending that replaces another must leave
	minDerivedFrom = 4
)

// grammarDefinition is what a language puts around a word. Each list is parted by spaces.
type grammarDefinition struct {
	articles string // with the "to" of a verb, and its "oneself"
	prefixes string // articles that are written onto the word
	endings  string // "s" is added, and in "y>ies" the first gives way to the second
	derived  string // endings that are only safe on a longer word
	stems    func(word, ending string) []string
}

// grammar is a grammarDefinition as Spell writes it.
type grammar struct {
	articles, prefixes []string
	endings            []ending
	stems              func(word, ending string) []string // what a word becomes before an added ending
}

type ending struct {
	old, new string
	minWord  int
}

func (d grammarDefinition) spelledIn(l *Language) grammar {
	g := grammar{stems: d.stems}
	for article := range strings.FieldsSeq(d.articles) {
		g.articles = append(g.articles, l.Spell(article))
	}
	for prefix := range strings.FieldsSeq(d.prefixes) {
		g.prefixes = append(g.prefixes, l.Spell(prefix))
	}
	add := func(rules string, minWord int) {
		for rule := range strings.FieldsSeq(rules) {
			from, to, replaces := strings.Cut(rule, ">")
			if !replaces {
				from, to = "", rule
			}
			g.endings = append(g.endings, ending{l.Spell(from), l.Spell(to), minWord})
		}
	}
	add(d.endings, MinLength)
	add(d.derived, minDerivedFrom)
	return g
}

// IsArticle reports whether a spelled word is one that a vocabulary list puts
// before its entries, such as THE, TO or SICH.
func (l *Language) IsArticle(spelled string) bool {
	return slices.Contains(l.grammar.articles, spelled)
}

// Forms returns a spelled word and what the regular endings and attached articles
// make of it. Nothing says whether it is a noun or a verb, so many are no words.
func (l *Language) Forms(spelled string) []string {
	g := &l.grammar
	for _, prefix := range g.prefixes {
		if rest, found := strings.CutPrefix(spelled, prefix); found && utf8.RuneCountInString(rest) >= minKept {
			spelled = rest
			break
		}
	}
	forms := []string{spelled}
	for _, e := range g.endings {
		forms = g.appendForms(forms, spelled, e)
	}
	for _, form := range forms {
		for _, prefix := range g.prefixes {
			forms = append(forms, prefix+form)
		}
	}
	return forms
}

func (g *grammar) appendForms(forms []string, word string, e ending) []string {
	length := utf8.RuneCountInString(word)
	stem, applies := strings.CutSuffix(word, e.old)
	if !applies || length < e.minWord || !e.leavesEnough(stem) {
		return forms
	}
	stems := []string{stem}
	if g.stems != nil && e.old == "" {
		stems = g.stems(word, e.new)
	}
	for _, stem := range stems {
		if form := stem + e.new; max(length, utf8.RuneCountInString(form)) >= minForm {
			forms = append(forms, form)
		}
	}
	return forms
}

// leavesEnough lets a long ending vouch for a short stem, as in FLIES and CÃES.
func (e ending) leavesEnough(stem string) bool {
	kept := utf8.RuneCountInString(stem)
	return e.old == "" || kept >= minKept || kept > 0 && utf8.RuneCountInString(e.new) >= minKept
}

const latinVowels = "AEIOU"

// doubledStems adds the word with its last consonant doubled, where one follows a vowel.
func doubledStems(word, ending string) []string {
	last := len(word) - 1
	if last < 1 || strings.LastIndexAny(word, latinVowels) != last-1 || !strings.ContainsAny(ending[:1], latinVowels+"Y") {
		return []string{word}
	}
	return []string{word, word + word[last:]}
}

// englishStems knows that one short syllable must double: CARED is not of CAR.
func englishStems(word, ending string) []string {
	stems := doubledStems(word, ending)
	if strings.IndexAny(word, latinVowels) == len(word)-2 && !strings.ContainsAny(word[len(word)-1:], "WXY") {
		return stems[len(stems)-1:]
	}
	return stems
}

// dutchStems also writes a long vowel once, as BOOM does in BOMEN.
func dutchStems(word, ending string) []string {
	if i := len(word) - 2; i > 0 && ending[0] == 'E' && word[i] == word[i-1] && strings.ContainsAny(word[i:i+1], latinVowels) {
		return []string{word[:i] + word[i+1:]}
	}
	return doubledStems(word, ending)
}

// germanStems adds the word with an umlaut, as BAUM has in BÄUME.
func germanStems(word, _ string) []string {
	i := strings.LastIndexAny(word, latinVowels)
	if i < 0 || !strings.ContainsAny(word[i:i+1], "AOU") {
		return []string{word}
	}
	if strings.HasSuffix(word[:i+1], "AU") {
		i--
	}
	return []string{word, word[:i+1] + "E" + word[i+1:]}
}
