package wordfile_test

import (
	"slices"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
)

func TestLayouts(t *testing.T) {
	for _, c := range []struct{ name, text, want, notices string }{
		{"one word", "apple", "APPLE", ""},
		{"repeats", "Apple\nkiwi\nAPPLE\n", "APPLE/KIWI", "repeats"},
		{"a repeat brings the clue", "apple\napple\tA red one\nkiwi\tA bird\n", "APPLE=A red one/KIWI=A bird", "repeats first_line_kept"},
		{"comments", "apple # easy\n  # gone\nC#\n", "APPLE/C#", "notes"},
		{"bullets of all sorts", "-apple\n\uf0b7\tkiwi\n- [x] pear\n(4) plum\n5.fig\nf) lime\n", "APPLE/KIWI/PEAR/PLUM/FIG/LIME", ""},
		{"not bullets", "3.14 pie\nkiwi\n7up\nJ. K\nfig\npear\nplum\n", "3.14 PIE/KIWI/7UP/J. K/FIG/PEAR/PLUM", ""},
		{"a number on some lines", "kiwi\nApollo 11\npear\n", "KIWI/APOLLO 11/PEAR", ""},
		{"counts in a column", "apple,\"1,200\"\nice cream,7\n", "APPLE/ICE CREAM", "numbers"},
		{"row numbers", "1\tapple\tA red one\n2\tkiwi\tA bird\n", "APPLE=A red one/KIWI=A bird", "numbers"},
		{"clues that end in a year", "moon - Reached in 1969\npole - Reached in 1911\n", "MOON=Reached in 1969/POLE=Reached in 1911", ""},
		{"a column with empty neighbors", "apple,,\nkiwi,,\n", "APPLE/KIWI", ""},
		{"a quoted column", "\"apple\"\n\"ready, go\"\nkiwi\npear\n", "APPLE/READY, GO/KIWI/PEAR", ""},
		{"a quote that never closes", "\"apple\nkiwi\npear\n", "APPLE/KIWI/PEAR", ""},
		{"terminal colors", "\x1b[1;32mapple\x1b[0m\nkiwi\n", "APPLE/KIWI", ""},
		{"Markdown", "```\n1. **Apple** - A red one\n2. *Kiwi* - A bird\n```\n", "APPLE=A red one/KIWI=A bird", ""},
		{"a Markdown table", "| Word | Clue |\n|---|:--|\n| apple | A red one |\n", "APPLE=A red one", "header"},

		{"one line of mixed separators", "apple; ice cream\tkiwi|fig", "APPLE/ICE CREAM/KIWI/FIG", ""},
		{"one line under a title", "Fruit:\napple, kiwi\n", "APPLE/KIWI", "title"},
		{"one line with a clue", "apple - Red, or green", "APPLE=Red, or green", ""},
		{"ragged rows", "apple, kiwi, fig\npear, plum\nlime\n", "APPLE/KIWI/FIG/PEAR/PLUM/LIME", "cells"},

		{"a word processor's dashes", "apple – Red - or green\nkiwi — A bird\n", "APPLE=Red - or green/KIWI=A bird", ""},
		{"colons", "apple: Red, or green\nkiwi: A bird\n", "APPLE=Red, or green/KIWI=A bird", "clues"},
		{"a colon in one title", "Up\nAlien: Romulus\nJaws\n", "UP/ALIEN: ROMULUS/JAWS", ""},
		{"a dash in a CSV", "apple,Red - mostly\nkiwi,A bird\nfig,Has seeds\n", "APPLE=Red - mostly/KIWI=A bird/FIG=Has seeds", "clues"},
		{"a tab in a CSV", "apple,Red\tone\nkiwi,A bird\nfig,Has seeds\n", "APPLE=Red one/KIWI=A bird/FIG=Has seeds", "clues"},
		{"quoting", "apple,\"Say \"\"red\"\";\nor green\"\nkiwi,A bird\n", "APPLE=Say \"red\"; or green/KIWI=A bird", ""},
		{"Excel's separator line", "sep=;\napple;A red one\nkiwi;A bird\n", "APPLE=A red one/KIWI=A bird", "clues"},
		{"clues that may come first", "A red fruit\tapple\nA small bird\tkiwi\n", "A RED FRUIT=apple/A SMALL BIRD=kiwi", "column_order"},
		{"titles above clues", "Food words\nWeek two\napple\tA red one\nkiwi\tA bird\nfig\tHas seeds\n", "APPLE=A red one/KIWI=A bird/FIG=Has seeds", "first_line_dropped"},

		{"a title above three columns", "Week two\nHund,dog,noun\ngehen,go,verb\n", "HUND=dog/GEHEN=go", "first_line_dropped more_cells"},

		{"a cell past the clue", "cat\tA pet\ndog\tIt barks\tloudly\nhen\tIt lays eggs\nfox\tIt is red\n", "CAT=A pet/DOG=It barks/HEN=It lays eggs/FOX=It is red", "more_cells"},
		{"a cell past the header", "Word\tClue\tLevel\ncat\tA pet\teasy\ndog\tIt barks\teasy\tloudly\n", "CAT=A pet/DOG=It barks", "header more_cells"},

		{"numbered pairs on a line", "1. cat - A pet  2. dog - It barks\n3. hen - It lays  4. fox - Red\n", "CAT=A pet/DOG=It barks/HEN=It lays/FOX=Red", "pairs"},
		{"numbered pairs with colons", "1. cat: A pet 2. dog: It barks 3. hen: It lays", "CAT=A pet/DOG=It barks/HEN=It lays", "pairs"},
		{"two pairs on one line of many", "Pets\n1. cat - A pet\n2. dog - It barks 3. hen - It lays\n4. fox - Red\n5. owl - Wise\n",
			"CAT=A pet/DOG=It barks/HEN=It lays/FOX=Red/OWL=Wise", "pairs first_line_dropped"},
		{"pairs in two columns", "cat - A pet\tdog - It barks, loudly\nhen - It lays\tfox - Red\n", "CAT=A pet/DOG=It barks, loudly/HEN=It lays/FOX=Red", "pairs"},
		{"pairs between commas", "big - groß, small - klein, old - alt", "BIG=groß/SMALL=klein/OLD=alt", "pairs"},
		{"careless pairs", "1. cat - A pet  2. dog - It barks - loudly\n3. pig- Pink  4. fox\n5. hen - It lays  6. owl - Wise\n",
			"CAT=A pet/DOG=It barks - loudly/PIG=Pink/FOX/HEN=It lays/OWL=Wise", "pairs"},
		{"a worksheet's top above pairs", "Words for week 3\nName: ____   Date: ____\n1. cat - A pet  2. dog - It barks\n3. hen - It lays  4. fox - Red\n",
			"CAT=A pet/DOG=It barks/HEN=It lays/FOX=Red", "pairs first_line_dropped"},
		{"a date in a clue", "Heiligabend - am 24. Dezember - ein Fest\nOstern - im Frühling\nAdvent - vier Wochen\nSilvester - der letzte Tag\n",
			"HEILIGABEND=am 24. Dezember - ein Fest/OSTERN=im Frühling/ADVENT=vier Wochen/SILVESTER=der letzte Tag", ""},
		{"formulas after a gap", "area - Space inside.  A = lw\nspeed - How fast.  v = s/t\nradius - Half the width\nvertex - A corner\n",
			"AREA=Space inside. A = lw/SPEED=How fast. v = s/t/RADIUS=Half the width/VERTEX=A corner", ""},
		{"a label on every line", "happy - glad; opposite - sad\nbig - large; opposite - small\nfast - quick; opposite - slow\n",
			"HAPPY=glad; opposite - sad/BIG=large; opposite - small/FAST=quick; opposite - slow", ""},
		{"years in the clues", "Bach - Composer, 1685 - 1750\nKant - Thinker, 1724 - 1804\n", "BACH=Composer, 1685 - 1750/KANT=Thinker, 1724 - 1804", ""},
		{"spaces that do not break", "inn\u00a0-\u00a0A\u00a0place\nfig\u202f– A fruit\nowl - A bird\n", "INN=A place/FIG=A fruit/OWL=A bird", ""},
		{"clues lined up with tabs", "cat\t\tA pet\nelephant\tIt is big\ndog\t\tIt barks\n", "CAT=A pet/ELEPHANT=It is big/DOG=It barks", ""},
		{"one clue like a second pair", "run - To go fast; past - ran\nsit - On a chair\neat - With a fork\n", "RUN=To go fast; past - ran/SIT=On a chair/EAT=With a fork", ""},
		{"numbered senses", "bank: 1. noun: It has money 2. verb: To tilt\nbark: 1. noun: On a tree 2. verb: To yap\n",
			"BANK=1. noun: It has money 2. verb: To tilt/BARK=1. noun: On a tree 2. verb: To yap", "clues"},
		{"senses in a numbered list", "1. bank - 1. Ufer 2. Bank\n2. bark - 1) Rinde 2) bellen\n", "BANK=1. Ufer 2. Bank/BARK=1) Rinde 2) bellen", ""},

		{"a typed line like a program's", "cat = A pet\ndog = (\"hound\", \"pup\")\nhen = It lays\n", "CAT=A pet/DOG=(\"hound\", \"pup\")/HEN=It lays", ""},
		{"a program with few words", "words = ['cat', 'dog']\nlives = 6\nscore = 0\ndone = False\n", "CAT/DOG", "notes"},
		{"a program", "import random\nwords = ['cat', 'dog']\nlives = 6\nprint(random.choice(words))\n", "CAT/DOG", "notes"},

		{"a header in any order", "#,Hint,Level,Word\n1,A red one,2,apple\n2,,1,kiwi\n", "APPLE=A red one/KIWI", "header"},
		{"a header in another language", "Palabra;Pista\nniño;Pequeño\n", "NIÑO=Pequeño", "header"},
		{"a header of two languages", "Spanish;English\nel perro;dog\nel gato;cat\n", "EL PERRO=dog/EL GATO=cat", "header"},
		{"a header with no clues", "word,count\napple,12\n", "APPLE", "header"},
		{"a header that comes again", "word,clue\napple,Red\nword,clue\nkiwi,Bird\n", "APPLE=Red/KIWI=Bird", "header"},
		{"titles above a header", "Report\nSaved,today\n\nTerm,Definition\napple,Red, or green\n", "APPLE=Red, or green", "title header"},
		{"a lone header below a title", "Food words\nWord\napple\nkiwi\n", "APPLE/KIWI", "first_line_dropped"},
		{"the word word", "ice cream\nword\nhot dog\n", "ICE CREAM/WORD/HOT DOG", "phrases"},
		{"the word word with a clue", "word,Part of a sentence\nkiwi,A bird\n", "WORD=Part of a sentence/KIWI=A bird", "clues"},
		{"names on the only line", "word, clue, puzzle", "WORD/CLUE/PUZZLE", ""},
		{"names among many words", "cat, question, dog, answer, hen\nfox, owl, bee\n", "CAT/QUESTION/DOG/ANSWER/HEN/FOX/OWL/BEE", "cells"},
		{"names among rows of words", "cat, dog, hen\nquestion, answer, test\n", "CAT/DOG/HEN/QUESTION/ANSWER/TEST", "cells"},

		{"sections", "Animals:\ncat\ndog\n\nFruit:\nfig\n", "CAT@Animals/DOG@Animals/FIG@Fruit", "title"},
		{"sections with clues", "cat - It purrs\nFruit:\nfig - Finish this:\n", "CAT=It purrs/FIG=Finish this:", "title"},
		{"a missing clue after a colon", "cat: It purrs\ndog:\nfig: Has seeds\n", "CAT=It purrs/DOG/FIG=Has seeds", "clues"},
		{"colons below a title", "Food words\nfig: Has seeds\nkiwi:A bird\n", "FIG=Has seeds/KIWI=A bird", "clues first_line_dropped"},
		{"colons in the words", "Alien: Romulus - In space\nTron: Legacy - In a game\n", "ALIEN: ROMULUS=In space/TRON: LEGACY=In a game", ""},
		{"careless dashes", "apple- Red, or green\nkiwi—A bird\nfig - Has seeds\n", "APPLE=Red, or green/KIWI=A bird/FIG=Has seeds", "clues"},
		{"hyphens", "ice-cream van\nhot-air balloon\n", "ICE-CREAM VAN/HOT-AIR BALLOON", "phrases"},
		{"equals signs", "apple=A red one\nkiwi=A bird\n", "APPLE=A red one/KIWI=A bird", "clues"},
		{"brackets in the clues", "fig - Sweet (mostly)\nkiwi - A bird (small)\n", "FIG=Sweet (mostly)/KIWI=A bird (small)", ""},
		{"quotes of all sorts", "'apple',\n“kiwi”,\n«fig»,\n'tis,\n", "APPLE/KIWI/FIG/'TIS", ""},
		{"a worksheet", "Week 3\n1. fig  2. ice cream  3. kiwi\n4. pear\n", "FIG/ICE CREAM/KIWI/PEAR", "first_line_dropped"},
		{
			"a short worksheet with much around its words",
			"Spellings - Autumn 2\n\nName: ______\n\nWeek 1\n1. fig\n2. kiwi\n3. pear\n\nWeek 2\n1. plum\n2. lime\n3. date\n\nPlease practise these every night.\n",
			"FIG@Week 1/KIWI@Week 1/PEAR@Week 1/PLUM@Week 2/LIME@Week 2/DATE@Week 2", "title notes",
		},
		{"numbered words and then plain ones", "1. Fig\n2. Kiwi\n3. Pear\nPlum\nLime\n", "FIG/KIWI/PEAR/PLUM/LIME", ""},
		{"a worksheet's table", "1) fig\t3) pear\n2) kiwi\t4) plum\n", "FIG/PEAR/KIWI/PLUM", ""},
		{"numbers on one line", "1. fig, 2. kiwi", "FIG/KIWI", ""},
		{"a number in a numbered clue", "1. cat - Legs: 4. Purrs\n2. dog - It barks\n", "CAT=Legs: 4. Purrs/DOG=It barks", ""},
		{"several counts", "the 1501908 0.05\nand 11565 4.1e-05\n", "THE/AND", "numbers"},
		{"a frequency table", "rank\tlemma\tPoS\tperMil\tdisp\n1\tthe\tat\t50.3\t0.9\n", "THE", "header"},
		{"counts below unknown names", "ngram,hits\nthe,120\nand,70\n", "THE/AND", "first_line_dropped numbers"},
		{"years for clues", "word,Part of a sentence\nmoon,1969\npole,1911\n", "WORD=Part of a sentence/MOON=1969/POLE=1911", "clues"},
		{"brackets after a colon", "fig: Sweet (mostly)\nkiwi: A bird (small)\n", "FIG=Sweet (mostly)/KIWI=A bird (small)", "clues"},
		{"a Hunspell dictionary", "3\napple/SM\nkiwi\tpo:noun\nfig\n", "APPLE/KIWI/FIG", ""},
		{"SubRip", "1\n00:00:01,000 --> 00:00:03,000\n<i>Hello, you</i>\n- Go, now\n\n2\n00:00:04,000 --> 00:00:06,000\nBye\n", "HELLO, YOU/GO, NOW/BYE", "phrases"},
		{"WebVTT", "WEBVTT\n\nNOTE by me\n\nintro\n00:01.000 --> 00:04.000 line:0\n<v Ana>Salt &amp; pepper\n", "SALT & PEPPER", "phrases"},
		{"Anki with HTML", "#separator:tab\n#html:true\n#tags column:3\n<b>g</b>ato [sound:a.mp3]\tA&nbsp;cat<br>Purrs\tpets\n", "GATO=A cat Purrs", ""},
		{"Anki's own columns", "#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\n\"#f8\";Pets;gato;\"a <cat>; purrs\"\nx7;Pets;perro\n", "GATO=a <cat>; purrs/PERRO", ""},

		{"JSON with other names", `[{"id": 1, "term": "apple", "definition": "Red"}, ["kiwi", "A bird"], ["fig", 12]]`, "APPLE=Red/KIWI=A bird/FIG", ""},
		{"JSON objects", `[{"Word": "apple", "clue": "Red"}, "kiwi", {"word": "fig", "hint": "Seeds"}]`, "APPLE=Red/KIWI/FIG=Seeds", ""},
		{"JSON settings", `{"language": {"words": 1}, "words": ["apple"]}`, "APPLE", "notes"},
		{"JSON in a fence", "```json\n// fruit\n[\"apple\"]\n```\n", "APPLE", ""},
		{"a bracket that is not JSON", "[ ] apple\n[ ] kiwi\n", "APPLE/KIWI", ""},
		{"words that start like an image", "BMW\nRIFF\n", "BMW/RIFF", ""},
	} {
		list := read(t, c.text, wordfile.Options{})
		if got, notices := summary(list), noticeCodes(list); got != c.want || !sameWords(notices, c.notices) || len(list.Skipped) > 0 {
			t.Errorf("%s: got %s [%s] skipping %v, want %s [%s]", c.name, got, notices, list.Skipped, c.want, c.notices)
		}
	}
}

