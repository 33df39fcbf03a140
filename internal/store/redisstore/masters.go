package redisstore

import (
	"context"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"
)

// tagsTried is how many hash tags are tried in search of one for each master.
// That is enough to reach some thirty masters.
const tagsTried = 256

// masters lists a Cluster's masters. One is "lost" if this node's latest renewal of
// its lease failed there. Work that can do without a lost master skips it.
type masters struct {
	cluster *redis.ClusterClient // nil for one server, which is never left out
	lost    sync.Map             // address: whether it is lost
}

// master is one of a Cluster's masters. Any key that ends in tag is stored there.
type master struct {
	*redis.Client
	tag string
}

// all yields each master that the Cluster holds to be working. Every node finds
// the same masters, with the same tags and in the same order.
func (m *masters) all(ctx context.Context) iter.Seq[master] {
	return func(yield func(master) bool) {
		seen := map[*redis.Client]bool{}
		for i := 0; m.cluster != nil && i < tagsTried && ctx.Err() == nil; i++ {
			tag := ":{" + strconv.Itoa(i) + "}"
			client, err := m.cluster.MasterForKey(ctx, tag)
			if err != nil || seen[client] {
				continue
			}
			if seen[client] = true; !yield(master{client, tag}) {
				return
			}
		}
	}
}

// answering yields the masters that are not lost.
func (m *masters) answering(ctx context.Context) iter.Seq[master] {
	return func(yield func(master) bool) {
		for candidate := range m.all(ctx) {
			if !m.isLost(candidate.Client) && !yield(candidate) {
				return
			}
		}
	}
}

func (m *masters) isLost(client *redis.Client) bool {
	lost, _ := m.lost.Load(client.Options().Addr)
	return lost == true
}

// record marks a master as lost or not, by the outcome of a write. One that is out of
// memory is not lost: it did answer.
func (m *masters) record(to master, err error) {
	m.lost.Store(to.Options().Addr, err != nil && !redis.IsOOMError(err))
}

// standIn returns the tag of a master that answers, if the key's own master is lost.
// While all are lost there is none, and calls fail as they would on one server.
func (m *masters) standIn(ctx context.Context, key string) (tag string, needed bool) {
	if m.cluster == nil {
		return "", false
	}
	if own, err := m.cluster.MasterForKey(ctx, key); err == nil && !m.isLost(own) {
		return "", false
	}
	for other := range m.answering(ctx) {
		return other.tag, true
	}
	return "", false
}

// avoid reports whether a key's master is lost while another answers.
func (m *masters) avoid(ctx context.Context, key string) bool {
	_, needed := m.standIn(ctx, key)
	return needed
}

// beside makes a key that a Cluster stores in the same slot as another.
func beside(key, prefix string) string {
	if strings.Contains(key, "{") {
		return prefix + key
	}
	return prefix + "{" + key + "}"
}

// onEachMaster asks the one server, or all of a Cluster's answering masters at once.
func onEachMaster[T any](ctx context.Context, s *Store, ask func(context.Context, redis.Cmdable) (T, error)) ([]T, error) {
	var servers []redis.Cmdable
	for m := range s.masters.answering(ctx) {
		servers = append(servers, m.Client)
	}
	if len(servers) == 0 {
		servers = append(servers, s.client)
	}
	answers := make([]T, len(servers))
	var asking errgroup.Group
	for i, server := range servers {
		asking.Go(func() (err error) {
			answers[i], err = ask(ctx, server)
			return err
		})
	}
	return answers, asking.Wait()
}
