// Command centrifuge is the game as one would build it on Centrifuge: a room is
// a channel with history and recovery on the Redis broker, a command is an RPC,
// and the state is SET before its event is published. A room lives in the memory
// of one node.
package main

import (
	"flag"
	"log"
	"net/http"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/redis/rueidis"
)

func main() {
	listen := flag.String("listen", "127.0.0.1:0", "the address to serve on")
	redis := flag.String("redis", "", "the redis:// URL")
	flag.Parse()
	log.Fatal(serve(*listen, *redis))
}

func serve(listen, redis string) error {
	node, err := newNode(redis)
	if err != nil {
		return err
	}
	states, err := newRedisClient(redis)
	if err != nil {
		return err
	}
	s := &server{node: node, states: states}
	node.OnConnecting(s.connecting)
	node.OnConnect(s.connected)
	if err := node.Run(); err != nil {
		return err
	}
	http.Handle("/ws", centrifuge.NewWebsocketHandler(node, centrifuge.WebsocketConfig{
		ReadBufferSize:             256,
		UseWriteBufferPool:         true,
		ProcessCommandsOffReadLoop: true,
	}))
	for _, probe := range []string{"/healthz", "/readyz"} {
		http.HandleFunc(probe, func(http.ResponseWriter, *http.Request) {})
	}
	return http.ListenAndServe(listen, nil)
}

func newNode(redis string) (*centrifuge.Node, error) {
	node, err := centrifuge.New(centrifuge.Config{})
	if err != nil {
		return nil, err
	}
	shard, err := centrifuge.NewRedisShard(node, centrifuge.RedisShardConfig{Address: redis})
	if err != nil {
		return nil, err
	}
	broker, err := centrifuge.NewRedisBroker(node, centrifuge.RedisBrokerConfig{
		Shards: []*centrifuge.RedisShard{shard},
	})
	if err != nil {
		return nil, err
	}
	node.SetBroker(broker)
	return node, nil
}

// newRedisClient pipelines the writes of all rooms on one connection, as the broker does.
func newRedisClient(redis string) (rueidis.Client, error) {
	options, err := rueidis.ParseURL(redis)
	if err != nil {
		return nil, err
	}
	options.DisableCache, options.AlwaysPipelining, options.PipelineMultiplex = true, true, -1
	options.MaxFlushDelay = 100 * time.Microsecond
	return rueidis.NewClient(options)
}
