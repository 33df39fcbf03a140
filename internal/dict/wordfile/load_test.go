package wordfile_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/dict/wordfile"
)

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
	packs, remarks, err := wordfile.LoadPacks(dir)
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
		if _, _, err := wordfile.LoadPacks(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("LoadPacks(%s) = %v, want %q", path, err, want)
		}
	}
}
