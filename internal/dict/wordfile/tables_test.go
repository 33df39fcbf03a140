package wordfile_test

import (
	"reflect"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
)

type reading struct{ name, text, want string }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, c := range readings {
		list, err := wordfile.Read(strings.NewReader(c.text), wordfile.Options{})
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := summary(list); got != c.want || len(list.Skipped) > 0 {
			t.Errorf("%s: got %s skipping %v, want %s", c.name, got, list.Skipped, c.want)
		}
	}
}

var columnReadings = []reading{
	{"languages", "Nr;Deutsch;Englisch\n1;Hund;dog\n2;Katze;cat\n", "HUND=dog/KATZE=cat"},
	{"language codes", "de,en\nHund,dog\nKatze,cat\n", "HUND=dog/KATZE=cat"},
	{"a language and a translation", "Translation\tFrench\ndog\tchien\n", "CHIEN=dog"},
	{"a list of languages", "English,Spanish\nFrench,German\n", "ENGLISH=Spanish/FRENCH=German"},
	{"a language among the words", "red,rot\nEnglish,Deutsch\nblue,blau\n", "RED=rot/ENGLISH=Deutsch/BLUE=blau"},
	{"a program's names", "german_word,english_translation,topic\nSaft,juice,drinks\n", "SAFT=juice@drinks"},
	{"unknown names in capitals", "Verb,Past\ngo,went\neat,ate\nsee,saw\n", "GO=went/EAT=ate/SEE=saw"},
	{"capitals all the way down", "France,Paris\nItaly,Rome\nSpain,Madrid\nPeru,Lima\n", "FRANCE=Paris/ITALY=Rome/SPAIN=Madrid/PERU=Lima"},
	{"unknown names above numbers", "lfd;quelle;ziel\n1;Hund;dog\n2;Maus;mouse\n", "HUND=dog/MAUS=mouse"},
	{"one known name of three", "beast,habit,level\ncat,It purrs,easy\ndog,It barks,hard\n", "CAT=It purrs/DOG=It barks"},
	{"unknown names in Markdown", "| Beast | Habit |\n|--|--|\n| Cat | Purrs |\n\n| Bird | Song |\n|--|--|\n| Owl | Hoots |\n", "CAT=Purrs/OWL=Hoots"},
	{"a Markdown page", "# Lesson\n\nLearn these, please.\n\n## Verbs\n| Nr. | Infinitiv | English meaning |\n|-|-|-|\n| 1 | <span style=\"color:red;\">**ab\\|heben**</span> | to take off |\n\n## Nouns\nclue | word\n--- | ---\nhouse | das Haus, die Häuser\n",
		"ABHEBEN=to take off@Verbs/DAS HAUS~DIE HÄUSER=house@Nouns"},
	{"an example is no clue", "german,example_translation,english\nHund,The dog barks,dog\n", "HUND=dog"},
	{"words in two languages", "word_de,word_en,right,wrong\nHund,dog,0,1\n", "HUND=dog"},
	{"labels come first", "A1,Hund,dog\nA1,Maus,mouse\nA1,Kuh,cow\n", "HUND=dog/MAUS=mouse/KUH=cow"},
	{"labels that never repeat", "Hund,dog,Noun\ngehen,go,v.\n", "HUND=dog/GEHEN=go"},
	{"labels as the only clues", "cat\tpet\ndog\tpet\nhen\tpet\n", "CAT=pet/DOG=pet/HEN=pet"},
	{"a column of examples", "run\trennen\tI run fast\neat\tessen\tWe eat fish\n", "RUN=rennen/EAT=essen"},
	{"a grid with phrases in it", "fig, ice cream, kiwi\npear, hot dog, plum\nlime, apple pie, date\n", "FIG/ICE CREAM/KIWI/PEAR/HOT DOG/PLUM/LIME/APPLE PIE/DATE"},
	{"a pronunciation", "cat\t/kæt/\tKatze\ndog\t/dɒɡ/\tHund\n", "CAT=Katze/DOG=Hund"},
	{"three languages", "window,Fenster,ventana\nspoon,Löffel,cuchara\nkitchen,Küche,cocina\nshower,Dusche,ducha\nknife,Messer,cuchillo\nwardrobe,Schrank,armario\nkey,Schlüssel,llave\n",
		"WINDOW=Fenster/SPOON=Löffel/KITCHEN=Küche/SHOWER=Dusche/KNIFE=Messer/WARDROBE=Schrank/KEY=Schlüssel"},
	{"one row with a third cell", "Hund,dog\ngroß,big,large\nMaus,mouse\nKuh,cow\n", "HUND=dog/GROẞ=big,large/MAUS=mouse/KUH=cow"},
	{"commas in most clues", "fig, Soft, dark and sweet\nkiwi, Small, brown, very hairy\n", "FIG=Soft, dark and sweet/KIWI=Small, brown, very hairy"},
	{"a cell past the header", "Word\tClue\nfig\tSweet\tfor Friday\nkiwi\t\tA bird\n", "FIG=Sweet/KIWI=A bird"},
	{"other forms", "Word\tClue\tCategory\tAlso\ngrey\tDull\tColours\tgray / grau\n", "GREY~GRAY~GRAU=Dull@Colours"},
}

