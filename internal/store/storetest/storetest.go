// Package storetest holds the suite that every store must pass, and the small
// tools that it is written with, for the backends' own tests.
package storetest

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"testing"
	"time"

	"hangmand/internal/store"
)

// Patience is how long to wait for what must happen, on the busiest machine.
const Patience = time.Minute

// Backend is an empty store under test.
type Backend struct {
	// Store and Peer are two nodes' views of it. They may be one and the same.
	Store, Peer store.Store
	// Age makes rooms and leases older by d.
	Age func(d time.Duration)
}

// Run checks the contract of package store. Each case calls open once.
func Run(t *testing.T, open func(*testing.T) Backend) {
	for _, c := range slices.Concat(roomCases, noticeCases, expiryCases, pageCases, tallyCases, directoryCases, ledgerCases) {
		t.Run(c.name, func(t *testing.T) { c.run(t, open(t)) })
	}
}

type testCase struct {
	name string
	run  func(*testing.T, Backend)
}

// First returns the write that creates a room with a new code and no events.
func First() store.Write {
	return Next(store.Write{Code: rand.Text(), Lifetime: time.Hour}, 0)
}

// Next returns a write that builds on parent and adds so many events. Its bytes
// are not text, since a store must not care.
func Next(parent store.Write, events int) store.Write {
	w := store.Write{Code: parent.Code, Parent: parent.ID, Seq: parent.Seq, Lifetime: parent.Lifetime}
	w.ID = store.CommitID(mathrand.Uint64N(1<<64-2) + 1)
	w.State = fmt.Appendf(nil, "state\x00\xff\r\n%x", w.ID)
	for range events {
		w.Seq++
		w.Events = append(w.Events, store.Event{Seq: w.Seq, Commit: w.ID, Frame: fmt.Appendf(nil, "\xfe[]%d", w.Seq)})
	}
	return w
}

// NextPlain returns a write like most guesses: one event, with no need of a notice or a new expiry.
func NextPlain(parent store.Write) store.Write {
	w := Next(parent, 1)
	w.Quiet, w.MayKeepExpiry = true, true
	return w
}

// Put creates or commits w, which must succeed, and returns it.
func Put(t testing.TB, s store.Store, w store.Write) store.Write {
	t.Helper()
	if err := TryPut(t.Context(), s, w); err != nil {
		t.Fatalf("storing seq %d: %v", w.Seq, err)
	}
	return w
}

// TryPut creates or commits w, and takes a conflict for an error.
func TryPut(ctx context.Context, s store.Store, w store.Write) error {
	if w.Parent == 0 {
		return s.Create(ctx, w)
	}
	conflict, err := s.Commit(ctx, w, 0)
	if conflict != nil {
		return fmt.Errorf("conflict with commit %x", conflict.ID)
	}
	return err
}

// WantRoom checks that w is the room's latest commit, with its events.
func WantRoom(t testing.TB, s store.Store, w store.Write) {
	t.Helper()
	wantRecord(t, load(t, s, w.Code, w.Seq-int64(len(w.Events))+1), w.Record)
}

// Eventually repeats try until it succeeds, for what no event announces.
func Eventually(t testing.TB, try func() error) {
	t.Helper()
	for giveUp := time.Now().Add(Patience); ; time.Sleep(10 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(giveUp) {
			t.Fatalf("still after %v: %v", Patience, err)
		}
	}
}

// Inbox collects a subscription's notices.
type Inbox struct {
	Cancel  func()
	t       testing.TB
	notices chan store.Notice
}

// Subscribe listens to a room until the test ends.
func Subscribe(t testing.TB, s store.Store, code string) *Inbox {
	t.Helper()
	in := &Inbox{t: t, notices: make(chan store.Notice, 100)}
	var err error
	in.Cancel, err = s.Subscribe(t.Context(), code, func(n store.Notice) { in.notices <- n })
	must(t, err)
	t.Cleanup(in.Cancel)
	return in
}

// Want checks that the next notice is that of w. The zero Write stands for the zero Notice.
func (in *Inbox) Want(w store.Write) {
	in.t.Helper()
	select {
	case n := <-in.notices:
		wantRecord(in.t, n.Record, w.Record)
		if n.Parent != w.Parent {
			in.t.Fatalf("the notice's parent is %x, want %x", n.Parent, w.Parent)
		}
	case <-time.After(Patience):
		in.t.Fatal("no notice came")
	}
}

func load(t testing.TB, s store.Store, code string, since int64) store.Record {
	t.Helper()
	record, err := s.Load(t.Context(), code, since)
	must(t, err)
	return record
}

func wantRecord(t testing.TB, got, want store.Record) {
	t.Helper()
	if got.ID != want.ID || !bytes.Equal(got.State, want.State) {
		t.Fatalf("got commit %x with state %.60q, want %x with %.60q", got.ID, got.State, want.ID, want.State)
	}
	wantEvents(t, got.Events, want.Events)
}

func wantEvents(t testing.TB, got, want []store.Event) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d events, want %d", len(got), len(want))
	}
	for i, e := range got {
		if e.Seq != want[i].Seq || e.Commit != want[i].Commit || !bytes.Equal(e.Frame, want[i].Frame) {
			t.Fatalf("event %d is %+v, want %+v", i, e, want[i])
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
