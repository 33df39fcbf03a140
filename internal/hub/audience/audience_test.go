package audience_test

import (
	"errors"
	"maps"
	"testing"

	"hangmand/internal/hub/audience"
)

var (
	ballot = audience.Ballot{Turn: 7, Deadline: 20_000}
	listed = audience.Nodes{"a": 1, "b": 1}
)

// tallies stands in for the store.
type tallies map[string][]byte

func (n tallies) swap(node string, c *audience.Counter, now int64) {
	if tally := c.BeginSwap(now); tally != nil {
		n[node] = tally
	}
	others := maps.Clone(n)
	delete(others, node)
	c.EndSwap(others, nil)
}

// voting has an open ballot, in which an address has two votes, and the hall, which is
// the owner's, has four.
func voting(node string) *audience.Counter {
	c := audience.NewCounter(node, audience.Limits{PerAddress: 2, Sockets: 4})
	c.SetPresent(3, 0)
	c.Follow(ballot, 10_000)
	return &c
}

func cast(t *testing.T, c *audience.Counter, voter uint64, address, letter string, want error) {
	t.Helper()
	if err := c.Cast(audience.Voter{ID: voter, Address: address, OnOwnersNetwork: address == "hall"}, letter, 10_000); !errors.Is(err, want) {
		t.Fatalf("voter %d voting for %s: got %v, want %v", voter, letter, err, want)
	}
}

func wantVotes(t *testing.T, c *audience.Counter, want map[string]int) {
	t.Helper()
	if got, _ := c.Votes(); !maps.Equal(got, want) {
		t.Fatalf("the votes are %v, want %v", got, want)
	}
}

func wantRefused(t *testing.T, c *audience.Counter, want int) {
	t.Helper()
	if _, got := c.Votes(); got != want {
		t.Fatalf("%d voters were refused, want %d", got, want)
	}
}

func TestAVoterHasOneVoteAndAnAddressItsShare(t *testing.T) {
	c := voting("a")
	cast(t, c, 1, "home", "E", nil)
	cast(t, c, 2, "home", "E", nil)
	cast(t, c, 3, "home", "E", audience.ErrAddressFull)
	cast(t, c, 3, "home", "A", audience.ErrAddressFull)
	cast(t, c, 1, "home", "A", nil)
	cast(t, c, 2, "home", "A", nil)
	for voter := range uint64(3) {
		cast(t, c, 10+voter, "", "T", nil)
	}
	wantVotes(t, c, map[string]int{"A": 2, "T": 3})
	wantRefused(t, c, 1)

	cast(t, c, 3, "hall", "S", nil)
	wantRefused(t, c, 0)

	c.Follow(audience.Ballot{Turn: 9, Deadline: 40_000}, 30_000)
	cast(t, c, 4, "home", "S", nil)
	wantVotes(t, c, map[string]int{"S": 1})
}

func TestTheCapOnSocketsBoundsWhatOneAddressPutsInATally(t *testing.T) {
	c := voting("a")
	for voter := range uint64(20) {
		var want error
		if voter >= 4 {
			want = audience.ErrAddressFull
		}
		cast(t, c, voter, "hall", "E", want)
	}
	wantVotes(t, c, map[string]int{"E": 4})
	wantRefused(t, c, 4)
}

func TestNodesAgreeOnTheLatestVoteOfAVoterWhoMoves(t *testing.T) {
	store, a, b := tallies{}, voting("a"), voting("b")
	for voter, latest := range []*audience.Counter{a, b} {
		for _, c := range []*audience.Counter{a, b} {
			letter, now := "Z", int64(11_000)
			if c == latest {
				letter, now = "E", 12_000
			}
			if err := c.Cast(audience.Voter{ID: uint64(voter)}, letter, now); err != nil {
				t.Fatal(err)
			}
		}
	}
	cast(t, a, 5, "", "S", nil) // at the same instant
	cast(t, b, 5, "", "T", nil)
	store.swap("a", a, 13_000)
	store.swap("b", b, 13_000)
	store.swap("a", a, 13_250)

	late := audience.NewCounter("late", audience.Limits{})
	store.swap("late", &late, 13_300)
	late.Follow(ballot, 13_400)
	for _, c := range []*audience.Counter{a, b, &late} {
		wantVotes(t, c, map[string]int{"E": 2, "T": 1})
	}
}

func TestTheLastNodeToCloseHasEveryVote(t *testing.T) {
	store, a, b := tallies{}, voting("a"), voting("b")
	store.swap("a", a, 19_900)
	store.swap("b", b, 19_900)
	cast(t, a, 1, "", "E", nil)
	cast(t, b, 3, "", "E", nil)
	for _, c := range []*audience.Counter{a, b} {
		c.Follow(ballot, 20_000)
		c.Follow(ballot, 19_950) // the clock was corrected
		cast(t, c, 2, "", "Z", audience.ErrClosed)
		if due := c.NextSwap(listed, false); due == 0 || due > 20_000 {
			t.Fatalf("the last count goes out at %d", due)
		}
	}
	store.swap("a", a, 20_000)
	store.swap("b", b, 20_000)
	if !a.Pending(listed) || b.Pending(listed) {
		t.Errorf("a waits: %v, b waits: %v", a.Pending(listed), b.Pending(listed))
	}
	wantVotes(t, b, map[string]int{"E": 2})

	b.Follow(audience.Ballot{Turn: ballot.Turn, Deadline: 50_000}, 35_000) // after an outage
	cast(t, b, 2, "", "Z", nil)
	b.EndSwap(nil, nil) // the store has lost its tallies
	wantVotes(t, b, map[string]int{"E": 2, "Z": 1})
	if !b.Pending(listed) {
		t.Error("a count that was final for the old deadline passes for the new one")
	}
}

func TestANodeSwapsOnlyWithSomethingToSayOrHear(t *testing.T) {
	c := audience.NewCounter("a", audience.Limits{})
	want := func(why string, listed audience.Nodes, alone bool, due int64) {
		t.Helper()
		if got := c.NextSwap(listed, alone); got != due {
			t.Errorf("%s: the next swap is at %d, want %d", why, got, due)
		}
	}
	want("no watchers", nil, false, 0)
	c.SetPresent(2, 0)
	tallies{}.swap("a", &c, 5000)
	want("alone and unchanged", audience.Nodes{"a": 1}, true, 0)
	want("watchers elsewhere", listed, false, 6000)
	c.BeginSwap(6000)
	want("under way", listed, false, 0)
	c.EndSwap(nil, errors.New("no store"))
	want("after a failure", audience.Nodes{"a": 1}, true, 6250)
}

func TestEachListedNodeHasItsLatestCount(t *testing.T) {
	c := voting("a")
	c.EndSwap(tallies{"display": []byte(`{"w":0,"d":1}`), "b": []byte(`{"w":40}`), "gone": []byte(`{"w":500}`), "unreadable": []byte("damaged")}, nil)
	if got := c.Watchers(audience.Nodes{"a": 1, "b": 1, "unreadable": 6, "display": 5}); !maps.Equal(got, audience.Nodes{"a": 3, "b": 40, "unreadable": 6, "display": 0}) {
		t.Errorf("the counts are %v", got)
	}
}

func TestTalliesAreSpacedBySizeAndKeepClearOfTheDeadline(t *testing.T) {
	for _, c := range []struct {
		size           int
		deadline, want int64
	}{{40, 0, 1250}, {240, 9000, 1600}, {900, 0, 2000}, {40, 1400, 1650}} {
		var pace audience.Pace
		pace.Sent(1000, c.size)
		if got := pace.Next(1001, c.deadline); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
