//go:build chaos

package chaos

import (
	"math/rand/v2"
	"testing"

	"hangmand/internal/rigs/proctest"
	"hangmand/internal/store"
	"hangmand/internal/store/redisstore"
	"hangmand/internal/store/redisstore/redistest"
)

const nodeCount = 3

// cluster is three nodes on one Redis.
type cluster struct {
	redis  *redistest.Server
	stored store.Rooms // the test's own way into Redis, which no fault in a link touches
	nodes  []*proctest.Node
	links  []*redistest.Proxy // from each node to Redis, if they can be broken
}

// startCluster connects the nodes straight to a Redis with the usual AOF.
func startCluster(t *testing.T) *cluster {
	c := startRedis(t, "everysec")
	for range nodeCount {
		c.addNode(t, c.redis.URL())
	}
	return c
}

// startBreakableCluster gives each node a link that can fail. Its Redis syncs
// every write, because only then may it be killed without losing any.
func startBreakableCluster(t *testing.T) *cluster {
	c := startRedis(t, "always")
	for range nodeCount {
		link := redistest.NewProxy(t, c.redis.Addr)
		c.links = append(c.links, link)
		c.addNode(t, link.URL())
	}
	return c
}

func startRedis(t *testing.T, appendfsync string) *cluster {
	redis := redistest.Start(t, "--appendonly", "yes", "--appendfsync", appendfsync)
	stored, err := redisstore.Open(patiently(t), redisstore.Config{URL: redis.URL()})
	must(t, err)
	t.Cleanup(func() { _ = stored.Close() })
	return &cluster{redis: redis, stored: stored}
}

func (c *cluster) addNode(t *testing.T, redisURL string) {
	node := hangmand.Start(t, "--redis", redisURL)
	c.nodes = append(c.nodes, node)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("log of %s:\n%s", node.Addr, node.Log())
		}
	})
}

func (c *cluster) eachLink(do func(*redistest.Proxy)) {
	for _, link := range c.links {
		do(link)
	}
}

// shuffledURLs stands in for a load balancer: each player tries the nodes in an
// order of their own.
func shuffledURLs(nodes []*proctest.Node) []string {
	urls := make([]string, len(nodes))
	for i, j := range rand.Perm(len(nodes)) {
		urls[i] = nodes[j].SocketURL()
	}
	return urls
}
