package storetest

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"hangmand/internal/store"
)

var roomCases = []testCase{
	{"a code is taken once", codeIsTakenOnce},
	{"a missing room is never recreated", missingRoomStaysMissing},
	{"a conflict writes nothing and returns the room", conflictReturnsTheRoom},
	{"a write that finds its own id succeeded", ownCommitIDIsSuccess},
	{"the hints of a plain commit change no outcome", plainCommitsActLikeOthers},
	{"racing writers make one history", racersMakeOneHistory},
	{"the ring holds the latest events", ringHoldsTheLatest},
	{"Keep trims the ring", keepTrims},
	{"words stay until they are replaced", wordsStay},
	{"large values and numbers survive", extremesSurvive},
	{"a deleted room leaves nothing to its successor", deletionLeavesNothing},
	{"a cancelled call writes nothing", cancelledCallWritesNothing},
	{"a closed store refuses calls", closedStoreRefuses},
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// wantGone checks every way of asking for w's room.
func wantGone(t testing.TB, s store.Store, w store.Write) {
	t.Helper()
	_, err := s.Commit(t.Context(), Next(w, 1), 0)
	wantError(t, err, store.ErrNotFound)
	_, err = s.Load(t.Context(), w.Code, 0)
	wantError(t, err, store.ErrNotFound)
	_, err = s.Pages(t.Context(), w.Code)
	wantError(t, err, store.ErrNotFound)
	_, err = s.Words(t.Context(), w.Code)
	wantError(t, err, store.ErrNotFound)
	wantCommitIDs(t, s, []store.Probe{{Code: w.Code, Lifetime: time.Hour}}, 0)
	wantError(t, s.Delete(t.Context(), w.Code), store.ErrNotFound)
}

func wantCommitIDs(t testing.TB, s store.Store, probes []store.Probe, want ...store.CommitID) {
	t.Helper()
	got, err := s.Check(t.Context(), probes)
	must(t, err)
	if !slices.Equal(got, want) {
		t.Fatalf("Check gave %x, want %x", got, want)
	}
}

func wantWords(t testing.TB, s store.Store, code string, want []byte) {
	t.Helper()
	got, err := s.Words(t.Context(), code)
	must(t, err)
	if !bytes.Equal(got, want) {
		t.Fatalf("the words are %.60q, want %.60q", got, want)
	}
}

// firstAgain returns another first write for w's code.
func firstAgain(w store.Write, events int) store.Write {
	return Next(store.Write{Code: w.Code, Lifetime: w.Lifetime}, events)
}

func codeIsTakenOnce(t *testing.T, b Backend) {
	first := Put(t, b.Store, firstAgain(First(), 2))
	wantError(t, b.Peer.Create(t.Context(), firstAgain(first, 1)), store.ErrExists)
	WantRoom(t, b.Peer, first)
}

func missingRoomStaysMissing(t *testing.T, b Backend) {
	wantGone(t, b.Store, First())
}

func conflictReturnsTheRoom(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	winner := Put(t, b.Peer, Next(first, 3))
	loser := Next(first, 5)
	loser.Words, loser.Keep = []byte("loser"), 1
	current, err := b.Store.Commit(t.Context(), loser, 2)
	if err != nil || current == nil {
		t.Fatalf("Commit gave %v, %v; want a conflict", current, err)
	}
	wantRecord(t, *current, store.Record{ID: winner.ID, State: winner.State, Events: winner.Events[1:]})
	WantRoom(t, b.Store, winner)
	wantWords(t, b.Store, first.Code, nil)
}

func ownCommitIDIsSuccess(t *testing.T, b Backend) {
	first := Put(t, b.Store, Put(t, b.Store, First()))
	second := Put(t, b.Store, Put(t, b.Store, Next(first, 1)))
	wantRecord(t, load(t, b.Store, first.Code, 0), second.Record)
}

func plainCommitsActLikeOthers(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	second := Put(t, b.Store, Put(t, b.Store, NextPlain(first)))
	WantRoom(t, b.Peer, second)

	current, err := b.Peer.Commit(t.Context(), NextPlain(first), 0)
	if err != nil || current == nil {
		t.Fatalf("Commit gave %v, %v; want a conflict", current, err)
	}
	wantRecord(t, *current, second.Record)
	wantError(t, TryPut(t.Context(), b.Store, NextPlain(First())), store.ErrNotFound)

	b.Age(2 * time.Hour)
	wantGone(t, b.Peer, second)
}

func racersMakeOneHistory(t *testing.T, b Backend) {
	const racers, winsEach = 6, 10
	first := Put(t, b.Store, First())
	won := make([][]store.Event, racers)
	var race sync.WaitGroup
	for i := range racers {
		race.Go(func() {
			s, known := []store.Store{b.Store, b.Peer}[i%2], first
			for len(won[i]) < winsEach {
				w := Next(known, 1)
				current, err := s.Commit(t.Context(), w, w.Seq)
				switch {
				case err != nil:
					t.Error(err)
					return
				case current == nil:
					known, won[i] = w, append(won[i], w.Events...)
				default:
					known.ID, known.Seq = current.ID, known.Seq+int64(len(current.Events))
				}
			}
		})
	}
	race.Wait()
	acknowledged := slices.Concat(won...)
	slices.SortFunc(acknowledged, func(a, b store.Event) int { return int(a.Seq - b.Seq) })
	wantEvents(t, load(t, b.Store, first.Code, 0).Events, acknowledged)
}

func ringHoldsTheLatest(t *testing.T, b Backend) {
	w := Put(t, b.Store, First())
	var history []store.Event
	for _, events := range []int{1, 0, store.RingSize - 2, 1, 1, 40, 2*store.RingSize + 5, 0} {
		w = Put(t, b.Store, Next(w, events))
		history = append(history, w.Events...)
		kept := history[max(len(history)-store.RingSize, 0):]
		wantEvents(t, load(t, b.Peer, w.Code, 0).Events, kept)
		wantEvents(t, load(t, b.Peer, w.Code, w.Seq).Events, kept[len(kept)-1:])
	}
	wantEvents(t, load(t, b.Peer, w.Code, math.MinInt64).Events, history[len(history)-store.RingSize:])
	wantEvents(t, load(t, b.Peer, w.Code, w.Seq-9).Events, history[len(history)-10:])
	wantEvents(t, load(t, b.Peer, w.Code, w.Seq+1).Events, nil)
	wantEvents(t, load(t, b.Peer, w.Code, math.MaxInt64).Events, nil)
}

func keepTrims(t *testing.T, b Backend) {
	w := Put(t, b.Store, First())
	var kept []store.Event
	for _, step := range []struct{ events, keep, want int }{
		{3, 10, 3}, {150, 0, store.RingSize}, {0, 20, 20}, {2, 0, 22}, {1, 50, 23}, {9, 4, 4}, {200, 500, store.RingSize},
	} {
		w = Next(w, step.events)
		w.Keep = step.keep
		kept = append(kept, Put(t, b.Store, w).Events...)
		kept = kept[len(kept)-step.want:]
		wantEvents(t, load(t, b.Peer, w.Code, 0).Events, kept)
	}
}

func wordsStay(t *testing.T, b Backend) {
	w := First()
	for _, step := range []struct{ written, want []byte }{
		{[]byte("one"), []byte("one")}, {nil, []byte("one")}, {[]byte("two"), []byte("two")}, {[]byte{}, nil}, {nil, nil},
	} {
		w.Words = step.written
		Put(t, b.Store, w)
		wantWords(t, b.Peer, w.Code, step.want)
		w = Next(w, 1)
	}
}

// Lua's numbers are floats, so these commit ids and seqs would not survive as numbers.
func extremesSurvive(t *testing.T, b Backend) {
	first := First()
	first.ID, first.Seq, first.State = math.MaxUint64-2, 1<<50, nil
	WantRoom(t, b.Peer, Put(t, b.Store, first))

	near := Next(first, 1)
	near.Parent++
	if current, err := b.Store.Commit(t.Context(), near, 0); current == nil {
		t.Fatalf("a parent that is off by one gave no conflict (error %v)", err)
	}
	large := Next(first, 2)
	large.State, large.Words = bytes.Repeat([]byte{0, 0xff}, 100_000), bytes.Repeat([]byte("word\n"), 60_000)
	WantRoom(t, b.Peer, Put(t, b.Store, large))
	wantWords(t, b.Peer, large.Code, large.Words)
}

func deletionLeavesNothing(t *testing.T, b Backend) {
	old := firstAgain(First(), 5)
	old.Words, old.Pages = []byte("old"), []store.Page{page("old", "old")}
	neighbor := Put(t, b.Store, Next(store.Write{Code: old.Code + "X", Lifetime: time.Hour}, 2))
	must(t, b.Peer.Delete(t.Context(), Put(t, b.Store, old).Code))
	wantGone(t, b.Store, old)
	wantFreshStart(t, b.Store, old)
	WantRoom(t, b.Store, neighbor)
}

// wantFreshStart checks that a new room under old's code inherits nothing.
func wantFreshStart(t testing.TB, s store.Store, old store.Write) {
	t.Helper()
	successor := firstAgain(old, 0)
	successor.Seq = old.Seq
	wantRecord(t, load(t, s, Put(t, s, successor).Code, 0), successor.Record)
	wantWords(t, s, old.Code, nil)
	WantPages(t, s, successor)
}

func cancelledCallWritesNothing(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, TryPut(ctx, b.Store, Next(first, 1)), context.Canceled)
	Put(t, b.Store, Next(first, 1))
}

