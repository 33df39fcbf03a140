package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWordsCommand(t *testing.T) {
	for name, c := range map[string]struct {
		command                 wordsCmd
		file                    string
		stdout, stderr, failure string
	}{
		"words and clues": {file: "apple\tA red fruit\nkiwi\npear\tA green one\n", stdout: "APPLE\tA red fruit\nKIWI\nPEAR\tA green one\n"},
		"skipped lines":   {file: "apple\n\n123\n", stdout: "APPLE\n", stderr: "Skipped line 3: it has no letter to guess. It says: 123\n"},
		"the other reading is offered": {
			file: "ice cream\n", stdout: "ICE\nCREAM\n",
			stderr: "The text was split into words at its spaces. For the other reading, use --split lines.\n",
		},
		"and taken": {command: wordsCmd{readingFlags: readingFlags{Split: "lines"}}, file: "ice cream\n", stdout: "ICE CREAM\n"},
		"a detected language": {
			file: "iğne\n", stdout: "İĞNE\n",
			stderr: "The language seems to be Türkçe (tr). To choose another, use --language.\n",
		},
		"a second reading, and a line that was left out": {
			file: "Verb,English\nsoñar,to dream\n", command: wordsCmd{Language: "es"}, stdout: "SOÑAR\tto dream\n",
			stderr: "Left out line 1: it names the columns (--keep=1 plays it). It says: Verb,English\n" +
				"The first line looks like a heading, so it was left out. For the other reading, use --split lines.\n" +
				"The file reads two ways. For the second, add --word=2.\n",
		},
		"a named encoding": {
			file: "\xa3\xf3d\xbc\n", command: wordsCmd{Language: "pl", readingFlags: readingFlags{Encoding: "iso-8859-2"}}, stdout: "ŁÓDŹ\n",
			stderr: "The file is not Unicode, so it was read as iso-8859-2. If letters look wrong, use --language or --encoding.\n" +
				"With --encoding=iso-8859-2, a line says: Łódź\n",
		},
		"a given language":   {command: wordsCmd{Language: "tr"}, file: "iki\n", stdout: "İKİ\n"},
		"control characters": {file: "ap\aple\tIt is \x1b[31mred\x1b\u202e\nkiwi\tA \u009bbird\n", stdout: "APPLE\tIt is red\nKIWI\tA bird\n"},
		"a skipped line is safe to print": {
			file: "apple\n1\x1b]02\a\u202e\n", stdout: "APPLE\n", stderr: "Skipped line 2: it has no letter to guess. It says: 1]02\n",
		},
		"chosen columns": {
			command: wordsCmd{Table: true, readingFlags: readingFlags{Word: new(2), Clue: new(1), Category: new(3)}},
			file:    "grau\tgrey/gray\tColours\n", stdout: "GREY\tgrau\tColours\tGRAY\n",
			stderr: "Column 1 (--clue): grau\nColumn 2 (--word): grey/gray\nColumn 3 (--category): Colours\n" +
				"Where a word has several forms, the first is played and the others solve it too. For the other reading, use --split lines.\n",
		},
		"a missing column": {command: wordsCmd{readingFlags: readingFlags{Word: new(2)}}, file: "apple\nkiwi\n", failure: "from 1 to 1"},
		"an empty file":    {file: "\n \n", failure: "no words in it"},
		"nothing playable": {file: "x\n", stderr: "Skipped line 1: it is shorter than 2 characters. It says: x\n", failure: "No word in the list can be played"},
	} {
		t.Run(name, func(t *testing.T) {
			c.command.File = filepath.Join(t.TempDir(), "list.txt")
			if err := os.WriteFile(c.command.File, []byte(c.file), 0o600); err != nil {
				t.Fatal(err)
			}
			var stdout, stderr strings.Builder
			err := c.command.print(&stdout, &stderr)
			if stdout.String() != c.stdout || stderr.String() != c.stderr {
				t.Errorf("stdout %q, stderr %q; want %q, %q", &stdout, &stderr, c.stdout, c.stderr)
			}
			if (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
				t.Errorf("error %v, want %q", err, c.failure)
			}
		})
	}
}
