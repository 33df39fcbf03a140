package room_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/lang"
	"hangmand/internal/room"
	"hangmand/internal/wire"
)

const (
	epoch    = 1_800_000_000_000
	homeNode = "home"
)

// TestMain fixes the seed of the property tests; -rapid.seed=0 picks a fresh one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// testPack reads entries of the form WORD, WORD:clue or WORD:clue:category.
func testPack(id string, words ...string) *dict.Pack {
	code, _, _ := strings.Cut(id, "-")
	language, _ := lang.Get(code)
	entries := make([]dict.Entry, len(words))
	for i, word := range words {
		parts := strings.Split(word+"::", ":")
		entries[i] = dict.Entry{Word: parts[0], Clue: parts[1], Category: parts[2]}
	}
	return dict.NewPack(id, "Test words", language, entries)
}

func pictures(id string, words ...string) *dict.Pack {
	pack := testPack(id, words...)
	pack.Pictures = true
	return pack
}

func libraryOf(packs ...*dict.Pack) room.Words { return library.New(new(dict.Shelf).With(packs...)) }

// testWords does not change with the shipped packs.
var testWords = libraryOf(
	testPack("en", "PLANET", "GARDEN", "SILVER", "TIGER"),
	testPack("en-fruit", "MANGO:A sweet fruit", "LEMON:A sour fruit", "PLUM:A purple fruit"),
	testPack("en-party", "OTTER:Floats:Animals", "ZEBRA:Stripes:Animals", "PIZZA:Sliced:Food", "TOAST:Pops up:Food", "BANJO:Twangs:Music"),
	testPack("es", "AÑO"),
	testPack("es-mar", "BARCO"),
	testPack("fr", "ÉLÈVE"),
	pictures("de-party", "FUCHS:🦊:Animals", "IGEL:🦔:Animals", "PIZZA:🍕:Food"),
	pictures("it-party", "VOLPE:🦊:Animals", "PIZZA:🍕:Food"),
)

// tester is what testing.T and rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// person is a client: somebody with a token, and perhaps a seat.
type person struct {
	token   string
	address string
	seat    string
	link    room.Link
	lastID  int64
	online  bool
}

// world stands in for the hub: it feeds one room its inputs on a fake clock, and
// has an auditor check every change.
type world struct {
	t        tester
	env      room.Env
	state    *room.State
	stored   []byte
	people   map[string]*person
	conns    uint64
	watchers map[string]int
	auditor  auditor
	onUpdate func(wire.Update) // called once auditor.view has the patch
}

func newWorld(t tester) *world {
	return &world{
		t:        t,
		env:      room.Env{Now: epoch, Random: rand.NewChaCha8([32]byte{}), Words: testWords},
		people:   map[string]*person{},
		watchers: map[string]int{},
		onUpdate: func(wire.Update) {},
	}
}

func (w *world) view() *wire.Room { return w.state.View() }

func (w *world) person(name string) *person {
	if w.people[name] == nil {
		w.people[name] = &person{token: fmt.Sprintf("the-secret-token-number-%d", len(w.people))}
		w.auditor.tokens = append(w.auditor.tokens, w.people[name].token)
	}
	return w.people[name]
}

// open makes the change of New or NewQuick the world's room.
func (w *world) open(change room.Change, refusal *wire.Error) *wire.Error {
	w.t.Helper()
	if refusal != nil {
		return refusal
	}
	clear(w.people)
	w.state, w.stored, w.env.List, w.env.Results = change.State, change.State.Encode(), nil, nil
	w.auditor = auditor{t: w.t, view: change.State.View(), seq: change.State.Seq()}
	return w.accept(change, nil)
}

// accept takes the outcome of any input, and carries on from its stored form, as
// another node would.
func (w *world) accept(change room.Change, refusal *wire.Error) *wire.Error {
	w.t.Helper()
	if now := w.state.Encode(); !bytes.Equal(now, w.stored) {
		w.t.Fatalf("an input changed its receiver from\n%s\nto\n%s", w.stored, now)
	}
	if refusal != nil {
		return refusal
	}
	if change.State == w.state && len(change.Updates) == 0 && change.List == nil {
		return nil
	}
	if change.List != nil {
		w.env.List = change.List
		w.auditor.keepSecret(change.List)
	}
	if change.ClearResults || w.env.Results == nil {
		w.env.Results = map[string][]byte{}
	}
	for _, result := range change.Results {
		w.env.Results[result.Name] = result.Data
	}
	for _, update := range change.Updates {
		w.auditor.checkUpdate(update)
		w.onUpdate(update)
	}
	w.state, w.stored = w.auditor.checkState(change.State)
	return change.Refusal
}

