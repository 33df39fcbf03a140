package redisstore

import (
	"crypto/sha1"
	_ "embed"
	"encoding/hex"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"hangmand/internal/store"
)

var (
	//go:embed lua/write.lua
	writeLua string
	//go:embed lua/pages.lua
	pagesLua string
	//go:embed lua/tallies.lua
	talliesLua string
	//go:embed lua/reserve.lua
	reserveLua string
	//go:embed lua/create.lua
	createLua string
	//go:embed lua/commit.lua
	commitLua string
	//go:embed lua/read.lua
	readLua string
	//go:embed lua/delete.lua
	deleteLua string
	//go:embed lua/renew.lua
	renewLua string
	//go:embed lua/directory.lua
	directoryLua string
	//go:embed lua/offer.lua
	offerLua string
	//go:embed lua/withdraw.lua
	withdrawLua string
	//go:embed lua/busiest.lua
	busiestLua string
	//go:embed lua/amend.lua
	amendLua string

	createScript   = newScript(writeLua + createLua)
	pagesScript    = newScript(pagesLua)
	talliesScript  = newScript(talliesLua)
	reserveScript  = newScript(reserveLua)
	loadScript     = newScript(readLua)
	renewScript    = newScript(renewLua)
	offerScript    = newScript(directoryLua + offerLua)
	withdrawScript = newScript(directoryLua + withdrawLua)
	busiestScript  = newScript(directoryLua + busiestLua)
	amendScript    = newScript(amendLua)

	plainScripts = newNotifyingScripts("PUBLISH")
	// A Cluster sends these notices only within the room's shard, and plain ones to every node.
	shardedScripts = newNotifyingScripts("SPUBLISH")
)

// notifyingScripts are the ones that tell other nodes what they did.
type notifyingScripts struct{ commit, commitClearingPages, delete *script }

func newNotifyingScripts(publish string) notifyingScripts {
	build := func(source string) *script { return newScript(strings.ReplaceAll(source, "PUBLISH_COMMAND", publish)) }
	return notifyingScripts{
		commit:              build("local clearsPages = false\n" + writeLua + commitLua + readLua),
		commitClearingPages: build("local clearsPages = true\n" + writeLua + commitLua + readLua),
		delete:              build(deleteLua),
	}
}

// script is a Lua program on one key.
type script struct {
	source string
	digest string
}

func newScript(source string) *script {
	source = strings.NewReplacer(
		"RING_SIZE", strconv.Itoa(store.RingSize), "MAX_PLAYERS", strconv.Itoa(store.MaxPlayers), "PAGE_PREFIX", pagePrefix,
	).Replace(source)
	digest := sha1.Sum([]byte(source))
	return &script{source: source, digest: hex.EncodeToString(digest[:])}
}

// command is a Redis command on one key.
type command struct {
	*redis.Cmd
	key    string
	script *script // nil for a built-in command
}

// NoRetry stops go-redis from sending the command again when its reply is lost.
// If another node had committed meanwhile, a stored commit would be reported as a
// conflict, and the hub would apply its moves again.
func (*command) NoRetry() bool { return true }

func newCommand(name, key string, args ...any) *command {
	cmd := redis.NewCmd(background, append([]any{name, key}, args...)...)
	cmd.SetFirstKeyPos(1)
	return &command{Cmd: cmd, key: key}
}

func (s *script) command(key string, args ...any) *command {
	all := append(make([]any, 0, 4+len(args)), "evalsha", s.digest, 1, key)
	cmd := redis.NewCmd(background, append(all, args...)...)
	cmd.SetFirstKeyPos(3)
	return &command{Cmd: cmd, key: key, script: s}
}

// includeSource reports whether Redis did not know the command's script, and so
// did not run it. If so, it puts the source into the command for a second try.
func (c *command) includeSource() bool {
	if c.script == nil || !redis.HasErrorPrefix(c.Err(), "NOSCRIPT") {
		return false
	}
	args := c.Args()
	args[0], args[1] = "eval", c.script.source
	c.SetErr(nil)
	return true
}

// isWrongType reports whether a key holds another kind of value than hangmand writes.
// It searches the text, since servers wrap a script's errors in different ways.
func isWrongType(err error) bool {
	return err != nil && strings.Contains(err.Error(), "WRONGTYPE")
}

// milliseconds rounds up to 1, because Redis takes 0 as an error or a deletion.
func milliseconds(d time.Duration) int64 {
	return max(d.Milliseconds(), 1)
}
