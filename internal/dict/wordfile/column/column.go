// Package column knows what people call the columns of a word list.
package column

import (
	"strings"

	"hangmand/internal/lang"
)

// Role is what a column's name says that it holds.
type Role int

// The roles.
const (
	Unknown Role = iota
	Word         // beyond doubt
	Answer       // the words, if another column has the clues
	Clue
	Category
	Also
	Language // words or their translations
	Other
)

// NamesWords reports the roles of a column of words.
func (r Role) NamesWords() bool { return r == Word || r == Answer }

const maxNameBytes = 100

// columnNames are in the languages that can be played.
var columnNames = map[Role]string{
	Word: `word words wordlist lemma headword palabra palabras mot mots wort wörter palavra palavras parola parole woord woorden
		ord słowo słowa wyraz kelime kelimeler sözcük слово слова λέξη λέξεις vokabel slovo szó cuvânt дума riječ beseda
		sana sõna žodis paraula kata كلمة الكلمة מילה کلمه واژه`,
	Answer: `answer answers term terms phrase phrases solution entry name vocabulary vocab spelling spellings text front
		respuesta término frase réponse terme begriff lösung antwort resposta termo risposta termine antwoord svar hasło
		cevap terim ответ термин απάντηση όρος`,
	Clue: `clue clues hint hints definition definitions meaning meanings description question translation translations gloss back
		pista pistas definición significado descripción traducción pregunta indice définition traduction hinweis tipp bedeutung
		beschreibung übersetzung frage dica definição descrição tradução indizio suggerimento definizione descrizione traduzione
		aanwijzing omschrijving betekenis vertaling ledtråd betydelse översättning podpowiedź wskazówka definicja tłumaczenie
		ipucu tanım anlam çeviri подсказка определение значение перевод βοήθεια στοιχείο ορισμός υπόδειξη μετάφραση
		підказка переклад nápověda nápoveda překlad preklad význam jelentés indiciu traducere превод značenje namig
		ledetråd betydning vihje užuomina traducció petunjuk arti تلميح المعنى רמז הגדרה راهنما معنی`,
	Category: `category categories topic theme group categoría tema catégorie thème kategorie thema categoria categorie
		kategori kategoria kategória kategorija категория категорія тема κατηγορία θέμα الفئة קטגוריה دسته`,
	Also: `also alternatives variants`,
	Other: `# id no nr number index rank count frequency freq level difficulty length language type notes note example
		week unit chapter lesson list pos gender article pronunciation ipa phonetic tags deck image audio speech`,
}

// languageNames are in English, German, Spanish and French. Each language's code and its own name count too.
//
//nolint:misspell // not all of them are English
var languageNames = map[string]string{
	"en": "eng english englisch inglés anglais ingles inglese engels angielski английский ingilizce", "es": "esp spanish spanisch espagnol espanol", "fr": "fra french französisch francés",
	"de": "ger deu german alemán allemand", "pt": "portuguese portugiesisch portugués portugais", "it": "ita italian italienisch italien",
	"nl": "dutch niederländisch", "sv": "swedish schwedisch", "pl": "polish polnisch", "tr": "turkish türkisch turkce",
	"ru": "rus russian russisch ruso russe", "el": "greek griechisch", "uk": "ukrainian ukrainisch", "cs": "czech", "sk": "slovak",
	"hu": "hungarian", "ro": "romanian", "bg": "bulgarian", "hr": "croatian", "sl": "slovenian slovene", "da": "danish",
	"nb": "norwegian norsk", "fi": "finnish", "et": "estonian", "lt": "lithuanian", "ca": "catalan", "id": "indonesian",
	"ar": "arabic arabisch árabe arabe", "he": "hebrew", "fa": "persian farsi",
}

var roles, languages = func() (map[string]Role, map[string]*lang.Language) {
	roles, languages := map[string]Role{}, map[string]*lang.Language{}
	for _, language := range lang.All() {
		for _, name := range nameWords(language.Code + " " + language.Name) {
			roles[name], languages[name] = Language, language
		}
		for name := range strings.FieldsSeq(lang.English.Clean(languageNames[language.Code])) {
			roles[name], languages[name] = Language, language
		}
	}
	for r, names := range columnNames {
		for name := range strings.FieldsSeq(lang.English.Clean(names)) {
			roles[name] = r
		}
	}
	return roles, languages
}()

// nameWords cuts a name such as "german_word" or "Clue (optional)" into words in capitals.
func nameWords(name string) []string {
	if len(name) > maxNameBytes {
		return nil
	}
	name, _, _ = strings.Cut(lang.English.Clean(name), "(")
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" _*:.'", r) })
}

// RoleOf goes by the last word of a short name, so that it knows "Spelling word" too.
func RoleOf(name string) Role {
	words := nameWords(name)
	if len(words) == 0 || len(words) > 2 && words[1] != "OF" { // but "Part of speech" is known
		return Unknown
	}
	first, last := words[0], words[len(words)-1]
	if first == "EXAMPLE" || roles[last] == Language && len(last) == len("EN") {
		return roles[first] // as in "example_translation" and "word_en"
	}
	return roles[last]
}

// LanguageNamed returns the language that a column's name mentions, or nil.
func LanguageNamed(name string) *lang.Language {
	for _, word := range nameWords(name) {
		if roles[word] == Language && RoleOf(name) != Unknown {
			return languages[word]
		}
	}
	return nil
}
