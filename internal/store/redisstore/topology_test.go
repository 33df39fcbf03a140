//go:build topologies

package redisstore

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"hangmand/internal/rigs/testcert"
	"hangmand/internal/store"
	"hangmand/internal/store/redisstore/redistest"
	"hangmand/internal/store/storetest"
)

func TestContractOnCluster(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	runContract(t, addUser(t, c.URL(), clusterRule(t), c.Masters...), c.Masters...)
	wantNoRefusals(t, c.Masters...)
}

func TestCapacityOnCluster(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	s := open(t, addUser(t, c.URL(), clusterRule(t), c.Masters...))
	var rooms []store.Write
	for _, master := range c.Masters {
		w := storetest.Next(roomOn(t, s, master), 1)
		w.Words = make([]byte, listSize*(len(c.Masters)-len(rooms)))
		rooms = append(rooms, storetest.Put(t, s, w))
	}
	largest, err := s.Largest(t.Context(), len(rooms))
	if err != nil || !slices.EqualFunc(largest, rooms, func(r store.RoomSize, w store.Write) bool { return r.Code == w.Code }) {
		t.Errorf("Largest gave %v, %v", largest, err)
	}

	// Whichever master has the lease, one that is full must fail it.
	for i, master := range c.Masters {
		master.Do("config", "set", "maxmemory", 1)
		if space := spaceOf(t, s); space.Limit != 1 {
			t.Errorf("the space is %+v, and not that of the full master", space)
		}
		refused := storetest.TryPut(t.Context(), s, storetest.Next(rooms[i], 1))
		if renewal := errorOf(s.Renew(t.Context(), "node", time.Hour)); !errors.Is(refused, store.ErrFull) || !errors.Is(renewal, store.ErrFull) {
			t.Errorf("the commit gave error %v, and Renew %v", refused, renewal)
		}
		master.Do("config", "set", "maxmemory", 0)
		must(t, errorOf(s.Renew(t.Context(), "node", time.Hour)))
	}
}

func TestContractOnSentinel(t *testing.T) {
	t.Parallel()
	s := redistest.StartSentinel(t)
	config := addUser(t, s.URL(), documentedRule(t), s.Master)
	for _, sentinel := range s.Sentinels {
		sentinel.Do("acl", "setuser", "asker", "on", ">other", "allchannels",
			"+sentinel|get-master-addr-by-name", "+sentinel|sentinels", "+subscribe", "+ping")
	}
	runContract(t, Config{URL: config.URL + "&sentinel_username=asker&sentinel_password=other", PasswordFile: config.PasswordFile}, s.Master)
	wantNoRefusals(t, append(s.Sentinels, s.Master)...)

	_, err := tryOpen(t, Config{URL: s.URL() + "-misspelled"})
	wantRefusal(t, err, "no Sentinel knows a master of that name")
	_, err = tryOpen(t, Config{URL: s.URL() + "&sentinel_username=asker&sentinel_password=" + secret})
	wantRefusal(t, err, "check the user name and the password")
}

func TestClusterOverTLS(t *testing.T) {
	t.Parallel()
	// As hosted Clusters do, it announces an IP address under a certificate for its name.
	authority, port := testcert.New(t), redistest.FreePort(t)
	server := redistest.Start(t, append(tlsArgs(authority.Issue(t, "localhost"), port),
		"--tls-cluster", "yes", "--cluster-enabled", "yes", "--cluster-port", redistest.FreePort(t), "--cluster-announce-ip", "127.0.0.1")...)
	server.Do("cluster", "addslotsrange", 0, 16383)
	server.Await("cluster_state:ok", "cluster", "info")
	runContract(t, Config{URL: "rediss+cluster://localhost:" + port, CAFile: authority.File}, server)
}

