//go:build topologies

package deploy

import (
	"testing"

	"hangmand/internal/store/redisstore/redistest"
)

func TestGamesOnCluster(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	a, b := startNode(t, "--redis", cluster.URL()), startNode(t, "--redis", cluster.URL())
	for _, master := range cluster.Masters {
		for len(master.Do("keys", "hangmand:room:*").([]any)) == 0 {
			startGame(t, nil, a.SocketURL(), b.SocketURL()).finish()
		}
	}
}

func TestSentinelFailoverInMidRound(t *testing.T) {
	t.Parallel()
	redis := redistest.StartSentinel(t)
	a, b := startNode(t, "--redis", redis.URL()), startNode(t, "--redis", redis.URL())
	g := startGame(t, nil, a.SocketURL(), b.SocketURL())
	g.guess()
	g.guess()
	redis.AwaitReplication()

	redis.Master.Kill()
	g.guess()
	redis.Replica.Await("role:master", "info", "replication")

	// The old master returns empty, and is a master until the Sentinels say otherwise.
	redis.Master.Restart()
	g.finish()
}
