package redistest

import (
	"crypto/rand"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"
)

// MasterName is what the Sentinels of StartSentinel call their master.
const MasterName = "games"

// Sentinel is a master and its replica, watched by three Sentinels.
type Sentinel struct {
	Master, Replica *Server
	Sentinels       []*Server
}

// StartSentinel returns once the Sentinels would promote the replica if the
// master died. The arguments are for the master and the replica.
func StartSentinel(t testing.TB, args ...string) *Sentinel {
	t.Helper()
	s := &Sentinel{Master: Start(t, append(args, "--repl-diskless-sync-delay", "0")...)}
	host, port, _ := net.SplitHostPort(s.Master.Addr)
	s.Replica = Start(t, append(args, "--replicaof", host, port)...)
	s.Replica.Await("master_link_status:up", "info", "replication")
	config := fmt.Sprintf(`sentinel monitor %[1]s %s %s 2
sentinel down-after-milliseconds %[1]s 2000
sentinel failover-timeout %[1]s 5000
`, MasterName, host, port)
	for range 3 {
		s.Sentinels = append(s.Sentinels, start(t, config, "--sentinel"))
	}
	for _, sentinel := range s.Sentinels {
		sentinel.Await("slaves=1,sentinels=3", "info", "sentinel")
	}
	return s
}

// URL returns the redis+sentinel:// URL.
func (s *Sentinel) URL() string {
	return "redis+sentinel://" + addresses(s.Sentinels) + "?master=" + MasterName
}

// AwaitReplication returns once the replica has all that the master has now.
func (s *Sentinel) AwaitReplication() {
	s.Master.t.Helper()
	marker := rand.Text()
	s.Master.Do("set", "replicated", marker)
	s.Replica.Await(marker, "get", "replicated")
}

const slots, masters = 16384, 3

// Cluster is three masters that share the slots.
type Cluster struct {
	Masters []*Server
	args    []string
}

// StartCluster returns once every master serves. The arguments are for each.
func StartCluster(t testing.TB, args ...string) *Cluster {
	t.Helper()
	c := &Cluster{args: args}
	for i := range masters {
		master := c.addNode(t)
		master.Do("cluster", "addslotsrange", i*slots/masters, (i+1)*slots/masters-1)
		c.Masters = append(c.Masters, master)
	}
	for _, master := range c.Masters {
		master.Await("cluster_state:ok", "cluster", "info")
	}
	return c
}

// MasterOf returns the master that StartCluster gave a key's slot to.
func (c *Cluster) MasterOf(key string) *Server {
	slot, _ := c.Masters[0].Do("cluster", "keyslot", key).(int64)
	owner := 0
	for int(slot) >= (owner+1)*slots/masters {
		owner++
	}
	return c.Masters[owner]
}

// AddReplica returns a replica of master, once the Cluster would promote it.
func (c *Cluster) AddReplica(master *Server) *Server {
	master.t.Helper()
	replica, id := c.addNode(master.t), fmt.Sprint(master.Do("cluster", "myid"))
	replica.Await(id, "cluster", "nodes")
	replica.Do("cluster", "replicate", id)
	replica.Await("master_link_status:up", "info", "replication")
	for _, other := range c.Masters {
		other.Await("slave "+id, "cluster", "nodes")
	}
	return replica
}

func (c *Cluster) addNode(t testing.TB) *Server {
	t.Helper()
	bus := FreePort(t)
	node := Start(t, append([]string{
		"--cluster-enabled", "yes", "--cluster-port", bus, "--cluster-node-timeout", "3000", "--repl-diskless-sync-delay", "0",
	}, c.args...)...)
	host, port, _ := net.SplitHostPort(node.Addr)
	for _, master := range c.Masters {
		master.Do("cluster", "meet", host, port, bus)
	}
	return node
}

// URL returns the redis+cluster:// URL.
func (c *Cluster) URL() string { return "redis+cluster://" + addresses(c.Masters) }

func addresses(servers []*Server) string {
	var list []string
	for _, s := range servers {
		list = append(list, s.Addr)
	}
	return strings.Join(list, ",")
}

// Await repeats a command until its reply contains want.
func (s *Server) Await(want string, args ...any) {
	s.t.Helper()
	for giveUp := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		reply := fmt.Sprint(s.Do(args...))
		if strings.Contains(reply, want) {
			return
		}
		if time.Now().After(giveUp) {
			s.t.Fatalf("%v on %s never said %q:\n%s", args, s.Addr, want, reply)
		}
	}
}
