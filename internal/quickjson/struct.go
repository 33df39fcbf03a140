package quickjson

import (
	"cmp"
	"reflect"
	"strings"
)

// field is what the tags say of one field, worked out once.
type field struct {
	index     int
	omitEmpty bool
	omitZero  bool
	key       string  // quoted, with its colon
	write     writer  // nil for an embedded struct
	embedded  []field // that struct's own
}

func structWriter(t reflect.Type) writer {
	fields, plain := fieldsOf(t, map[string]bool{})
	if !plain {
		return writeSlowly
	}
	return func(b []byte, v reflect.Value) []byte {
		return closeWith(appendFields(append(b, '{'), v, fields), '}')
	}
}

func appendFields(b []byte, v reflect.Value, fields []field) []byte {
	for i := range fields {
		f := &fields[i]
		switch value := v.Field(f.index); {
		case f.omitZero && value.IsZero(), f.omitEmpty && isEmpty(value):
		case f.write == nil:
			b = appendFields(b, reflect.Indirect(value), f.embedded)
		default:
			b = append(f.write(append(b, f.key...), value), ',')
		}
	}
	return b
}

func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice, reflect.Map, reflect.Array:
		return v.Len() == 0
	case reflect.Struct:
		return false
	}
	return v.IsZero()
}

// fieldsOf reports false for a struct that needs encoding/json's rarer rules: two
// fields of one name, the string option, or a type with its own IsZero.
func fieldsOf(t reflect.Type, names map[string]bool) (fields []field, plain bool) {
	for declared := range t.Fields() {
		tag := declared.Tag.Get("json")
		name, options, _ := strings.Cut(tag, ",")
		f := field{index: declared.Index[0], omitEmpty: options == "omitempty", omitZero: options == "omitzero"}
		inner := declared.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		hasIsZero := reflect.PointerTo(inner).Implements(reflect.TypeFor[interface{ IsZero() bool }]())
		switch {
		case tag == "-":
			continue
		case declared.Anonymous && name == "" && inner.Kind() == reflect.Struct:
			f.omitZero, f.omitEmpty = inner != declared.Type, false
			f.embedded, plain = fieldsOf(inner, names)
		case !declared.IsExported():
			continue
		default:
			name = cmp.Or(name, declared.Name)
			plain = !names[name] && !hasIsZero && (options == "" || f.omitEmpty || f.omitZero)
			names[name], f.key, f.write = true, string(appendString(nil, name))+":", writerOf(declared.Type)
		}
		if !plain {
			return nil, false
		}
		fields = append(fields, f)
	}
	return fields, true
}
