package quickjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"unsafe"
)

// Decoder reads JSON objects into structs of type T. It is quick at an object of
// plain strings and whole numbers that has no spaces between them.
type Decoder[T any] struct {
	fields map[string]field // by key; only those that it can set itself
}

// NewDecoder studies the struct type T.
func NewDecoder[T any]() Decoder[T] {
	d := Decoder[T]{map[string]field{}}
	if fields, plain := fieldsOf(reflect.TypeFor[T]()); plain && !unmarshalsItself(reflect.TypeFor[T]()) {
		for _, f := range fields {
			if !unmarshalsItself(f.of) {
				d.fields[f.key] = f
			}
		}
	}
	return d
}

func unmarshalsItself(t reflect.Type) bool {
	return implements[json.Unmarshaler](t) || implements[encoding.TextUnmarshaler](t) || t == reflect.TypeFor[json.Number]()
}

// Decode returns what json.Unmarshal makes of data in a new T.
func (d Decoder[T]) Decode(data []byte) (T, error) {
	var quick T
	if d.decodePlain(data, unsafe.Pointer(&quick)) {
		return quick, nil
	}
	var slow T
	err := json.Unmarshal(data, &slow)
	return slow, err
}

// decodePlain reports false as soon as it meets anything unusual, such as a string
// that holds a comma.
func (d Decoder[T]) decodePlain(data []byte, target unsafe.Pointer) bool {
	if len(data) < 2 || data[0] != '{' || data[len(data)-1] != '}' {
		return false
	}
	for member := range bytes.SplitSeq(data[1:len(data)-1], []byte(",")) {
		afterKey := bytes.IndexByte(member, ':') + 1
		f, known := d.fields[string(member[:afterKey])]
		if !known || !f.set(unsafe.Add(target, f.offset), member[afterKey:]) {
			return false
		}
	}
	return true
}

// set reports whether value is plain, and of the field's type.
func (f *field) set(p unsafe.Pointer, value []byte) bool {
	if f.kind == reflect.String {
		text, ok := plainString(value)
		*(*string)(p) = text
		return ok
	}
	number, ok := plainNumber(value)
	switch {
	case f.kind == reflect.Int:
		*(*int)(p) = number
	case f.kind == reflect.Int64:
		*(*int64)(p) = int64(number)
	case f.of == reflect.TypeFor[*int]():
		*(**int)(p) = new(number)
	default:
		return false
	}
	return ok
}

func plainString(value []byte) (string, bool) {
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return "", false
	}
	text := value[1 : len(value)-1]
	for _, c := range text {
		if !plainBytes[c] {
			return "", false
		}
	}
	return string(text), true
}

// plainNumber takes no sign or leading zero, both of which Atoi would let pass.
func plainNumber(value []byte) (int, bool) {
	const longest = 19
	if len(value) == 0 || len(value) > longest || value[0] < '1' {
		return 0, string(value) == "0"
	}
	number, err := strconv.Atoi(string(value))
	return number, err == nil
}
