//go:build deployment

package deploy

import (
	"context"
	"testing"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

// The proxies keep real time, so this test must too. The last lobby shows that a
// timeout does close a socket, if it is shorter than the server's heartbeat.
func TestQuietLobbyOutlivesIdleTimeout(t *testing.T) {
	t.Parallel()
	const quiet = 70 * time.Second // nginx's default timeout is 60 s
	lobbies := []struct {
		name     string
		site     site
		survives bool
	}{
		{"Caddy", caddy.serve(t, nil), true},
		{"nginx", nginx.serve(t, nil), true},
		{"impatient nginx", nginx.serve(t, []edit{{"proxy_http_version", "proxy_read_timeout 5s; proxy_http_version"}}), false},
	}
	conns, answers := make([]*client.Conn, len(lobbies)), make([]chan wire.Message, len(lobbies))
	for i, lobby := range lobbies {
		// A bare connection sends no pings of its own.
		conn, err := client.Dial(patiently(t), lobby.site.socket(subPath), lobby.site.Client)
		must(t, err)
		defer conn.Close()
		must(t, conn.Send(t.Context(), wire.Command{Type: wire.Create, ID: 1, Name: "Ana"}))
		conns[i], answers[i] = conn, make(chan wire.Message, 1)
		go func() { answers[i] <- awaitPong(t.Context(), conn) }()
	}
	time.Sleep(quiet)
	for i, lobby := range lobbies {
		_ = conns[i].Send(t.Context(), wire.Command{Type: wire.Ping, ID: 2}) // the answer tells
		if survived := (<-answers[i]).Type == wire.TypePong; survived != lobby.survives {
			t.Errorf("behind %s, the lobby survived: %v", lobby.name, survived)
		}
	}
}

// awaitPong returns the zero Message if the connection ends first.
func awaitPong(ctx context.Context, conn *client.Conn) wire.Message {
	for {
		if message, err := conn.Read(ctx); err != nil || message.Type == wire.TypePong {
			return message
		}
	}
}
