package wordfile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/wordfile"
)

const meaning = "Something in the sky, far away, that we learned about in our last lesson."

var glossary = "\n## " + strings.Join(strings.Fields("orbit comet crater eclipse galaxy nebula"), "\n"+meaning+"\n\n## ") + "\n" + meaning

var pageReadings = []reading{
	{"a web page's table", "<table><caption>Pets</caption><tr><th>Beast<th>Habit<tr><td><b>c</b>at<td>Purrs &amp;<br>sleeps<tr><td>dog<td>Barks</table>", "CAT=Purrs & sleeps/DOG=Barks"},
	{"a web page's definitions", "<!DOCTYPE html><nav><a>Home</a></nav><dl><dt>fig<dd>Sweet<dt>owl<dd>Hoots</dl>", "FIG=Sweet/OWL=Hoots"},
	{"YAML's objects", "words:\n  - word: fig # easy\n    hint: >\n      Sweet\n      and soft\n  - word: owl\n    hint: 'It''s wise'\n", "FIG=Sweet and soft/OWL=It's wise"},
	{"YAML's lists", "Pets: [cat, dog]\nFruit: [fig, kiwi]\n", "CAT@Pets/DOG@Pets/FIG@Fruit/KIWI@Fruit"},
	{"a typed list that is valid YAML", "Fruit:\n  - fig - Sweet\n  - kiwi - Hairy\n", "FIG=Sweet/KIWI=Hairy"},
	{"indented words are not folded", "Pets:\n  cat\n  dog\nFruit:\n  fig\n  kiwi\n", "CAT@Pets/DOG@Pets/FIG@Fruit/KIWI@Fruit"},
	{"words beside a table", "# Week\n\napple\npear\nplum\nlime\n\n|Word|Clue|\n|-|-|\n|a1|x|\n|a2|x|\n|a3|x|\n|a4|x|\n|a5|x|\n", "APPLE/PEAR/PLUM/LIME/A1=x/A2=x/A3=x/A4=x/A5=x"},
	{"words above a header", "apple\npear\nplum\nlime\nWord\tMonday\tTuesday\nfig\nkiwi\n", "APPLE/PEAR/PLUM/LIME/FIG/KIWI"},
	{"tips below the lists", "## One\n- cat\n- dog\n- hen\n## Two\n- fig\n- owl\n- bee\n- ant\n## Films\n- The Lion King\n## Tips\n- Read aloud\n- Practise every day\n",
		"CAT@One/DOG@One/HEN@One/FIG@Two/OWL@Two/BEE@Two/ANT@Two/THE LION KING@Films"},
	{"a glossary of headings", "# Terms\n" + glossary, "ORBIT=" + meaning + "/COMET=" + meaning + "/CRATER=" + meaning + "/ECLIPSE=" + meaning + "/GALAXY=" + meaning + "/NEBULA=" + meaning},
	{"keys with their translations", `{"window": ["Fenster", "Scheibe"], "spoon": ["Löffel"], "kitchen": ["Küche"], "shower": ["Dusche", "Schauer"], "knife": ["Messer"], "key": ["Schlüssel"]}`,
		"WINDOW=Fenster/SPOON=Löffel/KITCHEN=Küche/SHOWER=Dusche/KNIFE=Messer/KEY=Schlüssel"},
	{"settings beside the lists", "setup:\n  voice: nova\nwords1:\n  - mud\n  - jam\n  - fin\n", "MUD/JAM/FIN"},
	{"a column that gives the word away", "word,plural\ncastle,castles\ngarden,gardens\n", "CASTLE/GARDEN"},
	{"sayings among words", "fig\nowl\nhen\nbee\nant\ncat\ndog\nPractice makes perfect.\nTime is money.\nHaste makes waste.\n",
		"FIG/OWL/HEN/BEE/ANT/CAT/DOG/PRACTICE MAKES PERFECT./TIME IS MONEY./HASTE MAKES WASTE."},
	{"cards with colons", "fig:Feige;owl:Eule;oak:Eiche", "FIG=Feige/OWL=Eule/OAK=Eiche"},
	{"a second header in bold", "|Noun||Note|\n|-|-|-|\n|**One**|**Many**|**Both**|\n|mouse|mice|It squeaks|\n", "MOUSE=mice"},
	{"a table that starts further right", ",,Word,Clue\n,,fig,Sweet\n,,Word,Clue\n,,owl,Hoots\n", "FIG=Sweet/OWL=Hoots"},
	{"a title above a lone header", "Year 4 words\n\nWord\notter\nHeron\nowl\n", "OTTER/HERON/OWL"},
	{"a comment that is no heading", "# Pets\ncat\n\n# Saved: today\ndog\n\n# Fruit\nfig\n", "CAT@Pets/DOG@Pets/FIG@Fruit"},
	{"verbs that come apart", "auf/haben\tto wear\nauf/hören\tto stop\nsich an|ziehen\tto dress\n", "AUFHABEN=to wear/AUFHÖREN=to stop/SICH ANZIEHEN=to dress"},
	{"sections with no marks", "Pets\ncat\ndog\n\nFruit\nfig\nkiwi\n", "CAT@Pets/DOG@Pets/FIG@Fruit/KIWI@Fruit"},
	{"titles between rules", "== 1 - Pets ==\ncat\ndog\n=== Fruit\nfig\nkiwi\n-- Birds --\nowl\nhen\n*** Tools ***\nsaw\naxe\n",
		"CAT@1 - Pets/DOG@1 - Pets/FIG@Fruit/KIWI@Fruit/OWL@Birds/HEN@Birds/SAW@Tools/AXE@Tools"},
	{"words in bold italics", "***cat***\ndog\nhen\n", "CAT/DOG/HEN"},
	{"a title above and a note below", "Spelling Words\nLearn these by next Friday.\nfig\nowl\nhen\nbee\nant\nPlease sign and return this sheet.\n", "FIG/OWL/HEN/BEE/ANT"},
	{"numbered titles with no blank lines", "Week 1\nCat\nDog\nHen\nWeek 2\nFig\nOwl\n", "CAT@Week 1/DOG@Week 1/HEN@Week 1/FIG@Week 2/OWL@Week 2"},
	{"a note with a bullet", "fig = Feige\n> Most of these take no article.\nowl = Eule\nhen = Henne\noak = Eiche\n", "FIG=Feige/OWL=Eule/HEN=Henne/OAK=Eiche"},
	{"a clue on the next line", "otter\n/ˈɒtə/\nIt swims in rivers\nheron\nA tall grey bird\n\nbadger\nIt digs all night\nwren\nA very small bird\n",
		"OTTER=It swims in rivers/HERON=A tall grey bird/BADGER=It digs all night/WREN=A very small bird"},
	{"a category before its words", "Pets: cat, dog, hen, rat, guinea pig\nFruit: fig, kiwi, plum, pear, lime\n",
		"CAT@Pets/DOG@Pets/HEN@Pets/RAT@Pets/GUINEA PIG@Pets/FIG@Fruit/KIWI@Fruit/PLUM@Fruit/PEAR@Fruit/LIME@Fruit"},
	{"a word before its synonyms", "big: large, huge, vast\nsmall: tiny, little, wee\n", "BIG=large, huge, vast/SMALL=tiny, little, wee"},
	{"one pair", "gato: cat", "GATO=cat"},
	{"words in bold", "- **flight** vuelo\n- **there is:** hay\n", "FLIGHT=vuelo/THERE IS=hay"},
	{"a change of script", "apple-яблоко\nice cream мороженое\nT-shirt футболка\n", "APPLE=яблоко/ICE CREAM=мороженое/T-SHIRT=футболка"},
	{"articles are no column", "der Hund\ndie Katze\nder Vogel\ndie Maus\ndas Pferd\ndie Kuh\ndas Schaf\n", "DER HUND/DIE KATZE/DER VOGEL/DIE MAUS/DAS PFERD/DIE KUH/DAS SCHAF"},
	{"colons lined up with tabs", "frugal\t\t: thrifty\nequitable\t: fair\n", "FRUGAL=thrifty/EQUITABLE=fair"},
	{"genders", "schola f. (scholae);school\namicus m.;friend\n", "SCHOLA=school/AMICUS=friend"},
	{"phrases beside the words", `{"words": ["fig", "owl"], "phrases": ["cold feet", "hot air"], "tags": ["easy", "short"]}`, "FIG/OWL/COLD FEET/HOT AIR"},
	{"a quiz", "level,word,answer,wrong\n1,borrow,leihen,danken\n1,choose,wählen,laufen\n", "BORROW=leihen/CHOOSE=wählen"},
	{"a header wider than its rows", "Word,Clue,Answer\ncat,pet\ndog,barks\n", "CAT=pet/DOG=barks"},
	{"a name with no clue, below a header", "Word,Clue\nLondon,\ncat,pet\ndog,barks\nhen,lays\npig,oinks\n", "LONDON/CAT=pet/DOG=barks/HEN=lays/PIG=oinks"},
	{"a name with no clue, at the end", "cat - pet\ndog - barks\nhen - lays\npig - oinks\nNew York\n", "CAT=pet/DOG=barks/HEN=lays/PIG=oinks/NEW YORK"},
	{"a name after a blank line", "cat\ndog\nhen\n\nSanta Claus\nsleigh\nsnow\nelf\n\nIce cream\n", "CAT/DOG/HEN/SANTA CLAUS/SLEIGH/SNOW/ELF/ICE CREAM"},
	{"names after the numbers", "1. fig\n2. owl\n3. hen\n4. bee\n5. ant\nWednesday\nFebruary\n", "FIG/OWL/HEN/BEE/ANT/WEDNESDAY/FEBRUARY"},
	{"a section of phrases", "Easy:\n- cat\n- dog\n- hen\n- pig\n- cow\nHard:\n- Polar bear\n- Guinea pig\n", "CAT@Easy/DOG@Easy/HEN@Easy/PIG@Easy/COW@Easy/POLAR BEAR@Hard/GUINEA PIG@Hard"},
	{"a worksheet's top is no category", "Name: ____\nDate: ____\n\n1. fig\n2. owl\n3. hen\n\nHard words\n4. bee\n5. ant\n", "FIG/OWL/HEN/BEE/ANT"},
	{"names of columns as the first entry", "Word,Meaning\nterm,definition\ncat,pet\n", "TERM=definition/CAT=pet"},
	{"a title above clues on the next line", "Fruit words\nfig\nA soft dark fruit\nkiwi\nA small hairy fruit\nplum\nIt has a stone\nlime\nSour and very green\n",
		"FIG=A soft dark fruit/KIWI=A small hairy fruit/PLUM=It has a stone/LIME=Sour and very green"},
	{"a list beside the words", `{"title": "Pets", "words": ["cat", "dog"], "bonus": ["axolotl"]}`, "CAT@Pets/DOG@Pets/AXOLOTL@bonus"},
	{"a list that a program adds to", "words = ['cat', 'dog']\nwords += ['hen', 'pig']\n", "CAT/DOG/HEN/PIG"},
	{"a date is no front matter", "---\nfig: Soft\ndate: Sweet\n---\nleek: Green\n", "FIG=Soft/DATE=Sweet/LEEK=Green"},
	{"a note between a few bullets", "- otter\n- heron\nLearn all of these by Friday.\n- wren\n- wombat\n", "OTTER/HERON/WREN/WOMBAT"},
	{"instructions that show the separator", "Write each new line as word - meaning.\n- fig - Feige\n- owl - Eule\n- hen - Henne\n", "FIG=Feige/OWL=Eule/HEN=Henne"},
	{"a script with no keys comes first", "猫,cat\n犬,dog\n", "CAT=猫/DOG=犬"},
	{"a clue in another script on some lines", "verdict\ndictate 听写\ndeduct\nbicycle\nmess 混乱\n", "VERDICT/DICTATE=听写/DEDUCT/BICYCLE/MESS=混乱"},
	{"examples in most rows", "chat,cat,Le chat dort.,The cat sleeps.\nchien,dog\npoule,hen,La poule pond.\nvache,cow,La vache rumine.,It chews.\n", "CHAT=cat/CHIEN=dog/POULE=hen/VACHE=cow"},
	{"a table of colons", "Japan:Tokio:10\nChina:Peking:4\n", "JAPAN=Tokio/CHINA=Peking"},
	{"short names above pronunciations", "en,ph,tr\nAbsent,/ˈæbsənt/,yok\nPolite,/pəˈlaɪt/,kibar\n", "ABSENT=yok/POLITE=kibar"},
	{"tuples", "[('woman', 'femme'), ('dog', 'chien')]", "WOMAN=femme/DOG=chien"},
	{"a word with several clues", `{"fig": "Sweet", "bank": ["It holds your money", "Beside a river"]}`, "FIG=Sweet/BANK=It holds your money"},
	{"a column for each category", "Pets,Fruit,Tools\ncat,fig,saw\ndog,kiwi,axe\nhen,pear,\n", "CAT@Pets/DOG@Pets/HEN@Pets/FIG@Fruit/KIWI@Fruit/PEAR@Fruit/SAW@Tools/AXE@Tools"},
}

