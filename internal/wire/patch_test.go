package wire

import (
	"encoding/json"
	"reflect"
	"testing"
)

func emptyRoom() *Room {
	return &Room{Players: []Player{}, Keyboard: [][]string{}, Scores: map[string]int{}, Round: &Round{}, Kicked: []Player{}, Members: []Member{}, Lists: []List{}}
}

// A section that is added to Room, but to neither Patch nor Merge, fails here.
func TestAnEventCarriesAChangeToAnyField(t *testing.T) {
	check := func(name string, before, after *Room) {
		var update Update
		update.Patch, update.Merge = Diff(before, after)
		var message Message
		if err := json.Unmarshal(EncodeUpdate(&update), &message); err != nil {
			t.Fatal(err)
		}
		got := *before
		if got.Apply(message.Patch, message.Merge); !reflect.DeepEqual(&got, after) {
			t.Errorf("a change to %s was lost", name)
		}
	}
	for field := range reflect.TypeFor[Round]().Fields() {
		after := emptyRoom()
		disturb(reflect.ValueOf(after.Round).Elem().FieldByIndex(field.Index))
		check("Round."+field.Name, emptyRoom(), after)
	}
	for field := range reflect.TypeFor[Room]().Fields() {
		if field.Name == "Code" || field.Name == "Quick" || field.Name == "Round" { // the first two never change
			continue
		}
		changed := emptyRoom()
		disturb(reflect.ValueOf(changed).Elem().FieldByIndex(field.Index))
		check(field.Name, emptyRoom(), changed)
		check(field.Name+", undone", changed, emptyRoom())
	}
}

// disturb gives a value something other than its zero.
func disturb(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("x")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case reflect.Struct:
		disturb(v.Field(0))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("x").Convert(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	default:
		v.SetInt(1)
	}
}

func TestAMergeNamesOnlyTheEntriesThatChanged(t *testing.T) {
	playing := Progress{Shown: new(1), Moves: []CommandType{Guess}}
	before, after := emptyRoom(), emptyRoom()
	before.Progress = map[string]Progress{"p1": playing, "p2": playing, "p3": playing}
	after.Progress = map[string]Progress{"p1": playing, "p2": {Shown: new(1), Outcome: Lost}}
	for want, view := range map[string]*Room{
		`{"seq":0,"event":{"kind":""},"patch":{},"merge":{"progress":{"p2":{"moves":null,"outcome":"lost","shown":1},"p3":null}}}`: after,
		`{"seq":0,"event":{"kind":""},"patch":{},"merge":{"progress":null}}`:                                                       emptyRoom(),
		`{"seq":0,"event":{"kind":""},"patch":{}}`:                                                                                 before,
	} {
		var update Update
		update.Patch, update.Merge = Diff(before, view)
		if got := string(Marshal(update)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
