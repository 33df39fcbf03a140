package main

import (
	"fmt"

	"hangmand/bench/internal/rig"
	"hangmand/bench/internal/viewers"
)

// audience sets one ballot beside a plain broadcast to the same watchers.
func audience(t *trial) error {
	voters, voteSeconds := t.size(10000), max(t.size(15), 2)
	target, err := t.start(rig.TwoNodes)
	if err != nil {
		return err
	}
	show, err := viewers.Open(t.ctx, target.URLs, voters, voteSeconds)
	if err != nil {
		return err
	}
	defer show.Close()
	broadcasts, err := show.Broadcasts(9)
	if err != nil {
		return err
	}
	before, err := target.Notices(t.ctx)
	if err != nil {
		return err
	}
	ballot, err := show.Vote()
	if err != nil {
		return err
	}
	if ballot.Counted != voters {
		return fmt.Errorf("%d of %d votes were counted", ballot.Counted, voters)
	}
	after, err := target.Notices(t.ctx)
	if err != nil {
		return err
	}
	const hostsGuess = 1
	t.add("commits for the ballot", "", float64(after-before-hostsGuess))
	t.kibibytes("sent to one watcher", ballot.Bytes)
	t.millis("deadline to the last watcher", ballot.Delay)
	ratio(t.report, "the same, against a plain broadcast", ballot.Delay, broadcasts.Percentile(50))
	return nil
}