func closedStoreRefuses(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	in := Subscribe(t, b.Store, first.Code)
	must(t, b.Store.Close())
	in.Cancel()
	WantUnavailable(t, b.Store, first)
}

// WantUnavailable checks that each call on w's room fails, and with none of the
// answers that a store is sure of. It makes them all at once.
func WantUnavailable(t testing.TB, s store.Store, w store.Write) {
	t.Helper()
	ctx := t.Context()
	var calls sync.WaitGroup
	for name, call := range map[string]func() (any, error){
		"Create":      func() (any, error) { return nil, s.Create(ctx, First()) },
		"Commit":      func() (any, error) { return s.Commit(ctx, Next(w, 1), 0) },
		"Load":        func() (any, error) { return s.Load(ctx, w.Code, 0) },
		"Words":       func() (any, error) { return s.Words(ctx, w.Code) },
		"Pages":       func() (any, error) { return s.Pages(ctx, w.Code) },
		"Offer":       func() (any, error) { return nil, s.Offer(ctx, store.Offer{Code: w.Code}, time.Hour) },
		"Withdraw":    func() (any, error) { return nil, s.Withdraw(ctx, w.Code) },
		"SwapTallies": func() (any, error) { return s.SwapTallies(ctx, "room", "node", nil, time.Hour) },
		"Busiest":     func() (any, error) { return s.Busiest(ctx, store.AnyGroup, 1) },
		"Check":       func() (any, error) { return s.Check(ctx, []store.Probe{{Code: w.Code, Lifetime: time.Hour}}) },
		"Delete":      func() (any, error) { return nil, s.Delete(ctx, "other") },
		"Subscribe":   func() (any, error) { return s.Subscribe(ctx, "other", func(store.Notice) {}) },
		"Renew":       func() (any, error) { return s.Renew(ctx, "node", time.Hour) },
		"Alive":       func() (any, error) { return s.Alive(ctx, []string{"node"}) },
	} {
		calls.Go(func() {
			_, err := call()
			if err == nil || errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrExists) || errors.Is(err, store.ErrDamaged) {
				t.Errorf("%s gave error %v, want an unknown outcome", name, err)
			}
		})
	}
	calls.Wait()
}
