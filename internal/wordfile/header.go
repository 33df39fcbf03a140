package wordfile

import (
	"strings"

	"hangmand/internal/lang"
)

// role is what a column's name says that it holds.
type role int

const (
	unknownRole role = iota
	wordRole         // beyond doubt
	answerRole       // the words, if another column has the clues
	clueRole
	otherRole
)

// columnNames are in the languages that can be played.
var columnNames = map[role]string{
	wordRole: `word words wordlist lemma headword palabra palabras mot mots wort wörter palavra palavras parola parole woord woorden
		ord słowo słowa wyraz kelime kelimeler sözcük слово слова λέξη λέξεις`,
	answerRole: `answer answers term terms phrase phrases solution entry name vocabulary vocab spelling spellings text front
		respuesta término frase réponse terme begriff lösung antwort resposta termo risposta termine antwoord svar hasło
		cevap terim ответ термин απάντηση όρος`,
	clueRole: `clue clues hint hints definition definitions meaning description question translation back
		pista pistas definición significado indice définition hinweis tipp bedeutung beschreibung dica definição indizio
		suggerimento definizione aanwijzing omschrijving betekenis ledtråd betydelse podpowiedź wskazówka definicja
		ipucu tanım anlam подсказка определение значение βοήθεια στοιχείο ορισμός υπόδειξη`,
	otherRole: `# id no nr number index rank count frequency freq category topic theme level difficulty length language
		type notes note example week list`,
}

var roles = func() map[string]role {
	byName := map[string]role{}
	for r, names := range columnNames {
		for name := range strings.FieldsSeq(names) {
			byName[lang.English.Clean(name)] = r
		}
	}
	return byName
}()

// roleOf knows a name in any case, and in forms such as "Spelling word" and "Clue (optional)".
func roleOf(cell string) role {
	name, _, _ := strings.Cut(lang.English.Clean(cell), "(")
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" _*:.'", r) })
	if len(words) == 0 || len(words) > 2 {
		return unknownRole
	}
	return roles[words[len(words)-1]]
}

const (
	maxHeaderBytes = 1024
	noColumn       = -1
)

// header is a row that names the columns.
type header struct {
	text       string
	separator  *separator
	word, clue int  // columns
	last       int  // column
	width      int  // cells with a name
	certain    bool // every name is a known one, so this is no row of words
}

// parseHeader reads a row of two or more names.
func parseHeader(r row) (header, bool) {
	h := header{text: r.text, separator: r.separator()}
	if h.separator == nil || len(r.text) > maxHeaderBytes {
		return h, false
	}
	columns := map[role]int{}
	unknown, wordy := 0, false
	for column, name := range r.cells(h.separator) {
		kind := roleOf(name)
		if _, seen := columns[kind]; !seen {
			columns[kind] = column
		}
		if kind == unknownRole {
			unknown, wordy = unknown+1, wordy || strings.Count(name, " ") > 1
		}
		h.last, h.width = column, h.width+1
	}
	has := func(kind role) bool { _, ok := columns[kind]; return ok }
	pair := h.width == 2 && unknown == 1 && !wordy
	h.certain = unknown == 0

	switch {
	case has(wordRole) && has(clueRole):
		h.word, h.clue = columns[wordRole], columns[clueRole]
	case unknown*2 > h.width: // words, of which a few happen to be names
		return h, false
	case has(answerRole) && has(clueRole):
		h.word, h.clue = columns[answerRole], columns[clueRole]
	case has(wordRole) && has(otherRole):
		h.word, h.clue = columns[wordRole], noColumn
	case pair && has(wordRole) && columns[wordRole] < h.last: // Word, Synonym
		h.word, h.clue = columns[wordRole], h.last
	case pair && has(clueRole) && columns[clueRole] == h.last: // Animal, Clue
		h.word, h.clue = columns[unknownRole], h.last
	default:
		return h, false
	}
	return h, true
}

// parseCountsHeader reads the head of a frequency table, whose other columns have
// names of their maker's own. The numbers in the row below give it away.
func parseCountsHeader(r, below row) (header, bool) {
	h := header{text: r.text, separator: r.separator(), word: noColumn, clue: noColumn, last: noColumn}
	if !mayNameColumns(r) || r.endsInNumber() || !below.endsInNumber() {
		return h, false
	}
	for column, name := range r.cells(h.separator) {
		if roleOf(name) == wordRole {
			h.word = column
			return h, true
		}
	}
	return h, false
}

// mayNameColumns reports a short row of cells, none of which reads like a clue.
func mayNameColumns(r row) bool {
	sep := r.separator()
	if sep == nil || len(r.text) > maxHeaderBytes {
		return false
	}
	for _, name := range r.cells(sep) {
		if isPhrase(name) {
			return false
		}
	}
	return true
}

// isLoneHeader reports a row that only says "Word", or "word count" with a space between the names.
func isLoneHeader(r row) bool {
	if len(r.text) > maxHeaderBytes {
		return false
	}
	first, second, pair := strings.Cut(r.value(), " ")
	return roleOf(first) == wordRole && (!pair || roleOf(second) == otherRole)
}

// item returns the word and clue of a row below the header.
func (h header) item(r row) item {
	it := item{line: r.line}
	for column, rest := 0, r; column <= max(h.word, h.clue); column++ {
		cell, after, _ := rest.cut(h.separator)
		switch column {
		case h.word:
			it.word = withoutMarker(cell.value())
		case h.clue:
			if column == h.last && !strings.HasSuffix(cell.bare, `"`) {
				cell = rest // typed by hand, so its commas were not quoted
			}
			it.clue = cell.value()
		}
		rest = after
	}
	return it
}
