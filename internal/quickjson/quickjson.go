// Package quickjson writes the same bytes as json.Marshal, for the two values
// that every guess encodes: the stored room and the event. Those are mostly
// empty fields and plain strings, so it is quick at these, and leaves whatever
// is unusual to encoding/json.
package quickjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Appender is a type that writes its own JSON.
type Appender interface {
	AppendJSON(b []byte) []byte
}

// writer appends a value of one type.
type writer func(b []byte, v reflect.Value) []byte

var (
	writers sync.Map // by reflect.Type
	scratch = sync.Pool{New: func() any { return new([]byte) }}
)

// Marshal returns the JSON of value. It panics where json.Marshal would fail, and
// cannot take a type that contains itself.
func Marshal(value any) []byte {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = Append((*buffer)[:0], value)
	return bytes.Clone(*buffer)
}

// Append is Marshal onto the end of b.
func Append(b []byte, value any) []byte {
	if value == nil {
		return append(b, "null"...)
	}
	v := reflect.ValueOf(value)
	write, known := writers.Load(v.Type())
	if !known {
		write, _ = writers.LoadOrStore(v.Type(), writerOf(v.Type()))
	}
	return write.(writer)(b, v)
}

func writerOf(t reflect.Type) writer {
	switch {
	case t.Implements(reflect.TypeFor[Appender]()):
		return orNull(func(b []byte, v reflect.Value) []byte { return v.Interface().(Appender).AppendJSON(b) })
	case marshalsItself(t):
		return writeSlowly
	case t == reflect.TypeFor[map[string]int]():
		return orNull(writeCounts)
	}
	switch t.Kind() {
	case reflect.String:
		return func(b []byte, v reflect.Value) []byte { return appendString(b, v.String()) }
	case reflect.Bool:
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendBool(b, v.Bool()) }
	case reflect.Int, reflect.Int64:
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendInt(b, v.Int(), 10) }
	case reflect.Uint64:
		return func(b []byte, v reflect.Value) []byte { return strconv.AppendUint(b, v.Uint(), 10) }
	case reflect.Pointer:
		write := writerOf(t.Elem())
		return orNull(func(b []byte, v reflect.Value) []byte { return write(b, v.Elem()) })
	case reflect.Slice:
		if t.Elem().Kind() != reflect.Uint8 {
			return orNull(listWriter(writerOf(t.Elem())))
		}
	case reflect.Map:
		if t.Key().Kind() == reflect.String {
			return orNull(mapWriter(writerOf(t.Elem())))
		}
	case reflect.Struct:
		return structWriter(t)
	}
	return writeSlowly
}

func marshalsItself(t reflect.Type) bool {
	return slices.ContainsFunc([]reflect.Type{t, reflect.PointerTo(t)}, func(t reflect.Type) bool {
		return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
	})
}

func writeSlowly(b []byte, v reflect.Value) []byte {
	if v.CanAddr() {
		v = v.Addr() // its methods may be the pointer's
	}
	data, err := json.Marshal(v.Interface())
	if err != nil {
		panic(err)
	}
	return append(b, data...)
}

func orNull(write writer) writer {
	return func(b []byte, v reflect.Value) []byte {
		if v.IsNil() {
			return append(b, "null"...)
		}
		return write(b, v)
	}
}

// plainBytes are those that JSON takes as they are.
var plainBytes = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = !strings.ContainsRune(`"\<>&`, c)
	}
	return plain
}()

func appendString(b []byte, s string) []byte {
	for i := range len(s) {
		if !plainBytes[s[i]] {
			return writeSlowly(b, reflect.ValueOf(s))
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

func listWriter(write writer) writer {
	return func(b []byte, v reflect.Value) []byte {
		b = append(b, '[')
		for i := range v.Len() {
			b = append(write(b, v.Index(i)), ',')
		}
		return closeWith(b, ']')
	}
}

func mapWriter(write writer) writer {
	return func(b []byte, v reflect.Value) []byte {
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		b = append(b, '{')
		for _, key := range keys {
			b = append(write(append(appendString(b, key.String()), ':'), v.MapIndex(key)), ',')
		}
		return closeWith(b, '}')
	}
}

// writeCounts spares the commonest map the allocations of reflection.
func writeCounts(b []byte, v reflect.Value) []byte {
	counts, keys := v.Interface().(map[string]int), make([]string, 0, 16)
	for key := range counts {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	b = append(b, '{')
	for _, key := range keys {
		b = append(strconv.AppendInt(append(appendString(b, key), ':'), int64(counts[key]), 10), ',')
	}
	return closeWith(b, '}')
}

// closeWith ends a list or an object, each of whose members was followed by a comma.
func closeWith(b []byte, bracket byte) []byte {
	if last := len(b) - 1; b[last] == ',' {
		b = b[:last]
	}
	return append(b, bracket)
}
