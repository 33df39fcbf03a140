package storetest

import (
	"reflect"
	"testing"

	"hangmand/internal/store"
)

// The contract lets a store lose notices, but on a sound link none does.
var noticeCases = []testCase{
	{"every subscriber hears its room's commits in order", subscribersHearCommits},
	{"a quiet commit is stored and not heard", quietCommitIsNotHeard},
	{"a deletion sends the zero notice", deletionNotifies},
	{"a cancelled subscriber hears no more", cancelEndsNotices},
	{"a commit right after Subscribe is heard", commitAfterSubscribeIsHeard},
}

func subscribersHearCommits(t *testing.T, b Backend) {
	first, other := Put(t, b.Store, First()), Put(t, b.Store, First())
	inboxes := []*Inbox{Subscribe(t, b.Store, first.Code), Subscribe(t, b.Peer, first.Code), Subscribe(t, b.Peer, first.Code)}
	second := Put(t, b.Store, Next(first, 2))
	Put(t, b.Store, Next(other, 1))
	if TryPut(t.Context(), b.Peer, Next(first, 1)) == nil {
		t.Fatal("a stale commit was stored")
	}
	third := Put(t, b.Peer, Next(second, 0))
	for _, in := range inboxes {
		in.Want(second)
		in.Want(third)
	}
}

func quietCommitIsNotHeard(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	in := Subscribe(t, b.Peer, first.Code)
	quiet := Next(first, 2)
	quiet.Quiet = true
	Put(t, b.Store, quiet)
	loaded, err := b.Peer.Load(t.Context(), first.Code, first.Seq+1)
	if must(t, err); !reflect.DeepEqual(loaded, quiet.Record) {
		t.Fatalf("loaded %+v, want %+v", loaded, quiet.Record)
	}
	in.Want(Put(t, b.Store, Next(quiet, 1)))
}

func deletionNotifies(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	in := Subscribe(t, b.Peer, first.Code)
	must(t, b.Store.Delete(t.Context(), first.Code))
	in.Want(store.Write{})
}

func cancelEndsNotices(t *testing.T, b Backend) {
	first := Put(t, b.Store, First())
	leaver, stayer := Subscribe(t, b.Peer, first.Code), Subscribe(t, b.Peer, first.Code)
	leaver.Cancel()
	leaver.Cancel()
	second := Put(t, b.Store, Next(first, 1))
	stayer.Want(second)
	stayer.Want(Put(t, b.Store, Next(second, 1)))
	if n := len(leaver.notices); n > 0 {
		t.Fatalf("%d notices came after cancel", n)
	}
}

// Each turn cancels just before it subscribes again, which a late confirmation
// or a late unsubscription would spoil.
func commitAfterSubscribeIsHeard(t *testing.T, b Backend) {
	w := Put(t, b.Store, First())
	for range 50 {
		in := Subscribe(t, b.Peer, w.Code)
		w = Put(t, b.Store, Next(w, 1))
		in.Want(w)
		in.Cancel()
	}
}
