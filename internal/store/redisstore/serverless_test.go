package redisstore

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"

	"hangmand/internal/store"
	"hangmand/internal/store/storetest"
)

var hashTag = regexp.MustCompile(`^[^{]*\{([^}]+)\}`)

// hashed returns the part of a name that decides its slot.
func hashed(name string) string {
	if match := hashTag.FindStringSubmatch(name); match != nil {
		return match[1]
	}
	return name
}

// newServerless is a mock that refuses what ElastiCache Serverless does: over 3,999 arguments,
// and a script that publishes outside its key's slot. Its INFO, too, has no memory section.
func newServerless(t *testing.T) (config Config, silent *atomic.Bool) {
	mock, silent := miniredis.NewMiniRedis(), new(atomic.Bool)
	t.Cleanup(mock.Close)
	first, err := mock.Dial() // starts the server
	must(t, err)
	must(t, first.Close())
	var scriptKey atomic.Value
	mock.Server().SetPreHook(func(peer *server.Peer, name string, args ...string) (refused bool) {
		switch {
		case len(args) > 3999:
			peer.WriteError("ERR too many arguments")
			return true
		case strings.HasPrefix(name, "EVAL"):
			scriptKey.Store(args[2])
		case name == "PUBLISH" && hashed(args[0]) != hashed(scriptKey.Load().(string)):
			peer.WriteError("ERR Script attempted to access keys that do not hash to the same slot")
			return true
		}
		return false
	})
	return Config{URL: "redis://in-process", Dial: dialSwallowed(mock, silent)}, silent
}

func TestAServiceThatShardsPublishTakesOurScripts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config, _ := newServerless(t)
		s := open(t, config)
		room := storetest.Put(t, s, storetest.First())
		inbox := storetest.Subscribe(t, s, room.Code)
		inbox.Want(storetest.Put(t, s, storetest.Next(room, 1)))
		must(t, s.Delete(t.Context(), room.Code))
		inbox.Want(store.Write{})
		if space := spaceOf(t, s); s.Measured() || space != (store.Space{}) {
			t.Errorf("the space is %+v, and measured is %t", space, s.Measured())
		}
	})
}

func TestMoreRoomsThanACommandTakesAreSubscribedToAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const rooms = 4100
		config, silent := newServerless(t)
		s := open(t, config)
		var toldToCheck atomic.Int64
		for i := range rooms {
			must(t, errorOf(s.Subscribe(t.Context(), fmt.Sprint(i), func(store.Notice) { toldToCheck.Add(1) })))
		}
		silent.Store(true)
		<-time.After(2 * store.Timeout)
		silent.Store(false)
		<-time.After(2 * store.Timeout)
		if synctest.Wait(); toldToCheck.Load() != rooms {
			t.Errorf("%d of %d rooms are heard again", toldToCheck.Load(), rooms)
		}
	})
}
