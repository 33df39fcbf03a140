package quickjson_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"hangmand/internal/quickjson"
	"hangmand/internal/wire"
)

type shouted string

func (s *shouted) UnmarshalText(text []byte) error {
	*s = shouted(strings.ToUpper(string(text)))
	return nil
}

type incoming struct {
	inner
	Big     int64 `json:"big"`
	Small   int8  `json:"small"`
	Maybe   *int  `json:"maybe"`
	Skipped int   `json:"-"`
	Loud    shouted
	Number  json.Number
}

// readsLikeTheStandardLibrary returns a check of one message, as a T.
func readsLikeTheStandardLibrary[T any]() func(*testing.T, string) {
	decoder := quickjson.NewDecoder[T]()
	return func(t *testing.T, message string) {
		var want T
		wantErr := json.Unmarshal([]byte(message), &want)
		if got, err := decoder.Decode([]byte(message)); !reflect.DeepEqual(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%s:\n got %+v (%v)\nwant %+v (%v)", message, got, err, want, wantErr)
		}
	}
}

var readers = []func(*testing.T, string){
	readsLikeTheStandardLibrary[incoming](), readsLikeTheStandardLibrary[shadowing](),
	readsLikeTheStandardLibrary[quoted](), readsLikeTheStandardLibrary[wire.Command](),
}

func TestItReadsWhatTheStandardLibraryReads(t *testing.T) {
	values := []string{
		`0`, `7`, `-7`, `+7`, `07`, `7.0`, `7e1`, `1_0`, `300`, `9223372036854775807`, `9223372036854775808`, ` 7`, ``, `null`, `true`,
		`""`, `"`, `"e"`, `"7"`, `"a,b"`, `"a:b"`, `"a"b"`, `"\u0041"`, `"\"`, "\"\t\"", `"é"`, "\"\xff\"", `[1,2]`, `{"a":1}`, `1}{`,
	}
	for _, key := range []string{"a", "A", "B", "big", "small", "maybe", "Skipped", "-", "Loud", "Number", "n", "unknown"} {
		for _, value := range values {
			for _, form := range []string{`{%q:%s}`, `{"a":1,"maybe":2,"B":"b",%q:%s}`, `{%q:%s,}`, `{%q:%s`} {
				for _, check := range readers {
					check(t, fmt.Sprintf(form, key, value))
				}
			}
		}
	}
}

const aGuess = `{"type":"guess","id":41,"letter":"E","round":3}`

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{aGuess, `{"a":1,"B":"b","big":12,"maybe":0}`, `{}`, `{`, ``, `null`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, message string) {
		for _, check := range readers {
			check(t, message)
		}
	})
}

func BenchmarkACommand(b *testing.B) {
	message, decoder := []byte(aGuess), quickjson.NewDecoder[wire.Command]()
	b.Run("quickjson", func(b *testing.B) {
		for b.Loop() {
			_, _ = decoder.Decode(message)
		}
	})
	b.Run("standard", func(b *testing.B) {
		for b.Loop() {
			_ = json.Unmarshal(message, new(wire.Command))
		}
	})
}
