package room

import (
	"reflect"
	"strings"
	"testing"
)

// A mode's state is stored in the round's own object, whose keys are read
// without regard to case.
func TestNoModeTakesAKeyOfTheRound(t *testing.T) {
	for name, spec := range modes {
		owners := map[string]string{}
		for _, typ := range []reflect.Type{reflect.TypeFor[round](), reflect.TypeOf(spec.new()).Elem()} {
			for field := range typ.Fields() {
				key, _, _ := strings.Cut(strings.ToLower(field.Tag.Get("json")), ",")
				if owner := owners[key]; key != "" && owner != "" {
					t.Errorf("in %s, %s and %s are both stored as %q", name, owner, field.Name, key)
				}
				owners[key] = field.Name
			}
		}
	}
}
