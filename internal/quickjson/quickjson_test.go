package quickjson_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"testing"
	"time"

	"hangmand/internal/quickjson"
	"hangmand/internal/wire"
)

type inner struct {
	A int `json:"a,omitzero"`
	B string
}

// Pointed is exported, or a test could not fill it in.
type Pointed struct {
	C bool `json:"c,omitempty"`
}

type usual struct {
	inner
	*Pointed
	Skipped int       `json:"-"`
	Empty   []string  `json:"e,omitempty"`
	Zero    []string  `json:"z,omitzero"`
	Whole   inner     `json:"w,omitempty"` //nolint:modernize // that it has no effect is the point
	Array   [2]string `json:"r,omitzero"`
	Bytes   []byte
	Count   uint64
	Share   float64
	Numbers map[int]string
	Lists   map[wire.Mode][]inner
	Any     any
}

type (
	shadowing struct {
		inner
		A string `json:"a"`
	}
	quoted struct {
		N int `json:"n,string"`
	}
	withMethods struct {
		At      time.Time `json:"at,omitzero"`
		Address netip.Addr
	}
)

var texts = []string{"", "p1", "ICE CREAM", `a"b`, `a\b`, "<", ">", "&", "\n\x00\x7f", "Ñandú", "\u2028", "\xff"}

// fill gives v a random value, in which about a third of the parts are zero.
func fill(v reflect.Value, random *rand.Rand) {
	if random.IntN(3) == 0 {
		return
	}
	switch size := random.IntN(4); {
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		v.SetBytes([]byte(`{ "a": "<" }`))
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() || field.Anonymous {
				fill(value, random)
			}
		}
	case v.Kind() == reflect.String:
		v.SetString(texts[random.IntN(len(texts))])
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(random.Int64() - random.Int64())
	case v.CanUint():
		v.SetUint(random.Uint64())
	case v.CanFloat():
		v.SetFloat(random.Float64())
	case v.Kind() == reflect.Interface:
		v.Set(reflect.ValueOf(size))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), random)
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range size {
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			fill(key, random)
			fill(value, random)
			v.SetMapIndex(key, value)
		}
	default:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), size, size))
		}
		for i := range v.Len() {
			fill(v.Index(i), random)
		}
	}
}

func TestItWritesWhatTheStandardLibraryWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, example := range []any{usual{}, shadowing{}, quoted{}, withMethods{}, wire.Update{}, wire.Snapshot{}, wire.Error{}} {
		for range 500 {
			pointer := reflect.New(reflect.TypeOf(example))
			fill(pointer.Elem(), random)
			for _, value := range []any{pointer.Interface(), pointer.Elem().Interface()} {
				want, err := json.Marshal(value)
				if got := quickjson.Marshal(value); err != nil || string(got) != string(want) {
					t.Fatalf("%T:\n got %s\nwant %s (%v)", value, got, want, err)
				}
			}
		}
	}
}

func TestNothingIsNull(t *testing.T) {
	if got := quickjson.Append([]byte("["), nil); string(got) != "[null" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkAnEvent(b *testing.B) {
	update := &wire.Update{Seq: 71, Event: wire.Event{Kind: wire.Guessed, Player: "p3", Name: "Player 3", Letter: "E", Hits: new(2)}}
	update.Patch.Scores = map[string]int{"p1": 120, "p2": 40, "p3": 90, "p4": 0}
	update.Patch.Round = &wire.Round{Number: 4, Mode: wire.Classic, Mask: []string{"_", "E", "_", "_", "_", "E"}, Used: []string{"E"}, Turn: "p4"}
	b.Run("quickjson", func(b *testing.B) {
		for b.Loop() {
			quickjson.Marshal(update)
		}
	})
	b.Run("standard", func(b *testing.B) {
		for b.Loop() {
			_, _ = json.Marshal(update)
		}
	})
}
