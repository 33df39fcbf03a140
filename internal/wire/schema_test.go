package wire_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

const (
	schemaFile = "../../docs/protocol.schema.json"
	manualFile = "../../docs/protocol.md"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

type definition struct {
	Properties map[string]any
	Enum       []string
}

func definitions(t *testing.T) map[string]definition {
	t.Helper()
	var schema struct {
		Defs map[string]definition `json:"$defs"`
	}
	if err := json.Unmarshal(read(t, schemaFile), &schema); err != nil {
		t.Fatal(err)
	}
	return schema.Defs
}

func TestTheSchemaHasTheFieldsOfTheCode(t *testing.T) {
	defs := definitions(t)
	changeable := maps.Clone(defs["SettingsChange"].Properties)
	delete(changeable, "words")
	if got, want := slices.Sorted(maps.Keys(changeable)), slices.Sorted(maps.Keys(wire.Declared)); !slices.Equal(got, want) {
		t.Errorf("SettingsChange: the schema has %v, the code %v", got, want)
	}
	maps.Copy(defs["Settings"].Properties, changeable) // which it has by reference
	checked := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		if typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Slice || typ.Kind() == reflect.Map {
			check(typ.Elem())
		}
		if typ.Kind() != reflect.Struct || checked[typ] {
			return
		}
		checked[typ] = true
		var names []string
		for _, field := range reflect.VisibleFields(typ) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				names = append(names, name)
				check(field.Type)
			}
		}
		slices.Sort(names)
		if got := slices.Sorted(maps.Keys(defs[typ.Name()].Properties)); !slices.Equal(got, names) {
			t.Errorf("%s: the schema has %v, the code %v", typ.Name(), got, names)
		}
	}
	for _, root := range []any{wire.Command{}, wire.Message{}, wire.Suggestions{}, wire.WatchPass{}, wire.ClassReport{}, wire.RoundDebrief{},
		wire.MarkBook{}, wire.DayTable{}, wire.SharedDay{}} {
		check(reflect.TypeOf(root))
	}
}

// constants returns this package's string constants, by the name of their type.
func constants(t *testing.T) map[string][]string {
	t.Helper()
	found := map[string][]string{}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				typ, named := spec.Type.(*ast.Ident)
				if value, ok := spec.Values[0].(*ast.BasicLit); named && ok && value.Kind == token.STRING {
					found[typ.Name] = append(found[typ.Name], strings.Trim(value.Value, `"`))
				}
			}
		}
	}
	return found
}

func TestTheSchemaAndTheManualHaveTheNamesOfTheCode(t *testing.T) {
	defs, manual, enums := definitions(t), read(t, manualFile), constants(t)
	for name, def := range defs {
		if !slices.Equal(slices.Sorted(slices.Values(def.Enum)), slices.Sorted(slices.Values(enums[name]))) {
			t.Errorf("%s: the schema has %v, the code %v", name, def.Enum, enums[name])
		}
		documented := def.Enum
		if slices.Contains([]string{"Command", "Message", "Event", "Room", "Round", "Settings", "SettingsChange"}, name) {
			documented = slices.Collect(maps.Keys(def.Properties))
		}
		for _, word := range documented {
			if !bytes.Contains(manual, []byte("`"+word+"`")) {
				t.Errorf("the manual does not mention %s of %s", word, name)
			}
		}
	}
}

func TestRealGamesMatchTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	commands, messages := compiler.MustCompile(schemaFile+"#/$defs/Command"), compiler.MustCompile(schemaFile+"#/$defs/Message")
	validate := func(schema *jsonschema.Schema, frame []byte) error {
		value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(frame))
		return schema.Validate(value)
	}
	if validate(messages, []byte(`{"type":"event","seq":1,"event":{"kind":"guess"},"patch":{}}`)) == nil {
		t.Error("the schema takes a guess with no letter")
	}

	node := servertest.Start(t, servertest.NewRedis(t).Open(), servertest.Options{})
	seen := map[wire.EventKind]bool{}
	for _, mode := range constants(t)["Mode"] {
		for _, teacher := range []bool{false, true} {
			settings := wire.SettingsChange{"mode": wire.Mode(mode), "teacher": teacher, "words": []wire.Entry{{Word: "kiwi", Clue: "A fruit"}}}
			ana := node.Enter(wire.Command{Type: wire.Create, Name: "Ana", Settings: settings})
			ben := node.Enter(wire.Command{Type: wire.Join, Room: ana.Code, Name: "Ben"})
			cy := node.Enter(wire.Command{Type: wire.Join, Room: ana.Code, Name: "Cy"})
			everyone := []*servertest.Player{ana, ben, cy, node.Enter(wire.Command{Type: wire.Join, Room: ana.Code, Watch: true})}
			for i, cmd := range tour(ben.ID, cy.ID) {
				cmd.ID = int64(i + 2)
				frame, _ := json.Marshal(cmd)
				if err := validate(commands, frame); err != nil {
					t.Fatalf("%s: %v", frame, err)
				}
				if cmd.Type == wire.Kick {
					everyone = slices.DeleteFunc(everyone, func(p *servertest.Player) bool { return p == cy })
				}
				for _, p := range everyone {
					p.Do(cmd) // from most of them it is refused, which must match too
				}
			}
			for _, p := range everyone {
				for _, frame := range p.Frames() {
					if err := validate(messages, frame); err != nil {
						t.Fatalf("%s: %v", frame, err)
					}
				}
			}
			for _, message := range ana.Received(wire.TypeEvent) {
				seen[message.Event.Kind] = true
			}
		}
	}
	if len(seen) < 17 {
		t.Errorf("the games made only the events %v", seen)
	}
}

// tour tries every command that a member of a room can send.
func tour(ben, cy string) []wire.Command {
	return []wire.Command{
		{Type: wire.Ping}, {Type: wire.Chat, Text: "hello"}, {Type: wire.Rename, Name: "Di"}, {Type: wire.Back},
		{Type: wire.Configure, Settings: wire.SettingsChange{"rounds": 1, "buzz": true}}, {Type: wire.Lock}, {Type: wire.Unlock},
		{Type: wire.WriteWord, Word: "kiwi"},
		{Type: wire.Start}, {Type: wire.Suggest}, {Type: wire.SetWord, Word: "kiwi", Clue: "A bird"}, {Type: wire.Peek},
		{Type: wire.Guess, Letter: "i", Round: new(1)}, {Type: wire.Vote, Letter: "x"}, {Type: wire.Pause}, {Type: wire.Unpause},
		{Type: wire.SkipTurn}, {Type: wire.Typing, On: true}, {Type: wire.Solve, Word: "kiwi"}, {Type: wire.GiveUp}, {Type: wire.SkipWord},
		{Type: wire.AskRematch}, {Type: wire.Debrief}, {Type: wire.Report},
		{Type: wire.AddBot, Level: wire.Hard}, {Type: wire.Kick, Player: cy}, {Type: wire.Readmit, Player: cy},
		{Type: wire.MakeHost, Player: ben}, {Type: wire.Leave},
	}
}
