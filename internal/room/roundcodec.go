package room

import (
	"encoding/json"
	"reflect"
	"slices"

	"hangmand/internal/wire"
)

// A round is stored as one JSON object, which has its mode's fields beside its own.

// plainRound is a round without the two methods below.
type plainRound round

// MarshalJSON writes the mode's state into the round's own object, where format 1 has it.
func (r *round) MarshalJSON() ([]byte, error) {
	own, ofMode := wire.Marshal((*plainRound)(r)), wire.Marshal(r.mode)
	if string(ofMode) == "{}" {
		return own, nil
	}
	return slices.Concat(own[:len(own)-1], []byte(","), ofMode[1:]), nil
}

// UnmarshalJSON leaves a round of an unknown mode without one, for Decode to find.
func (r *round) UnmarshalJSON(data []byte) (err error) {
	if err := json.Unmarshal(data, (*plainRound)(r)); err != nil {
		return err
	}
	shape, known := roundShapes[r.Mode]
	if !known {
		return nil
	}
	whole := reflect.New(shape.whole)
	r.hasUnknownField, err = unmarshal(data, whole.Interface())
	r.mode = modes[r.Mode].new()
	for i, field := range shape.ofMode {
		reflect.ValueOf(r.mode).Elem().FieldByIndex(field.Index).Set(whole.Elem().Field(i))
	}
	return err
}

// roundShape is a struct of all that a stored round of one mode may hold. Only
// against that can the decoder tell that a field is unknown.
type roundShape struct {
	whole  reflect.Type
	ofMode []reflect.StructField // the first fields of whole, as the mode has them
}

var roundShapes = func() map[wire.Mode]roundShape {
	shapes := map[wire.Mode]roundShape{}
	for name, spec := range modes {
		ofMode := storedFields(reflect.TypeOf(spec.new()).Elem())
		whole := reflect.StructOf(slices.Concat(ofMode, storedFields(reflect.TypeFor[round]())))
		shapes[name] = roundShape{whole, ofMode}
	}
	return shapes
}()

func storedFields(of reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(of), func(field reflect.StructField) bool { return !field.IsExported() })
}
