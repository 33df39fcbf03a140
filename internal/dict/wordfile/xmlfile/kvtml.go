package xmlfile

import (
	"cmp"
	"strconv"
	"strings"
)

// maxSides is how many of a card's languages are read.
const maxSides = 16

// Vocabulary is a .kvtml file, the format of KHangMan, Parley and KWordQuiz.
type Vocabulary struct {
	Locales []string // of each side, such as "en_GB"; may be fewer than a card's sides
	Cards   []Card
}

// Card is a word in one or more languages.
type Card struct {
	Line    int
	Sides   []string
	Comment string // KHangMan's hint
	Lesson  string
}

// ReadVocabulary reads both versions of the format. The text must be UTF-8, whatever it declares.
func ReadVocabulary(text string) (*Vocabulary, error) {
	r := vocabularyReader{lessons: map[string]string{}}
	var s scanner
	for n := range without(s.nodes(strings.NewReader(text)), "wordtypes", "leitnerboxes") {
		r.read(n)
	}
	for i, id := range r.ids {
		r.Cards[i].Lesson = r.lessons[id]
	}
	return &r.Vocabulary, s.err
}

type vocabularyReader struct {
	Vocabulary
	ids     []string          // of the cards
	lessons map[string]string // by a card's ID

	card   Card
	id     string
	side   int
	lesson string
	text   strings.Builder // since the last opening tag
}

func (r *vocabularyReader) read(n node) {
	r.text.WriteString(n.text)
	if n.opens != "" {
		r.text.Reset()
		r.open(n)
	} else if n.closes != "" {
		r.close(n, r.text.String())
	}
}

// In the first version an entry is <e>, with an original <o> and translations <t>.
func (r *vocabularyReader) open(n node) {
	switch n.parent + "/" + n.opens {
	case "entries/entry", "kvtml/e":
		r.card, r.id = Card{Line: n.line}, n.attribute("id")
	case "entry/translation":
		r.side, _ = strconv.Atoi(n.attribute("id")) // a failure gives the first side
	case "e/o", "e/t":
		r.side = len(r.card.Sides)
	case "container/entry":
		r.lessons[n.attribute("id")] = r.lesson
	}
}

func (r *vocabularyReader) close(n node, text string) {
	switch n.parent + "/" + n.closes {
	case "identifier/locale":
		if len(r.Locales) < maxSides {
			r.Locales = append(r.Locales, text)
		}
	case "translation/text", "e/o", "e/t":
		if r.side >= len(r.card.Sides) && r.side < maxSides {
			r.card.Sides = append(append(r.card.Sides, make([]string, r.side-len(r.card.Sides))...), text)
		}
	case "translation/comment":
		r.card.Comment = cmp.Or(r.card.Comment, text)
	case "entries/entry", "kvtml/e":
		if len(r.card.Sides) > 0 {
			r.Cards, r.ids = append(r.Cards, r.card), append(r.ids, r.id)
		}
	case "container/name":
		r.lesson = text
	}
}