func sameWords(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

func TestEachDoubtOffersTheOtherReading(t *testing.T) {
	for _, c := range []struct{ notice, text, taken, other string }{
		{"phrases", "red fox\nbig cat\n", "RED FOX/BIG CAT", "RED/FOX/BIG/CAT"},
		{"phrases", "apple\nhello, world\nkiwi\n", "APPLE/HELLO, WORLD/KIWI", "APPLE/HELLO/WORLD/KIWI"},
		{"spaces", "ice\u00a0cream\n", "ICE/CREAM", "ICE CREAM"},
		{"cells", "ready, steady, go\nlock, stock, barrel\n", "READY/STEADY/GO/LOCK/STOCK/BARREL", "READY, STEADY, GO/LOCK, STOCK, BARREL"},
		{"clues", "no pain, no gain\neasy come, easy go\n", "NO PAIN=no gain/EASY COME=easy go", "NO PAIN, NO GAIN/EASY COME, EASY GO"},
		{"clues", "fig (soft, sweet)\nkiwi (a bird)\npear\n", "FIG=soft, sweet/KIWI=a bird/PEAR", "FIG (SOFT, SWEET)/KIWI (A BIRD)/PEAR"},
		{"phrases", "Who is it?\n“Only me.”\n", "WHO IS IT?/ONLY ME.", "WHO/IS/IT/ONLY/ME"},
		{"short_clues", "cat,dog\nhen,fox\n", "CAT=dog/HEN=fox", "CAT/DOG/HEN/FOX"},
		{"numbers", "Apollo 11\nArea 51\n", "APOLLO/AREA", "APOLLO 11/AREA 51"},
		{"first_line_dropped", "word\napple\n", "APPLE", "WORD/APPLE"},
		{"first_line_dropped", "Fruit\n- apple\n- kiwi\n", "APPLE/KIWI", "FRUIT/APPLE/KIWI"},
		{"first_line_dropped", "Animal\tClue\ncat\tIt purrs\n", "CAT=It purrs", "ANIMAL=Clue/CAT=It purrs"},
		{"first_line_dropped", "Fruit words\napple\nkiwi\n", "APPLE/KIWI", "FRUIT WORDS/APPLE/KIWI"},
		{"first_line_kept", "fruit words\napple\nkiwi\n", "FRUIT WORDS/APPLE/KIWI", "APPLE/KIWI"},
		{"first_line_kept", "fruit\n\napple\nkiwi\n", "FRUIT/APPLE/KIWI", "APPLE/KIWI"},
	} {
		list := read(t, c.text, wordfile.Options{})
		if got := summary(list); got != c.taken || noticeCodes(list) != c.notice {
			t.Errorf("%q: got %s [%s], want %s [%s]", c.text, got, noticeCodes(list), c.taken, c.notice)
			continue
		}
		split := list.Notices[0].Other
		if got := summary(read(t, c.text, wordfile.Options{Split: split})); got != c.other {
			t.Errorf("%q split %q: got %s, want %s", c.text, split, got, c.other)
		}
	}
}