func TestPagesAndTheirLayouts(t *testing.T) { checkReadings(t, pageReadings) }

func TestEveryLineThatIsLeftOutIsListedAndCanBeKept(t *testing.T) {
	const file = "Week 3\nWord,Clue\n# easy ones\nfig,Sweet\nLearn all of these by Friday.\nkiwi,Hairy\n## Birds\nowl,Hoots\nfig,A tree\nhen,Clucks\n"
	list := read(t, file, wordfile.Options{Category: new(0)})
	var lines []int
	var got []string
	for _, line := range list.LeftOut {
		lines, got = append(lines, line.Line), append(got, fmt.Sprintf("%d %s %s=%s", line.Line, line.Code, line.Word, line.Clue))
	}
	const want = "1 title Week 3=/2 header Word=Clue/3 note easy ones=/5 note Learn all of these by Friday.=/7 title Birds=/9 repeat FIG=A tree"
	if strings.Join(got, "/") != want || len(list.Entries)+len(lines) != strings.Count(file, "\n") {
		t.Errorf("played %s, and left out %s", summary(list), strings.Join(got, "/"))
	}
	const all = "WEEK 3/WORD=Clue/EASY ONES/FIG=Sweet; A tree/LEARN ALL OF THESE BY FRIDAY./KIWI=Hairy/BIRDS/OWL=Hoots/HEN=Clucks"
	if got := summary(read(t, file, wordfile.Options{Category: new(0), Keep: lines})); got != all {
		t.Errorf("with every line kept, got %s", got)
	}
}

