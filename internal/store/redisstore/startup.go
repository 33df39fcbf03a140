package redisstore

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"hangmand/internal/store"
)

const (
	startupPause    = 250 * time.Millisecond
	startupReminder = 10 * time.Second
)

var errIsCluster = errors.New("this server is part of a Cluster: start the URL with redis+cluster://")

// passingReplies are the prefixes of the errors that go away by themselves, as after a restart.
var passingReplies = []string{
	"LOADING", "READONLY", "MASTERDOWN", "CLUSTERDOWN", "TRYAGAIN", "BUSY", "MISCONF", "NOREPLICAS", "max number of clients",
}

// isLastingRefusal reports whether Redis has answered with an error that will not go away by itself.
func isLastingRefusal(err error) bool {
	reply, refused := errors.AsType[redis.Error](err)
	return refused && !slices.ContainsFunc(passingReplies, func(p string) bool { return redis.HasErrorPrefix(reply, p) })
}

// awaitRedis tries Redis until it works, or gives an error that waiting cannot mend.
func (s *Store) awaitRedis(ctx context.Context, log *slog.Logger) error {
	var logged time.Time
	for {
		var warnings []string
		err := s.callRoll(ctx)
		if err == nil {
			warnings, err = s.inspect(ctx)
		}
		if err == nil {
			err = s.rehearse(ctx)
		}
		if redis.IsOOMError(err) {
			// Rooms expire and make space, so this is no reason not to start.
			warnings, err = append(warnings, "Redis is full, so no game can move: raise its maxmemory"), nil
		}
		if err == nil {
			for _, warning := range warnings {
				log.Warn(warning, "store", s.description)
			}
			return nil
		}
		if advice, hopeless := diagnose(err); hopeless {
			return fmt.Errorf("%s: %s%s", s.description, withoutArguments(err), advice)
		}
		if ctx.Err() == nil && time.Since(logged) > startupReminder {
			logged = time.Now()
			log.Warn("waiting for Redis", "store", s.description, "cause", withoutArguments(err)+suspectTLS(err))
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting for %s: %w", s.description, ctx.Err())
		case <-time.After(startupPause):
		}
	}
}

// callRoll finds out which of a Cluster's masters are lost. The node starts without
// them, unless one fails in a way that waiting cannot mend.
func (s *Store) callRoll(ctx context.Context) error {
	if s.masters.cluster == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	_, err := s.masters.cluster.MasterForKey(ctx, directoryKey)
	if err != nil && !errors.Is(err, redis.ErrClusterTopologyUnhealthy) {
		return err
	}
	var calls errgroup.Group
	for m := range s.masters.all(ctx) {
		calls.Go(func() error {
			if _, err := s.renewOn(m, "startup", 0); err != nil && !redis.IsOOMError(err) {
				if _, hopeless := diagnose(err); hopeless {
					return err
				}
			}
			return nil
		})
	}
	return calls.Wait()
}

// scratchName names a room and a lease that need no lost master.
func (s *Store) scratchName(ctx context.Context) string {
	for {
		name := "startup:" + rand.Text()
		if !s.masters.avoid(ctx, roomPrefix+name) && !s.masters.avoid(ctx, leasePrefix+name) {
			return name
		}
	}
}

// rehearse uses every command that a game will, on a room that no player can
// name, so that a missing permission is found at the start, and not in a round.
func (s *Store) rehearse(ctx context.Context) error {
	name := s.scratchName(ctx)
	room := store.Write{Code: name, Record: store.Record{ID: 1}, Lifetime: time.Minute}
	if err := s.Create(ctx, room); err != nil {
		return err
	}
	room.Parent, room.ID, room.Seq, room.Keep = 1, 2, 1, 1
	steps := []func() error{
		func() error { return errorOf(s.Commit(ctx, room, 0)) },
		func() error { return errorOf(s.Load(ctx, name, 0)) },
		func() error { return errorOf(s.Renew(ctx, name, time.Minute)) },
		func() error { return errorOf(s.Busiest(ctx, store.AnyGroup, 1)) },
		func() error { return errorOf(s.Pages(ctx, name)) },
		func() error { return errorOf(s.do(ctx, bulky, newCommand("pttl", roomPrefix+name))) },
		func() error { return errorOf(s.do(ctx, bulky, newCommand("del", leasePrefix+name))) },
		func() error { return s.rehearseEval(ctx, roomPrefix+name) },
		func() error { return s.rehearseSubscription(ctx, s.channel(name)) },
		func() error { return s.Delete(ctx, name) },
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) rehearseEval(ctx context.Context, key string) error {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	return s.client.Eval(ctx, "return 1", []string{key}).Err()
}

func (s *Store) rehearseSubscription(ctx context.Context, channel string) error {
	ctx, cancel := withCallTimeout(ctx)
	defer cancel()
	server, err := s.serverOf(ctx, channel)
	if err != nil {
		return err
	}
	conn := s.newPubSub(ctx, server)
	defer conn.Close()
	for _, send := range []func(context.Context, ...string) error{conn.subscribe, conn.unsubscribe, conn.Ping} {
		if err := send(ctx, channel); err != nil {
			return err
		}
		if _, err := conn.Receive(ctx); err != nil {
			return err
		}
	}
	return nil
}

func errorOf[T any](_ T, err error) error { return err }

// diagnose reports whether an error will stay however long we wait, and gives advice on it.
func diagnose(err error) (advice string, hopeless bool) {
	if advice := adviseOnTLS(err); advice != "" {
		return advice, true
	}
	_, moved := redis.IsMovedError(err)
	switch {
	case errors.Is(err, errIsCluster):
		return "", true
	case moved:
		return "; " + errIsCluster.Error(), true
	case !isLastingRefusal(err):
		return "", false
	case errors.Is(err, redis.Nil):
		return "; no Sentinel knows a master of that name", true
	case redis.HasErrorPrefix(err, "NOAUTH"), strings.Contains(err.Error(), "unauthenticated"):
		return "; it wants a login: check the user name and the password, which go in the URL as [USER]:PASSWORD@HOST", true
	case strings.Contains(err.Error(), "cluster support disabled"), strings.Contains(err.Error(), "unknown command 'sentinel'"):
		return "; for a single server, start the URL with redis://", true
	case redis.IsAuthError(err):
		return "; check the user name and the password", true
	case redis.IsPermissionError(err), strings.Contains(err.Error(), "user executing"), strings.Contains(err.Error(), "ACL"):
		return "; docs/redis.md gives the ACL rule that hangmand needs", true
	}
	return "", true
}

// suspectTLS adds advice to the errors that come when only one side speaks TLS:
// Redis then hangs up, or waits for more.
func suspectTLS(err error) string {
	if errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) || errors.Is(err, context.DeadlineExceeded) {
		return "; if Redis is up, check that the URL starts with rediss for a TLS port, and with redis for a plain one"
	}
	return ""
}

// withoutArguments is an error on one line. It ends where Redis starts to quote
// a command that it does not know, which may be AUTH with the password.
func withoutArguments(err error) string {
	text, _, _ := strings.Cut(err.Error(), ", with args beginning with")
	return strings.Join(strings.Fields(text), " ")
}
