package codec

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"hangmand/internal/store"
)

var sample = Commit{Seq: 4, Notice: store.Notice{Parent: 2, Record: store.Record{
	ID: 1, State: []byte("state"), Events: []store.Event{{Seq: 4, Commit: 1, Frame: []byte("frame")}},
}}}

// Stored rooms outlive a release, so this layout may never change unnoticed.
func TestLayoutIsFixed(t *testing.T) {
	const number = "\x00\x00\x00\x00\x00\x00\x00"
	want := seal([]byte(number + "\x01" + number + "\x02" + number + "\x04" + "\x00\x00\x00\x05state" +
		number + "\x04" + number + "\x01" + "\x00\x00\x00\x05frame"))
	if got := EncodeCommit(sample); !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, err := DecodeCommit(want); !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v, %v; want %+v", got, err, sample)
	}
	if got := seal([]byte("123456789"))[9:]; string(got) != "\xe3\x06\x92\x83" {
		t.Errorf("the checksum is %x, want CRC-32C's check value", got)
	}
}

func TestAnyChangedOrMissingByteIsDamage(t *testing.T) {
	sound := EncodeCommit(sample)
	for i := range sound {
		changed := bytes.Clone(sound)
		changed[i] ^= 1
		for _, b := range [][]byte{changed, sound[:i]} {
			if _, err := DecodeCommit(b); !errors.Is(err, store.ErrDamaged) {
				t.Fatalf("%q gave error %v, want ErrDamaged", b, err)
			}
		}
	}
}

// The input gets a right checksum, or it would never reach the decoder.
func FuzzDecodeCommit(f *testing.F) {
	sound := EncodeCommit(sample)
	for i := range len(sound) - checksumSize + 1 {
		f.Add(sound[:i])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		sealed := seal(bytes.Clone(body))
		if c, err := DecodeCommit(sealed); err == nil && !bytes.Equal(EncodeCommit(c), sealed) {
			t.Fatalf("%q decodes to %+v, which encodes differently", sealed, c)
		}
	})
}