func TestAHeadingWithNothingBelowItIsListed(t *testing.T) {
	list := read(t, "## quasar\n"+glossary, wordfile.Options{})
	if len(list.Entries) != 6 || len(list.LeftOut) != 1 || list.LeftOut[0].Word != "quasar" {
		t.Errorf("played %s, and left out %v", summary(list), list.LeftOut)
	}
}

func TestTheLinesAroundAProgramsListAreListed(t *testing.T) {
	list := read(t, "otter\nwords = [\n  'cat',\n  'dog', 'hen',\n];\n\nprint(words)\n", wordfile.Options{Keep: []int{1}})
	if summary(list) != "CAT/DOG/HEN/OTTER" || len(list.LeftOut) != 1 || list.LeftOut[0].Line != 7 {
		t.Errorf("played %s, and left out %v", summary(list), list.LeftOut)
	}
}

func TestAClueThatIsTypedAfterADashKeepsItsOwnDashes(t *testing.T) {
	const file = "go - went - gone\nsee - saw - seen\n"
	if got := summary(read(t, file, wordfile.Options{Separator: "dash"})); got != "GO=went - gone/SEE=saw - seen" {
		t.Errorf("got %s", got)
	}
	if got := summary(read(t, file, wordfile.Options{Separator: "dash", Clue: new(3)})); got != "GO=gone/SEE=seen" {
		t.Errorf("with the third column asked for, got %s", got)
	}
}