func TestSentinelOverTLS(t *testing.T) {
	t.Parallel()
	cert, masterPort, sentinelPort := testcert.New(t), redistest.FreePort(t), redistest.FreePort(t)
	master := redistest.Start(t, tlsArgs(cert, masterPort)...)
	sentinel := redistest.Start(t, append(tlsArgs(cert, sentinelPort), "--tls-replication", "yes", "--sentinel")...)
	sentinel.Do("sentinel", "monitor", "games", "127.0.0.1", masterPort, 1)
	runContract(t, Config{URL: "rediss+sentinel://127.0.0.1:" + sentinelPort + "?master=games", CAFile: cert.File}, master)
}

// A machine that dies takes its Sentinel with it, and says nothing.
func TestFailoverPastASilentSentinel(t *testing.T) {
	t.Parallel()
	topology := redistest.StartSentinel(t)
	proxy := redistest.NewProxy(t, topology.Sentinels[0].Addr)
	s := open(t, Config{URL: "redis+sentinel://" + proxy.Addr + "?master=" + redistest.MasterName})
	room := storetest.Put(t, s, storetest.First())
	inbox := storetest.Subscribe(t, s, room.Code)
	topology.AwaitReplication()

	proxy.Swallow(redistest.All)
	topology.Master.Kill()
	next := storetest.Next(room, 1)
	inbox.Want(store.Write{})
	storetest.Eventually(t, func() error { return storetest.TryPut(t.Context(), s, next) })
	inbox.Want(next)
}

// roomOn returns a new room whose key the given master holds.
func roomOn(t *testing.T, s *Store, master *redistest.Server) store.Write {
	t.Helper()
	for {
		room := storetest.Put(t, s, storetest.First())
		if len(master.Do("keys", roomPrefix+room.Code).([]any)) > 0 {
			return room
		}
	}
}

func TestClusterFailover(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	replica := c.AddReplica(c.Masters[0])
	s := open(t, Config{URL: c.URL()})
	room := roomOn(t, s, c.Masters[0])
	inbox := storetest.Subscribe(t, s, room.Code)
	replica.Await(room.Code, "keys", "*")

	c.Masters[0].Kill()
	inbox.Want(store.Write{})
	next := storetest.Next(room, 1)
	storetest.Eventually(t, func() error { return storetest.TryPut(t.Context(), s, next) })
	inbox.Want(next)
	storetest.WantRoom(t, s, next)
}

func TestStalledClusterMasterDelaysOnlyItsOwnRooms(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	s := open(t, Config{URL: c.URL()})
	stuck, free := roomOn(t, s, c.Masters[0]), roomOn(t, s, c.Masters[1])

	c.Masters[0].Do("client", "pause", storetest.Patience.Milliseconds(), "write")
	result := make(chan error)
	go func() { result <- storetest.TryPut(t.Context(), s, storetest.Next(stuck, 1)) }()
	c.Masters[0].Await("blocked_clients:1", "info", "clients")
	storetest.Put(t, s, storetest.Next(free, 1))
	c.Masters[0].Do("client", "unpause")
	must(t, <-result) // so it had not timed out before the other was stored
}

func TestLostClusterMasterIsLeftOut(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t, "--cluster-require-full-coverage", "no")
	s, lost := open(t, Config{URL: c.URL()}), c.MasterOf(directoryKey)
	kept := c.Masters[(slices.Index(c.Masters, lost)+1)%len(c.Masters)]
	stuck, free := roomOn(t, s, lost), roomOn(t, s, kept)
	const living, dead, unknown = "living", "dead", "unknown"
	must(t, errorOf(s.Renew(t.Context(), dead, 0)))

	lost.Kill()
	storetest.Eventually(t, func() error {
		must(t, errorOf(s.Renew(t.Context(), living, time.Hour)))
		alive, err := s.Alive(t.Context(), []string{living, dead, unknown})
		must(t, err)
		if !slices.Equal(alive, []bool{true, false, false}) || !s.masters.avoid(t.Context(), directoryKey) {
			return fmt.Errorf("Alive gave %v, or the master is not yet known to be lost", alive)
		}
		return nil
	})
	ids, err := s.Check(t.Context(), []store.Probe{{Code: stuck.Code, Lifetime: time.Hour}, {Code: free.Code, Lifetime: time.Hour}})
	if err != nil || !slices.Equal(ids, []store.CommitID{unknownCommitID, free.ID}) {
		t.Errorf("Check gave %x, %v", ids, err)
	}
	if space := spaceOf(t, s); space.Used == 0 {
		t.Errorf("the space is %+v", space)
	}
	must(t, errorOf(s.SwapTallies(t.Context(), free.Code, living, []byte("tally"), time.Hour)))
	if tallies := kept.Do("keys", talliesPrefix+"*").([]any); len(tallies) != 1 {
		t.Errorf("the room's master has the tallies %v", tallies)
	}
}