func TestColumnsAreChosenByNameAndByLook(t *testing.T) { checkReadings(t, columnReadings) }

var separatorReadings = []reading{
	{"arrows", "fig -> Sweet, soft\nkiwi -> A bird\n", "FIG=Sweet, soft/KIWI=A bird"},
	{"double colons", "fig::Sweet\nkiwi::A bird\n", "FIG=Sweet/KIWI=A bird"},
	{"slashes", "dog/Hund\ncat/Katze\n", "DOG=Hund/CAT=Katze"},
	{"gaps", "fig        Sweet one\nice cream  Cold\n", "FIG=Sweet one/ICE CREAM=Cold"},
	{"hashes", "fig#Sweet\nkiwi#A bird\n", "FIG=Sweet/KIWI=A bird"},
	{"a comment on every line", "fig # easy\nkiwi # hard\n", "FIG/KIWI"},
	{"ampersands", "salt & pepper\nfish & chips\n", "SALT & PEPPER/FISH & CHIPS"},
	{"two spellings on every line", "colour/color\ngrey/gray\n", "COLOUR~COLOR/GREY~GRAY"},
}

func TestAnySharedSeparatorPartsColumns(t *testing.T) { checkReadings(t, separatorReadings) }

var groupReadings = []reading{
	{"Markdown headings", "# My words\n\n## Pets\n- cat\n\n## Fruit\n- fig\n", "CAT@Pets/FIG@Fruit"},
	{"comments as headings", "# Pets\ncat\n# dog\nhen\n\n# Fruit\nfig\n", "CAT@Pets/HEN@Pets/FIG@Fruit"},
	{"one heading is a title", "## Pets\ncat\ndog\n", "CAT/DOG"},
	{"brackets", "[Pets]\ncat:It purrs\n[Fruit]\nfig:Has seeds\n", "CAT=It purrs@Pets/FIG=Has seeds@Fruit"},
	{"a long name", "## " + strings.Repeat("é", 70) + "\ncat\n## B\nfig\n", "CAT@" + strings.Repeat("é", 59) + "…/FIG@B"},
	{"Anki's decks", "#separator:tab\n#deck column:1\nAll::Pets\tcat\tPurrs\nAll::Fruit\tfig\tSweet\n", "CAT=Purrs@Pets/FIG=Sweet@Fruit"},
	{"lessons", `<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml>
		<identifiers><identifier><locale>de_DE</locale></identifier><identifier><locale>en</locale></identifier></identifiers><entries>
		<entry id="7"><translation id="0"><text>Hund</text><comment>m.</comment><article><text>der</text></article></translation><translation id="1"><text>dog</text></translation></entry>
		<entry id="8"><translation id="0"><text>Feige</text></translation></entry></entries>
		<lessons><container><name>Tiere</name><entry id="7"/></container><container><name>Obst</name><entry id="8"/></container></lessons>
		<wordtypes><container><name>Noun</name><entry id="7"/></container></wordtypes></kvtml>`, "HUND=dog@Tiere/FEIGE@Obst"},
	{"the first kvtml", `<kvtml><e><o>dog</o><t>Hund</t></e><e><o>cat</o><t>Katze</t></e></kvtml>`, "DOG=Hund/CAT=Katze"},
}

func TestGroupsBecomeCategories(t *testing.T) { checkReadings(t, groupReadings) }

