package boltstore

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

func TestSecondOpenIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := mustOpen(t, dir)
	if _, err := Open(dir); !errors.Is(err, ErrLocked) || !strings.Contains(err.Error(), dir) {
		t.Fatalf("got error %v, want ErrLocked with the folder", err)
	}
	must(t, first.Close())
	mustOpen(t, dir)
}

func TestUnusableFolderIsNotCalledDamage(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, fileName), 0o700))
	if _, err := Open(dir); err == nil || errors.Is(err, ErrDamagedFile) {
		t.Fatalf("got error %v, want the system's own", err)
	}
	if err := explain(dir, syscall.ENOSPC); errors.Is(err, ErrDamagedFile) {
		t.Fatalf("a full disk gave %v", err)
	}
}

func TestDamagedFileIsRefusedAndKept(t *testing.T) {
	source := t.TempDir()
	s := mustOpen(t, source)
	for range 30 {
		storetest.Put(t, s, storetest.Next(storetest.Put(t, s, storetest.First()), 100))
	}
	const lastCode = "zzzzzzzz"
	storetest.Put(t, s, storetest.Next(store.Write{Code: lastCode, Lifetime: time.Hour}, 0))
	sound, err := os.ReadFile(filepath.Join(source, fileName)) // as a crash leaves it, with no list of free pages
	must(t, err)
	metadata := 2 * os.Getpagesize()
	for name, content := range map[string][]byte{
		"a short text":  []byte("hello"),
		"another file":  bytes.Repeat([]byte("not a store "), 9000),
		"cut to a page": sound[:metadata/2],
		"a changed key": bytes.ReplaceAll(sound, []byte(lastCode), []byte("00000000")),
		"cut short":     sound[:2*metadata],
		"zeroed pages":  append(sound[:metadata:metadata], make([]byte, len(sound)-metadata)...),
		"garbled pages": append(sound[:metadata:metadata], bytes.Repeat([]byte{0xa5}, len(sound)-metadata)...),
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), fileName)
			must(t, os.WriteFile(path, content, 0o600))
			if _, err := Open(filepath.Dir(path)); !errors.Is(err, ErrDamagedFile) || !strings.Contains(err.Error(), path) {
				t.Errorf("got error %v, want ErrDamagedFile with the path", err)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
				t.Error("the file was changed")
			}
		})
	}
}

// The test runs itself as the process to kill, which prints each seq once it is acknowledged.
func TestAcknowledgedCommitsSurviveKill(t *testing.T) {
	const dirVariable = "BOLTSTORE_TEST_VICTIM"
	if dir := os.Getenv(dirVariable); dir != "" {
		s := mustOpen(t, dir)
		for w := (store.Write{Code: "ROOM", Lifetime: time.Hour}); ; {
			w = storetest.Put(t, s, storetest.Next(w, 1))
			fmt.Println(w.Seq)
		}
	}
	dir := t.TempDir()
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), dirVariable+"="+dir)
	output, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	var acknowledged int64
	for lines := bufio.NewScanner(output); lines.Scan(); {
		_, err := fmt.Sscan(lines.Text(), &acknowledged)
		must(t, err)
		if acknowledged == 50 {
			must(t, victim.Process.Kill())
		}
	}
	_ = victim.Wait()

	record, err := mustOpen(t, dir).Load(t.Context(), "ROOM", acknowledged)
	must(t, err)
	if len(record.Events) == 0 || record.Events[len(record.Events)-1].Commit != record.ID {
		t.Fatalf("seq %d was acknowledged, but the room is %+v", acknowledged, record)
	}
}
