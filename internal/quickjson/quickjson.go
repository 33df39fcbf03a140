// Package quickjson does what encoding/json does, sooner, for the values that every
// guess handles: the command, the stored room and the event. Those are mostly
// empty fields and plain strings, so it is quick at these, and leaves whatever
// is unusual to encoding/json.
//
// It studies a type once by reflection, and from then on finds each field by its
// offset from an unsafe.Pointer. Its tests compare it with encoding/json.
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
	"unsafe"
)

// Appender is a pointer type that writes its own JSON.
type Appender interface {
	AppendJSON(b []byte) []byte
}

// writer appends the value at p, which must be of the type that it was made for.
type writer func(b []byte, p unsafe.Pointer) []byte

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

// Append is Marshal onto the end of b. It is quickest with a pointer.
func Append(b []byte, value any) []byte {
	v := reflect.ValueOf(value)
	switch {
	case value == nil || v.Kind() == reflect.Pointer && v.IsNil():
		return append(b, "null"...)
	case v.Kind() != reflect.Pointer:
		copied := reflect.New(v.Type())
		copied.Elem().Set(v)
		v = copied
	}
	write, known := writers.Load(v.Type())
	if !known {
		write, _ = writers.LoadOrStore(v.Type(), writerOf(v.Type().Elem()))
	}
	return write.(writer)(b, v.UnsafePointer())
}

func writerOf(t reflect.Type) writer {
	switch {
	case implements[Appender](t):
		return func(b []byte, p unsafe.Pointer) []byte {
			return reflect.NewAt(t, p).Interface().(Appender).AppendJSON(b)
		}
	case implements[json.Marshaler](t) || implements[encoding.TextMarshaler](t):
		return slowWriter(t)
	case t == reflect.TypeFor[map[string]int]():
		return writeCounts
	}
	switch t.Kind() {
	case reflect.String:
		return func(b []byte, p unsafe.Pointer) []byte { return appendString(b, *(*string)(p)) }
	case reflect.Bool:
		return func(b []byte, p unsafe.Pointer) []byte { return strconv.AppendBool(b, *(*bool)(p)) }
	case reflect.Int:
		return func(b []byte, p unsafe.Pointer) []byte { return strconv.AppendInt(b, int64(*(*int)(p)), 10) }
	case reflect.Int64:
		return func(b []byte, p unsafe.Pointer) []byte { return strconv.AppendInt(b, *(*int64)(p), 10) }
	case reflect.Uint64:
		return func(b []byte, p unsafe.Pointer) []byte { return strconv.AppendUint(b, *(*uint64)(p), 10) }
	case reflect.Pointer:
		return pointerWriter(writerOf(t.Elem()))
	case reflect.Slice:
		if t.Elem().Kind() != reflect.Uint8 {
			return listWriter(writerOf(t.Elem()), t.Elem().Size())
		}
	case reflect.Map:
		if t.Key().Kind() == reflect.String {
			return mapWriter(t)
		}
	case reflect.Struct:
		if fields, plain := fieldsOf(t); plain {
			return structWriter(fields)
		}
	}
	return slowWriter(t)
}

func implements[Methods any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Methods]())
}

func slowWriter(t reflect.Type) writer {
	return func(b []byte, p unsafe.Pointer) []byte { return appendSlowly(b, reflect.NewAt(t, p).Interface()) }
}

func appendSlowly(b []byte, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return append(b, data...)
}

func pointerWriter(write writer) writer {
	return func(b []byte, p unsafe.Pointer) []byte {
		if isNil(p) {
			return append(b, "null"...)
		}
		return write(b, *(*unsafe.Pointer)(p))
	}
}

// isNil takes the address of a pointer, a map or a slice.
func isNil(p unsafe.Pointer) bool { return *(*unsafe.Pointer)(p) == nil }

// slice is how Go lays out a slice of any type.
type slice struct {
	first    unsafe.Pointer
	len, cap int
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
			return appendSlowly(b, s)
		}
	}
	return append(append(append(b, '"'), s...), '"')
}

func listWriter(write writer, size uintptr) writer {
	return func(b []byte, p unsafe.Pointer) []byte {
		if isNil(p) {
			return append(b, "null"...)
		}
		list := (*slice)(p)
		b = append(b, '[')
		for i := range uintptr(list.len) {
			b = append(write(b, unsafe.Add(list.first, i*size)), ',')
		}
		return closeWith(b, ']')
	}
}

func mapWriter(t reflect.Type) writer {
	write := writerOf(t.Elem())
	return func(b []byte, p unsafe.Pointer) []byte {
		if isNil(p) {
			return append(b, "null"...)
		}
		entries, value := reflect.NewAt(t, p).Elem(), reflect.New(t.Elem())
		keys := entries.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		b = append(b, '{')
		for _, key := range keys {
			value.Elem().Set(entries.MapIndex(key))
			b = append(write(append(appendString(b, key.String()), ':'), value.UnsafePointer()), ',')
		}
		return closeWith(b, '}')
	}
}

// writeCounts spares the commonest map the allocations of reflection.
func writeCounts(b []byte, p unsafe.Pointer) []byte {
	if isNil(p) {
		return append(b, "null"...)
	}
	counts, keys := *(*map[string]int)(p), make([]string, 0, 16)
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