func (w *world) enter(who string, kind wire.CommandType, name, node string) *wire.Error {
	w.t.Helper()
	return w.enterWith(who, room.Entry{Kind: kind, Name: name}, node)
}

func (w *world) enterWith(who string, entry room.Entry, node string) *wire.Error {
	w.t.Helper()
	p := w.person(who)
	w.conns++
	link := room.Link{Node: node, Conn: w.conns}
	entry.Token, entry.Link, entry.Address = p.token, link, p.address
	change, refusal := w.state.Enter(entry, w.env)
	if refusal == nil && change.Refusal == nil {
		p.seat, p.link, p.online, p.lastID = change.Player, link, true, change.State.LastID(change.Player)
	}
	return w.accept(change, refusal)
}

// send numbers a command that has no id.
func (w *world) send(who string, cmd wire.Command) *wire.Error {
	w.t.Helper()
	p := w.person(who)
	if cmd.ID == 0 {
		p.lastID++
		cmd.ID = p.lastID
	}
	return w.accept(w.state.Apply(p.seat, p.link, cmd, w.env))
}

func (w *world) must(refusal *wire.Error) {
	w.t.Helper()
	if refusal != nil {
		w.t.Fatalf("refused with %s: %v", refusal.Code, refusal)
	}
}

// attend has a node report its connections. The others hear of that commit, and
// report theirs.
func (w *world) attend(node string, dead map[string]int64) {
	w.t.Helper()
	w.report(node, dead)
	for _, name := range slices.Sorted(maps.Keys(w.people)) {
		if p := w.people[name]; p.online && p.link.Node != node {
			w.report(p.link.Node, nil)
		}
	}
}

func (w *world) report(node string, dead map[string]int64) {
	w.t.Helper()
	open := map[string]room.Link{}
	for _, p := range w.people {
		if p.online && p.link.Node == node && w.state.Standing(p.seat, p.token, p.link, w.env.Now+1) == room.Seated {
			open[p.seat] = p.link
		}
	}
	w.must(w.accept(w.state.Attend(room.Attendance{Node: node, Open: open, Watchers: w.watchers[node], Dead: dead}, w.env), nil))
}

func (w *world) drop(who string) {
	w.t.Helper()
	if p := w.person(who); p.online {
		p.online = false
		w.attend(p.link.Node, nil)
	}
}

// kill has the home node notice, a second later, that another one is dead.
func (w *world) kill(node string) {
	w.t.Helper()
	for _, p := range w.people {
		p.online = p.online && p.link.Node != node
	}
	delete(w.watchers, node)
	w.wait(1000)
	w.attend(homeNode, map[string]int64{node: w.env.Now})
}

// wait lets time pass, with a tick whenever one is due.
func (w *world) wait(millis int64) {
	w.t.Helper()
	end := w.env.Now + millis
	for due := w.state.NextDue(w.env); due != 0 && due <= end; due = w.state.NextDue(w.env) {
		w.env.Now = max(w.env.Now, due)
		w.must(w.accept(w.state.Tick(w.env), nil))
		if next := w.state.NextDue(w.env); next != 0 && next <= w.env.Now {
			w.t.Fatalf("something is still due after a tick:\n%s", w.stored)
		}
	}
	w.env.Now = end
}

// outage lets time pass with the store out of reach.
func (w *world) outage(millis int64) {
	w.t.Helper()
	w.env.Now += millis
	w.env.UpSince = w.env.Now
	w.wait(0)
}

// found makes a room, hosted by the first of the people.
func (w *world) found(settings wire.SettingsChange, people ...string) {
	w.t.Helper()
	w.must(w.open(room.New("TESTROOM", settings, w.env)))
	for _, name := range people {
		w.must(w.enter(name, wire.Join, name, homeNode))
	}
}

func seated(t tester, settings wire.SettingsChange, people ...string) *world {
	t.Helper()
	w := newWorld(t)
	w.found(settings, people...)
	return w
}

func entries(words ...string) []wire.Entry {
	list := make([]wire.Entry, len(words))
	for i, word := range words {
		list[i].Word = word
	}
	return list
}

func codeOf(refusal *wire.Error) wire.Code {
	if refusal == nil {
		return ""
	}
	return refusal.Code
}