func TestRoomFollowsItsClusterSlot(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	from, to := c.Masters[0], c.Masters[1]
	s := open(t, addUser(t, c.URL(), clusterRule(t), c.Masters...))
	room := roomOn(t, s, from)
	inbox := storetest.Subscribe(t, s, room.Code)
	slot, newOwner := from.Do("cluster", "keyslot", roomPrefix+room.Code), to.Do("cluster", "myid")
	host, port, _ := net.SplitHostPort(to.Addr)
	to.Do("script", "flush")
	commit := func() store.Write {
		room = storetest.Put(t, s, storetest.Next(room, 1))
		return room
	}
	to.Do("cluster", "setslot", slot, "importing", from.Do("cluster", "myid"))
	inbox.Want(commit())
	from.Do("cluster", "setslot", slot, "migrating", newOwner)
	inbox.Want(commit())

	// Redis moves a channel only after the keys of its slot. The node is then told to check the room.
	from.Do("migrate", host, port, roomPrefix+room.Code, 0, storetest.Patience.Milliseconds())
	commit()
	to.Do("cluster", "setslot", slot, "node", newOwner)
	from.Do("cluster", "setslot", slot, "node", newOwner)
	inbox.Want(store.Write{})
	storetest.WantRoom(t, s, room)
	inbox.Want(commit())
}

func TestAClusterKeepsANoticeInItsShard(t *testing.T) {
	t.Parallel()
	c := redistest.StartCluster(t)
	s, peer := open(t, Config{URL: c.URL()}), open(t, Config{URL: c.URL()})
	for _, master := range c.Masters {
		room := roomOn(t, s, master)
		inbox := storetest.Subscribe(t, peer, room.Code)
		inbox.Want(storetest.Put(t, s, storetest.Next(room, 1)))
		if key, channel := master.Do("cluster", "keyslot", roomPrefix+room.Code), master.Do("cluster", "keyslot", s.channel(room.Code)); key != channel {
			t.Errorf("the key is in slot %d, and the channel in %d", key, channel)
		}
	}
	for _, master := range c.Masters {
		if traffic := fmt.Sprint(master.Do("cluster", "info")); strings.Contains(traffic, "messages_publish") {
			t.Errorf("the masters passed notices on:\n%s", traffic)
		}
	}
}

// go-redis retries on a Cluster whatever MaxRetries says.
func TestLostReplyOnCluster(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--cluster-enabled", "yes", "--cluster-port", redistest.FreePort(t), "--cluster-announce-ip", "127.0.0.1")
	proxy := redistest.NewProxy(t, server.Addr)
	_, port, _ := net.SplitHostPort(proxy.Addr)
	server.Do("config", "set", "cluster-announce-port", port)
	server.Do("cluster", "addslotsrange", 0, 16383)
	s := open(t, Config{URL: "redis+cluster://" + proxy.Addr})
	wantLostReplyUnknown(t, s, proxy, storetest.Put(t, s, storetest.First()))
}

func clusterRule(t *testing.T) []string {
	return append(documentedRule(t), "+cluster|shards", "+cluster|slots", "+asking", "+spublish", "+ssubscribe", "+sunsubscribe")
}
