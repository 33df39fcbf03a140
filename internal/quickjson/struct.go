package quickjson

import (
	"cmp"
	"reflect"
	"strings"
	"unsafe"
)

// field is what the tags say of one field, worked out once.
type field struct {
	offset    uintptr
	kind      reflect.Kind
	omitEmpty bool
	omitZero  bool
	key       string // quoted, with its colon
	write     writer
	of        reflect.Type
}

func structWriter(fields []field) writer {
	return func(b []byte, p unsafe.Pointer) []byte {
		b = append(b, '{')
		for i := range fields {
			f := &fields[i]
			if value := unsafe.Add(p, f.offset); !f.omitEmpty && !f.omitZero || !f.omits(value) {
				b = append(f.write(append(b, f.key...), value), ',')
			}
		}
		return closeWith(b, '}')
	}
}

// omits reports whether a field with either option leaves out the value at p.
func (f *field) omits(p unsafe.Pointer) bool {
	switch f.kind {
	case reflect.String:
		return *(*string)(p) == ""
	case reflect.Bool:
		return !*(*bool)(p)
	case reflect.Int:
		return *(*int)(p) == 0
	case reflect.Int64, reflect.Uint64:
		return *(*int64)(p) == 0
	case reflect.Pointer:
		return isNil(p)
	case reflect.Slice:
		return isNil(p) || f.omitEmpty && (*slice)(p).len == 0
	case reflect.Map:
		return isNil(p) || f.omitEmpty && reflect.NewAt(f.of, p).Elem().Len() == 0
	case reflect.Struct, reflect.Array:
		if f.omitEmpty {
			return f.kind == reflect.Array && f.of.Len() == 0
		}
	}
	return reflect.NewAt(f.of, p).Elem().IsZero()
}

// fieldsOf lists a struct's fields, with those of the structs that it embeds. It
// reports false if they need encoding/json's rarer rules: two fields of one name, an
// embedded pointer, the string option, or a type with its own IsZero.
func fieldsOf(t reflect.Type) (fields []field, plain bool) {
	for declared := range t.Fields() {
		tag := declared.Tag.Get("json")
		name, options, _ := strings.Cut(tag, ",")
		inner := declared.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch {
		case tag == "-":
		case declared.Anonymous && name == "" && inner.Kind() == reflect.Struct:
			embedded, plain := fieldsOf(inner)
			if !plain || inner != declared.Type {
				return nil, false
			}
			for _, f := range embedded {
				f.offset += declared.Offset
				fields = append(fields, f)
			}
		case !declared.IsExported():
		case options != "" && options != "omitempty" && options != "omitzero", implements[interface{ IsZero() bool }](inner):
			return nil, false
		default:
			fields = append(fields, field{
				offset: declared.Offset, of: declared.Type, kind: declared.Type.Kind(), write: writerOf(declared.Type),
				key:       string(appendString(nil, cmp.Or(name, declared.Name))) + ":",
				omitEmpty: options == "omitempty", omitZero: options == "omitzero",
			})
		}
	}
	keys := map[string]bool{}
	for _, f := range fields {
		keys[f.key] = true
	}
	return fields, len(keys) == len(fields)
}
