package wire

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func FuzzDecodeCommand(f *testing.F) {
	for _, seed := range []string{
		`{"type":"guess","id":4,"letter":"e","round":1}`,
		`{"type":"create","id":1,"name":"Ana","settings":{"chances":6,"words":["kiwi",{"word":"plum","clue":"x"},null]}}`,
		`{"type":"join","id":1e3,"watch":"yes"}`, `[]`, `{"id":`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		cmd, refusal := DecodeCommand(data)
		if cmd.ID < 0 || cmd.ID > MaxCommandID {
			t.Fatalf("id %d", cmd.ID)
		}
		if refusal != nil {
			if frame := EncodeError(cmd.ID, refusal); refusal.Message == "" || len(frame) > 1024 {
				t.Fatalf("refused with %s", frame)
			}
			return
		}
		again, refusal := DecodeCommand(Marshal(cmd))
		if refusal != nil || cmd.ID == 0 || !reflect.DeepEqual(cmd, again) {
			t.Fatalf("%+v came back as %+v (%v)", cmd, again, refusal)
		}
	})
}

func TestAWholeNumberMayBeSpelledAsAFraction(t *testing.T) {
	got, refusal := DecodeCommand([]byte(`{"type":"create","id":1e3,"round":2.0,"settings":{"chances":6.0}}`))
	want := Command{Type: Create, ID: 1000, Round: new(2), Settings: SettingsChange{"chances": 6.0}}
	if refusal != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, refusal)
	}
	for message, want := range map[string]struct {
		id   int64
		code Code
	}{
		`{"type":"create","settings":{"words":[7]},"id":7}`:     {7, BadSettings},
		`{"type":"create","settings":6.5,"id":7}`:               {7, BadSettings},
		`{"type":"create","id":7.0,"settings":{"chances":6.5}}`: {7, BadSettings},
		`{"type":"guess","id":7,"round":1e999}`:                 {7, BadRequest},
		`{"type":"ping","id":9007199254740992.0}`:               {0, BadRequest},
	} {
		if cmd, refusal := DecodeCommand([]byte(message)); refusal == nil || refusal.Code != want.code || cmd.ID != want.id {
			t.Errorf("%s: got id %d and %v", message, cmd.ID, refusal)
		}
	}
}

func TestNoTextCanConfuseEventOf(t *testing.T) {
	pieces := rapid.SampledFrom([]string{`,"patch":`, `,"event":`, `"`, `\`, `}`, `{`, "é", "\n"})
	rapid.Check(t, func(t *rapid.T) {
		event := Event{Kind: Chatted}
		for _, piece := range rapid.SliceOf(pieces).Draw(t, "text") {
			event.Text += piece
		}
		event.Name = event.Text
		object, ok := EventOf(EncodeUpdate(&Update{Seq: 1, Event: event}))
		var got Event
		if err := json.Unmarshal(object, &got); !ok || err != nil || !reflect.DeepEqual(got, event) {
			t.Fatalf("cut out %s", object)
		}
	})
}

func TestAChangeSetsOnlyWhatIsDeclared(t *testing.T) {
	before := Settings{Chances: 6, Title: "Kept", Categories: []string{"Food"}}
	change := SettingsChange{"chances": 3.0, "title": nil, "categories": []any{"Music"}, "wordCount": 9, "WordCount": 9}
	after, refusal := change.Over(before)
	want := Settings{Chances: 3, Title: "Kept", Categories: []string{"Music"}}
	if refusal != nil || !reflect.DeepEqual(after, want) || before.Categories[0] != "Food" {
		t.Errorf("got %+v from %+v, refused with %v", after, before, refusal)
	}
}
