package samples

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store"
	"hangmand/internal/store/boltstore"
)

// backends open a store from an image, which is nil for an empty one. takeImage
// closes the store and returns all that it holds.
var backends = map[string]func(t *testing.T, image []byte) (rooms store.Store, takeImage func() []byte){
	"embedded": openEmbedded,
	"redis":    openRedis,
}

// The embedded store's image is its file.
func openEmbedded(t *testing.T, image []byte) (store.Store, func() []byte) {
	dir := t.TempDir()
	file := filepath.Join(dir, "rooms.db")
	must(t, os.WriteFile(file, image, 0o600))
	rooms, err := boltstore.Open(dir)
	must(t, err)
	t.Cleanup(func() { rooms.Close() })
	return rooms, func() []byte {
		must(t, rooms.Close())
		image, err := os.ReadFile(file)
		must(t, err)
		return image
	}
}

// redisHash is one key of Redis's image, which is JSON.
type redisHash struct {
	TTL    time.Duration
	Fields map[string][]byte
}

func openRedis(t *testing.T, image []byte) (store.Store, func() []byte) {
	server := servertest.NewRedis(t)
	hashes := map[string]redisHash{}
	if image != nil {
		must(t, json.Unmarshal(image, &hashes))
	}
	for key, hash := range hashes {
		for field, value := range hash.Fields {
			server.HSet(key, field, string(value))
		}
		server.SetTTL(key, hash.TTL)
	}
	rooms := server.Open()
	return rooms, func() []byte {
		must(t, rooms.Close())
		server.FastForward(time.Minute) // leases are not part of a room
		for _, key := range server.Keys() {
			fields, err := server.HKeys(key)
			must(t, err)
			hashes[key] = redisHash{server.TTL(key), map[string][]byte{}}
			for _, field := range fields {
				hashes[key].Fields[field] = []byte(server.HGet(key, field))
			}
		}
		image, err := json.Marshal(hashes)
		must(t, err)
		return image
	}
}

// sample is a store's image, with what its players knew when it was taken.
type sample struct {
	Rooms []sampleRoom
	Image []byte
}

func readSample(t *testing.T, path string) (s sample) {
	rooms, err := os.ReadFile(path + ".json")
	must(t, err)
	must(t, json.Unmarshal(rooms, &s.Rooms))
	file, err := os.Open(path + ".gz")
	must(t, err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	must(t, err)
	s.Image, err = io.ReadAll(unzipped)
	must(t, err)
	return s
}

func (s sample) write(t *testing.T, path string) {
	rooms, err := json.MarshalIndent(s.Rooms, "", "\t")
	must(t, err)
	must(t, os.MkdirAll(filepath.Dir(path), 0o750))
	// A released format's sample is evidence, so it is never written over.
	file, err := os.OpenFile(path+".gz", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	must(t, err)
	must(t, os.WriteFile(path+".json", append(rooms, '\n'), 0o600))
	zipped := gzip.NewWriter(file)
	_, err = zipped.Write(s.Image)
	must(t, errors.Join(err, zipped.Close(), file.Close()))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
