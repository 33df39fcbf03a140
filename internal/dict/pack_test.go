package dict_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/lang"
)

func packOf(id string, words ...string) *dict.Pack {
	var entries []dict.Entry
	for _, word := range words {
		entries = append(entries, dict.Entry{Word: word})
	}
	return dict.NewPack(id, id, lang.English, entries)
}

func TestAPackIsIndexedByLetters(t *testing.T) {
	pack := packOf("p", "ICE CREAM", "R2-D2", "ELEPHANT")
	if got := pack.Lengths(); !slices.Equal(got, []int{2, 8}) {
		t.Errorf("lengths %v", got)
	}
	if got := printed(pack.Words(8)); got != "ICE CREAM\nELEPHANT\n" {
		t.Errorf("words of 8 letters: %q", got)
	}
	if len(pack.Words(0)) != 3 || len(pack.Words(9)) != 0 || pack.HasClues() {
		t.Errorf("all %v, of 9 letters %v, clues %v", pack.Words(0), pack.Words(9), pack.HasClues())
	}
}

func TestAHashGoesByTheWordsAndTheirOrder(t *testing.T) {
	hash := packOf("a", "CAT", "DOG").Hash()
	if packOf("b", "CAT", "DOG").Hash() != hash {
		t.Error("the name changes the hash")
	}
	if packOf("a", "DOG", "CAT").Hash() == hash || packOf("a", "CA", "TDOG").Hash() == hash {
		t.Error("other words have the same hash")
	}
}

func TestWithLeavesTheOldShelfAlone(t *testing.T) {
	old := dict.Builtin()
	english, extra := packOf("en", "CAT"), packOf("extra", "DOG")
	shelf := old.With(english, extra)
	if found, _ := shelf.Pack("extra"); found != extra || shelf.General("en") != english || len(shelf.Packs()) != len(old.Packs())+1 {
		t.Error("the new shelf lacks its packs")
	}
	if _, found := old.Pack("extra"); found || old.General("en") == english {
		t.Error("the old shelf changed")
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoadPacksFromAFolder(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"fruit.csv": "apple\nkiwi\n?\n", "fruit.txt": "pear\n", "casa.es.txt": "mesa\n", "en.txt": "ёлка\n",
		"notes.pdf": "%PDF-1.7", ".hidden": "secret\n",
	})
	packs, remarks, err := dict.LoadPacks(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range packs {
		got = append(got, p.ID+" "+p.Language.Code+" "+p.Words(0)[0].Word)
	}
	if want := []string{"file-casa es MESA", "file-en ru ЁЛКА", "file-fruit en APPLE", "file-fruit-2 en PEAR"}; !slices.Equal(got, want) {
		t.Errorf("packs %q, want %q", got, want)
	}
	if len(remarks) != 2 || !strings.Contains(remarks[0], "line 3") || !strings.Contains(remarks[1], "notes.pdf was left out: This is a PDF") {
		t.Errorf("remarks %q", remarks)
	}
}

func TestLoadPacksFailsWhenItFindsNoWords(t *testing.T) {
	dir := folderOf(t, map[string]string{"notes.pdf": "%PDF-1.7"})
	for path, want := range map[string]string{
		dir:                             "no word list",
		filepath.Join(dir, "notes.pdf"): "notes.pdf: This is a PDF",
		filepath.Join(dir, "gone.txt"):  "gone.txt",
	} {
		if _, _, err := dict.LoadPacks(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("LoadPacks(%s) = %v, want %q", path, err, want)
		}
	}
}