func TestASkippedPairIsReportedWithoutItsNeighbor(t *testing.T) {
	list := read(t, "1. cat - A pet  2. dog - It barks\n3. x - A letter  4. hen - It lays\n", wordfile.Options{})
	if len(list.Entries) != 3 || len(list.Skipped) != 1 || list.Skipped[0].Text != "x - A letter" {
		t.Errorf("played %s, and skipped %v", summary(list), list.Skipped)
	}
}

func optionsFor(rival wordfile.Rival) wordfile.Options {
	number, _ := strconv.Atoi(rival.Value)
	return map[string]wordfile.Options{
		"word": {Word: &number}, "keep": {Keep: []int{number}}, "split": {Split: rival.Value}, "separator": {Separator: rival.Value},
	}[rival.Option]
}

func TestACloseSecondReadingIsOffered(t *testing.T) {
	for _, c := range []struct{ text, taken, flags, other string }{
		{"Verb,English\nsoñar,to dream\nreír,to laugh\n", "SOÑAR=to dream/REÍR=to laugh", "--word=2", "TO DREAM=soñar/TO LAUGH=reír"},
		{"Fruit words\napple\nkiwi\n", "APPLE/KIWI", "--keep=1", "FRUIT WORDS/APPLE/KIWI"},
		{"Pets: cat, dog\nFruit: fig, kiwi\n", "PETS=cat, dog/FRUIT=fig, kiwi", "--separator=list", "CAT@Pets/DOG@Pets/FIG@Fruit/KIWI@Fruit"},
		{"cat\nthe big bad wolf\ndog\nlittle red hen\nhen\nthe three pigs\npig\njack and jill\n", "CAT=the big bad wolf/DOG=little red hen/HEN=the three pigs/PIG=jack and jill",
			"--separator=none", "CAT/THE BIG BAD WOLF/DOG/LITTLE RED HEN/HEN/THE THREE PIGS/PIG/JACK AND JILL"},
		{"Rechner;calculator\n", "RECHNER/CALCULATOR", "--word=1", "RECHNER=calculator"},
		{"dog-Hund\ncat-Katze\n", "DOG-HUND/CAT-KATZE", "--separator=-", "DOG=Hund/CAT=Katze"},
		{"Pets\ndog-Hund\ncat-Katze\n\nFood\negg-Ei\nfig-Feige\n", "PETS/DOG-HUND/CAT-KATZE/FOOD/EGG-EI/FIG-FEIGE", "--separator=-",
			"DOG=Hund@Pets/CAT=Katze@Pets/EGG=Ei@Food/FIG=Feige@Food"},
		{"It purrs and it likes milk\tcat\nIt barks at the postman daily\tdog\n", "CAT=It purrs and it likes milk/DOG=It barks at the postman daily", "--word=1",
			"IT PURRS AND IT LIKES MILK=cat/IT BARKS AT THE POSTMAN DAILY=dog"},
	} {
		list := read(t, c.text, wordfile.Options{})
		if advice := strings.Join(list.Advice(), " "); summary(list) != c.taken || !strings.HasSuffix(advice, "add "+c.flags+".") {
			t.Errorf("%q: got %s, and %q", c.text, summary(list), advice)
		}
		if second := read(t, c.text, optionsFor(list.Rival)); summary(second) != c.other || second.Rival.Option != "" {
			t.Errorf("%q with %s: got %s, and then %v", c.text, c.flags, summary(second), second.Rival)
		}
	}
}