var literalReadings = []reading{
	{"careless JSON", "['fig', \"kiwi\" 'it\\'s \\u00e9t\\xe9',]", "FIG/KIWI/IT'S ÉTÉ"},
	{"keys that change", `[{"name": "fig", "clue": "Sweet"}, {"word": "kiwi", "name": "Card 2", "hint": "A bird"}, {"word": "owl", "clue": "Hoots", "hint": "Wise"}]`,
		"FIG=Sweet/KIWI=A bird/OWL=Hoots"},
	{"JSON Lines", "{\"word\": \"fig\"}\n{\"word\": \"kiwi\"}\n", "FIG/KIWI"},
	{"groups beside a title", `{"title": "Mine", "Pets": ["cat"], "wild_birds": [{"word": "owl", "hint": "Hoots"}]}`, "CAT@Pets/OWL=Hoots@wild birds"},
	{"groups with names", `[{"name": "Pets", "color": "red", "words": ["cat"]}, {"name": "Fruit", "words": ["fig"]}]`, "CAT@Pets/FIG@Fruit"},
	{"lessons in a course", "const a = {id: 'a', level: 'A1', description: 'Mine', units: [{name: 'Pets', items: [{front: 'cat', back: 'Katze'}]}]}", "CAT=Katze"},
	{"groups in groups", `{"easy": {"pets": ["cat"]}, "hard": {"pets": ["ferret"], "fruit": ["quince"]}}`, "CAT@pets/FERRET@pets/QUINCE@fruit"},
	{"words as keys", `{"fig": "Sweet", "name": "What you are called"}`, "FIG=Sweet/NAME=What you are called"},
	{"words as keys in groups", `{"Pets": {"cat": "Purrs", "dog": "Barks"}, "Fruit": {"fig": "Sweet"}}`, "CAT=Purrs@Pets/DOG=Barks@Pets/FIG=Sweet@Fruit"},
	{"words as keys of counts", `{"fig": 1, "kiwi": 1}`, "FIG/KIWI"},
	{"words as keys of entries", `{"fig": {"level": 1, "definition": "Sweet"}, "kiwi": {"definition": "A bird"}}`, "FIG=Sweet/KIWI=A bird"},
	{"numbers as keys", `{"1": {"german": "Hund", "english": "dog"}, "2": {"german": "Maus", "english": "mouse"}}`, "HUND=dog/MAUS=mouse"},
	{"unknown keys", `[{"n": "1", "q": "Hund", "a": "dog"}, {"n": "2", "q": "Maus", "a": "mouse"}]`, "HUND=dog/MAUS=mouse"},
	{"a room's own list", `["fig", {"word": "grey", "clue": "1969", "category": "Dull", "also": ["gray", "grey"]}]`, "FIG/GREY~GRAY=1969@Dull"},
	{"rows of words", `[["cat", "dog", "hen"], ["fig", "kiwi"]]`, "CAT/DOG/HEN/FIG/KIWI"},
	{"Python", "import random\n\npets = [\n  'cat',  # it's easy\n  'dog',\n]\nfruit = ('fig', 'kiwi')\nstages = ['''\n O\n''', '''\n O|\n''']\nguess = input(\"Guess\")\n", "CAT@pets/DOG@pets/FIG@fruit/KIWI@fruit"},
	{"TypeScript", "type W = { word: string };\nexport const all: Record<string, W[]> = {\n  /* a */ PETS: [make({ word: `cat`, hint: 'Purrs', tags: ['a'] })],\n  FRUIT: [make({ word: 'fig' })],\n} as const;\n", "CAT=Purrs@PETS/FIG@FRUIT"},
	{"Java", "class A {\n  static Word[] words = new Word[] { new Word(\"cat\", \"Purrs\"), new Word(\"fig\", \"Sweet\") };\n}\n", "CAT=Purrs/FIG=Sweet"},
	{"Go", "package a\n\nvar words = []string{\"cat\", \"fig\"}\n", "CAT/FIG"},
	{"PHP", "<?php\n$words = array('cat' => 'Purrs', 'fig' => 'Sweet');\n", "CAT=Purrs/FIG=Sweet"},
	{"not a program", "cat = (a \"pet\")\nfig = a fruit\n", `CAT=(a "pet")/FIG=a fruit`},
}

func TestJSONAndSourceCode(t *testing.T) { checkReadings(t, literalReadings) }

var markupReadings = []reading{
	{"a cloze for a word", "The {{c1::cat::pet}} purrs.\tKatze\n{{c1::dog}}\tHund\n", "CAT=The … purrs./DOG=Hund"},
	{"a cloze in a clue", "cat\tThe {{c1::cat}} purrs\ndog\t<div>It</div><div>barks&nbsp;loudly</div><img src=\"a.png\">\n", "CAT=The … purrs/DOG=It barks loudly"},
	{"signs that are no markup", "sum\t2*3 <4> & R&D [sic]\nfig\tSweet\n", "SUM=2*3 <4> & R&D [sic]/FIG=Sweet"},
	{"Markdown", "[fig](https://example.org/fig)\t**Very** *sweet*\n`kiwi`\tA bird\n", "FIG=Very sweet/KIWI=A bird"},
	{"trailing marks", "fig*\nkiwi ✓\nC++\nwho?\n", "FIG/KIWI/C++/WHO?"},
	{"notes", "run (v.)\trennen (schnell)\nHund {m}\tdog\ncat [kæt]\tKatze\nowl /aʊl/\tEule\n", "RUN=rennen (schnell)/HUND=dog/CAT=Katze/OWL=Eule"},
	{"optional parts", "accident(ally)\ncolo(u)r\n(to) run\nfig\n", "ACCIDENT~ACCIDENTALLY/COLOR~COLOUR/RUN~TO RUN/FIG"},
	{"alternatives", "big, large\tgroß\nto go; to walk\tgehen\nsofa / small couch\tSofa\n", "BIG~LARGE=groß/TO GO~TO WALK=gehen/SOFA~SMALL COUCH=Sofa"},
	{"endings", "amigo/a\tfriend\nder Hund, -e\tdog\n", "AMIGO~AMIGA=friend/DER HUND~DER HUNDE=dog"},
	{"no alternatives", "AC/DC\tA band\nHello, Dolly\tA show\nno pain, no gain\tA saying\n", "AC/DC=A band/HELLO, DOLLY=A show/NO PAIN, NO GAIN=A saying"},
	{"too many forms", "one/two/three/four/five/six\tA number\nfig\tSweet\n", "ONE~TWO~THREE~FOUR~FIVE=A number/FIG=Sweet"},
}

