package main

import (
	"fmt"
	"slices"
	"time"

	"hangmand/bench/internal/rig"
)

// In these workloads Caddy keeps each room on one node, with the shipped recipe.

func behindCaddy(t *trial) error {
	all, err := t.rushProxied(rig.Hangmand.BehindCaddy(2), rig.Hangmand.BehindCaddy(1))
	if err != nil {
		return err
	}
	ratio(t.report, "nodes and Redis, against one node", all[0].perGuess().Total(), all[1].perGuess().Total())
	return nil
}

func onCluster(t *trial) error {
	threeNodes := rig.Hangmand.BehindCaddy(3)
	all, err := t.rushProxied(threeNodes.OnCluster(), threeNodes)
	if err != nil {
		return err
	}
	cluster, oneRedis := all[0], all[1].perGuess().Redis
	masters, guesses := cluster.spent.Masters[:], time.Duration(len(cluster.delays))
	ratio(t.report, "the mean master, against one Redis", cluster.perGuess().Redis/time.Duration(len(masters)), oneRedis)
	ratio(t.report, "the busiest master, against one Redis", slices.Max(masters)/guesses, oneRedis)
	return nil
}

// rushProxied plays a closed loop on each kind. It fails if a room of the first was spread.
func (t *trial) rushProxied(kinds ...rig.Kind) ([]*entrant, error) {
	all, err := t.enter(t.roomsOfEight(250), kinds...)
	if err != nil {
		return nil, err
	}
	before, err := all[0].Notices(t.ctx)
	if err != nil {
		return nil, err
	}
	if err := t.alternate(all, 6, t.rush(3000), t.rush(4000)); err != nil {
		return nil, err
	}
	t.reportCPU(all)
	after, err := all[0].Notices(t.ctx)
	if err == nil && after != before {
		err = fmt.Errorf("%s published %d notices", all[0].Name, after-before)
	}
	return all, err
}