func TestAClearReadingAsksNothing(t *testing.T) {
	for _, text := range []string{
		"apple\nkiwi\n", "ice cream\napple\nkiwi\n", "Word,Clue\nfig,Sweet\n", "English,Spanish\ncat,gato\ndog,perro\n", "fig - Sweet\nkiwi\npear\nplum\n",
		"fig\tSweet\nkiwi\tHairy\n", "fig: Sweet\nkiwi: Hairy\n", "fig,\"Sweet, soft\"\nkiwi,Hairy\n",
	} {
		if rival := read(t, text, wordfile.Options{}).Rival; rival.Option != "" {
			t.Errorf("%q: offered %v", text, rival)
		}
	}
}

// However its lines happen to fall, a plain list is never taken for pairs, and none of it for a title.
func TestPlainListsStayPlain(t *testing.T) {
	for _, pack := range dict.Builtin().Packs() {
		entries := slices.Clone(pack.Words(0))
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
		for size := 8; size <= 40 && size <= len(entries); size, entries = size+4, entries[size:] {
			var words []string
			for _, entry := range entries[:size] {
				words = append(words, entry.Word)
			}
			list := read(t, strings.ToLower(strings.Join(words, "\n")), wordfile.Options{Language: pack.Language.Code})
			if len(list.Table.Columns) > 1 || len(list.LeftOut) > 0 || list.Rival.Option != "" {
				t.Errorf("%q: got %s, and %v", words, summary(list), list.Rival)
			}
		}
	}
}