func TestMarkupIsRemovedAndOtherFormsAreKept(t *testing.T) { checkReadings(t, markupReadings) }

func TestTheOptionsOverruleTheChoiceOfColumns(t *testing.T) {
	const file = "Nr,English,German\n## Pets\n1,cat,Katze\n## Fruit\n2,fig,Feige\n"
	for want, opts := range map[string]wordfile.Options{
		"CAT=Katze@Pets/FIG=Feige@Fruit": {},
		"KATZE=cat@Pets/FEIGE=fig@Fruit": {Language: "de"},
		"KATZE=cat/FEIGE=fig":            {Word: new(3), Category: new(0)},
		"KATZE=cat@1/FEIGE=fig@2":        {Clue: new(2), Category: new(1)},
		"CAT=Pets/FIG=Fruit":             {Clue: new(4), Category: new(0)},
		"CAT=Katze/FIG=Feige":            {Word: new(0), Clue: new(3), Category: new(0)},
		"CAT@Katze/FIG@Feige":            {Clue: new(0), Category: new(3)},
		"CAT@1/KATZE@1/FIG@2/FEIGE@2":    {Word: new(0), Category: new(1)},
	} {
		if got := summary(read(t, file, opts)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	rows := [][]string{{"1", "cat", "Katze", "Pets"}, {"2", "fig", "Feige", "Fruit"}}
	columns := []wordfile.Column{{Name: "Nr", Sample: "1"}, {Name: "English", Sample: "cat"}, {Name: "German", Sample: "Katze"}, {Sample: "Pets"}}
	if got := read(t, file, wordfile.Options{}).Table; !reflect.DeepEqual(got, wordfile.Table{Columns: columns, Rows: rows, Word: 2, Clue: 3, Category: 4, Groups: 4}) {
		t.Errorf("the table is %+v", got)
	}
}

func TestTheFirstRowsShowTheCategoriesThatArePlayed(t *testing.T) {
	list := read(t, "Week 3\nLearn these by Friday.\n\nPets:\ncat - Purrs\ndog - Barks\nFruit:\nfig - Sweet\n", wordfile.Options{})
	if want := [][]string{{"cat", "Purrs", "Pets"}, {"dog", "Barks", "Pets"}, {"fig", "Sweet", "Fruit"}}; !reflect.DeepEqual(list.Table.Rows, want) {
		t.Errorf("played %s, and showed %q", summary(list), list.Table.Rows)
	}
}

func TestColumnsCountAsInTheFile(t *testing.T) {
	list := read(t, "1\tmoon\tIn the sky\t1969\n2\tpole\tIn the ice\t1911\n", wordfile.Options{Word: new(2), Clue: new(4)})
	if got := summary(list); got != "MOON=1969/POLE=1911" {
		t.Errorf("got %s", got)
	}
}

func TestWhereDetectionIsUnsureAColumnsNameOrTheFallbackStands(t *testing.T) {
	for text, want := range map[string]string{
		"taxi\nhotel\n":               "fr",
		"Dutch,English\ntaxi,a cab\n": "nl",
		"ёлка\nжёлтый\nмышь\n":        "ru",
	} {
		if got := read(t, text, wordfile.Options{Fallback: "fr"}).Language.Code; got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestALessonInsideAnotherEndsWhereItCloses(t *testing.T) {
	checkReadings(t, []reading{{"Parley", `<kvtml><entries>
		<entry id="0"><translation id="0"><text>cat</text></translation></entry><entry id="1"><translation id="0"><text>owl</text></translation></entry></entries>
		<lessons><container><name>Animals</name><container><name>Birds</name><entry id="1"/></container><entry id="0"/></container></lessons></kvtml>`, "CAT@Animals/OWL@Birds"}})
}
