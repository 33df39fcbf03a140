package server_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func post(n *servertest.Node, query, file string) answer {
	recorder := httptest.NewRecorder()
	n.Server.ServeHTTP(recorder, httptest.NewRequest("POST", "/api/words"+query, strings.NewReader(file)))
	return answer{status: recorder.Code, header: recorder.Header(), body: recorder.Body.String()}
}

func TestEveryKindOfFileIsRead(t *testing.T) {
	sample := func(name string) []byte {
		data, err := os.ReadFile("../dict/wordfile/testdata/kinds/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	var expected map[string]struct {
		Words    []string
		Clues    map[string]string
		Language string // empty if the words do not tell
		Query    string
	}
	if err := json.Unmarshal(sample("expected.json"), &expected); err != nil || len(expected) == 0 {
		t.Fatalf("no expected results: %v", err)
	}
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		for name, want := range expected {
			got := decoded[wire.WordList](t, post(n, want.Query, string(sample(name))), 200)
			words, clues := []string{}, map[string]string{}
			for _, entry := range got.Words {
				if words = append(words, entry.Word); entry.Clue != "" {
					clues[entry.Word] = entry.Clue
				}
			}
			if !slices.Equal(words, want.Words) || !maps.Equal(clues, want.Clues) || got.Language != cmp.Or(want.Language, got.Language) || len(got.Skipped) > 0 {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	})
}

func TestAnUploadsColumnsCanBeSeenAndChosen(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		const file = "Word,Clue,Note\ncab,taxi/taxis,Town\nnumber,12\n"
		got := decoded[wire.WordList](t, post(n, "?table=1&word=2&clue=&category=3&fallback=fr", file), 200)
		columns := []wire.WordColumn{{Name: "Word", Sample: "cab"}, {Name: "Clue", Sample: "taxi/taxis"}, {Name: "Note", Sample: "Town"}}
		if want := (wire.WordTable{Columns: columns, Rows: [][]string{{"cab", "taxi/taxis", "Town"}, {"number", "12", ""}}, Word: 2, Clue: 1, Category: 3}); !reflect.DeepEqual(got.Table, &want) {
			t.Errorf("the table is %+v", got.Table)
		}
		if !reflect.DeepEqual(got.Words, []wire.Entry{{Word: "TAXI", Clue: "cab", Category: "Town", Also: []string{"TAXIS"}}}) ||
			got.Language != "fr" || len(got.Skipped) != 1 || got.Skipped[0].Text != "number,12" {
			t.Errorf("got %+v", got)
		}
		for _, query := range []string{"?word=first", "?clue=4", "?word=1&category=1"} {
			if got := decoded[wire.Notice](t, post(n, query, file), 400); got.Code != "bad_column" {
				t.Errorf("%s: got %+v", query, got)
			}
		}
		// The wrong column must not be a dead end.
		if got := decoded[wire.RefusedWordList](t, post(n, "?table=1&word=2", "fig\t1\nkiwi\t2\n"), 400); got.Table == nil {
			t.Errorf("a list with no words came without its table: %+v", got)
		}
	})
}

func TestOnlyAsManyWordsAsARoomTakesRepeatTheirGroup(t *testing.T) {
	file := []byte("## First\nfig\n## Second\n")
	for i := range wire.MaxListEntries {
		file = fmt.Appendf(file, "a%d\n", i)
	}
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		last := decoded[wire.WordList](t, post(n, "?clue=2&category=2", string(file)), 200).Words[wire.MaxListEntries-1:]
		if last[0].Category != "Second" || last[0].Clue != "Second" || last[1].Category+last[1].Clue != "" {
			t.Errorf("the last words are %+v", last)
		}
	})
}

func TestTheAnswerOffersWhatATeacherMayChoose(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		const file = "Fruit words\njab\xb3ko\nkiwi\n"
		got := decoded[wire.WordList](t, post(n, "?table=1", file), 200)
		title := wire.SkippedLine{Line: 1, Code: "title", Reason: "it looks like a title", Text: "Fruit words", Word: "Fruit words"}
		if !slices.Equal(got.LeftOut, []wire.SkippedLine{title}) || !maps.Equal(got.Rival, map[string]string{"keep": "1"}) ||
			got.Encodings[0] != (wire.Encoding{Name: "windows-1252", Line: "jab³ko"}) || got.Encodings[1] != (wire.Encoding{Name: "windows-1250", Line: "jabłko"}) {
			t.Errorf("got %+v", got)
		}
		got = decoded[wire.WordList](t, post(n, "?keep=1&encoding=windows-1250&language=pl", file), 200)
		if !reflect.DeepEqual(got.Words, []wire.Entry{{Word: "FRUIT WORDS"}, {Word: "JABŁKO"}, {Word: "KIWI"}}) || got.LeftOut != nil || got.Rival != nil {
			t.Errorf("with the choices made, got %+v", got)
		}
		for query, code := range map[string]string{"?keep=first": "bad_request", "?encoding=utf-9": "bad_encoding", "?separator=comma": "bad_split"} {
			if got := decoded[wire.Notice](t, post(n, query, file), 400); got.Code != code {
				t.Errorf("%s: got %+v", query, got)
			}
		}
	})
}

func TestALargeAnswerIsBoundedAndCharged(t *testing.T) {
	file := []byte("## First\nfig\n## " + strings.Repeat("&", 400) + "\n")
	for i := range 3980 {
		file = fmt.Appendf(file, "%c%c%c\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/26/26)
	}
	withNode(t, limits(limit.Config{Uploads: limit.Rate{Count: 2, Period: time.Hour}}), func(t *testing.T, n *servertest.Node) {
		first := post(n, "?word=1&clue=2", string(file))
		if first.status != 200 || len(first.body) > 700<<10 {
			t.Errorf("got %d, with %d bytes", first.status, len(first.body))
		}
		if second := post(n, "?word=1&clue=2", string(file)); second.status != 429 {
			t.Errorf("the second large answer got %d", second.status)
		}
	})
}

// paddedDocument is a .docx file of a few kilobytes that unpacks to more than size bytes.
func paddedDocument(t *testing.T, size int) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range map[string]string{"word/document.xml": "<p><t>kiwi</t></p>", "padding.xml": strings.Repeat(" ", size)} {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, text)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAnArchiveIsJudgedByWhatItUnpacksTo(t *testing.T) {
	withNode(t, limits(limit.Config{Uploads: limit.Rate{Count: 12, Period: time.Hour}}), func(t *testing.T, n *servertest.Node) {
		if got := decoded[wire.Notice](t, post(n, "", paddedDocument(t, 8<<20)), 400); got.Code != "too_complex" || !strings.Contains(got.Message, "8 MiB") {
			t.Errorf("got %+v", got)
		}
		file := paddedDocument(t, 1<<20)
		if first, second := post(n, "", file).status, post(n, "", file).status; first != 200 || second != 429 {
			t.Errorf("two small archives of 1 MiB each got %d and %d", first, second)
		}
	})
}
