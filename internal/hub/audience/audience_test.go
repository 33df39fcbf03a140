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

func (n tallies) swap(node string, c *audience.Count, now int64) {
	if tally := c.BeginSwap(now); tally != nil {
		n[node] = tally
	}
	others := maps.Clone(n)
	delete(others, node)
	c.EndSwap(others, nil)
}

func voting(node string, perAddress int) *audience.Count {
	c := audience.NewCount(node, perAddress)
	c.SetWatchers(3)
	c.Follow(ballot, 10_000)
	return &c
}

func cast(t *testing.T, c *audience.Count, connection uint64, address, letter string, want error) {
	t.Helper()
	if err := c.Cast(connection, address, letter); !errors.Is(err, want) {
		t.Fatalf("connection %d voting for %s: got %v, want %v", connection, letter, err, want)
	}
}

func wantVotes(t *testing.T, c *audience.Count, want map[string]int) {
	t.Helper()
	if got := c.Votes(); !maps.Equal(got, want) {
		t.Fatalf("the votes are %v, want %v", got, want)
	}
}

func TestAConnectionHasOneVoteAndAnAddressItsShare(t *testing.T) {
	c := voting("a", 2)
	cast(t, c, 1, "home", "E", nil)
	cast(t, c, 2, "home", "E", nil)
	cast(t, c, 3, "home", "E", audience.ErrAddressFull)
	cast(t, c, 1, "home", "A", nil)
	cast(t, c, 2, "home", "A", nil)
	for connection := range uint64(3) {
		cast(t, c, 10+connection, "", "T", nil)
	}
	wantVotes(t, c, map[string]int{"A": 2, "T": 3})

	c.Follow(audience.Ballot{Turn: 9, Deadline: 40_000}, 30_000)
	cast(t, c, 3, "home", "S", nil)
	wantVotes(t, c, map[string]int{"S": 1})
}

func TestTheLastNodeToCloseHasEveryVote(t *testing.T) {
	store, a, b := tallies{}, voting("a", 0), voting("b", 0)
	store.swap("a", a, 19_900)
	store.swap("b", b, 19_900)
	cast(t, a, 1, "", "E", nil)
	cast(t, b, 1, "", "E", nil)
	for _, c := range []*audience.Count{a, b} {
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
	c := audience.NewCount("a", 0)
	want := func(why string, listed audience.Nodes, alone bool, due int64) {
		t.Helper()
		if got := c.NextSwap(listed, alone); got != due {
			t.Errorf("%s: the next swap is at %d, want %d", why, got, due)
		}
	}
	want("no watchers", nil, false, 0)
	c.SetWatchers(2)
	tallies{}.swap("a", &c, 5000)
	want("alone and unchanged", audience.Nodes{"a": 1}, true, 0)
	want("watchers elsewhere", listed, false, 6000)
	c.BeginSwap(6000)
	want("under way", listed, false, 0)
	c.EndSwap(nil, errors.New("no store"))
	want("after a failure", audience.Nodes{"a": 1}, true, 6250)
}

func TestEachListedNodeHasItsLatestCount(t *testing.T) {
	c := voting("a", 0)
	c.EndSwap(tallies{"b": []byte(`{"w":40}`), "gone": []byte(`{"w":500}`), "old": []byte("damaged")}, nil)
	if got := c.Watchers(audience.Nodes{"a": 1, "b": 1, "old": 6}); !maps.Equal(got, audience.Nodes{"a": 3, "b": 40, "old": 6}) {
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
