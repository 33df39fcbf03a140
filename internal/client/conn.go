// Package client speaks the protocol. A Conn is one bare connection; a Session
// keeps its place in a room across many, and sends each command exactly once.
package client

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

// maxMessageBytes is far above the largest welcome.
const maxMessageBytes = 4 << 20

// Conn is one WebSocket. One goroutine may Read while others Send.
type Conn struct {
	ws *websocket.Conn
}

// Dial connects to a socket URL, such as ws://localhost:8080/ws. A nil
// httpClient means the default one.
func Dial(ctx context.Context, socketURL string, httpClient *http.Client) (*Conn, error) {
	//nolint:bodyclose // the library closes the handshake's body
	ws, _, err := websocket.Dial(ctx, socketURL, &websocket.DialOptions{HTTPClient: httpClient})
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(maxMessageBytes)
	return &Conn{ws}, nil
}

// Send writes a command. If ctx ends first, the connection is closed.
func (c *Conn) Send(ctx context.Context, cmd wire.Command) error {
	data, err := json.Marshal(cmd)
	if err != nil {
		return err
	}
	return c.ws.Write(ctx, websocket.MessageText, data)
}

// Read returns the next message. If ctx ends first, the connection is closed.
func (c *Conn) Read(ctx context.Context) (wire.Message, error) {
	var message wire.Message
	_, data, err := c.ws.Read(ctx)
	if err != nil {
		return message, err
	}
	return message, json.Unmarshal(data, &message)
}

// Close drops the connection at once, as a closed tab would.
func (c *Conn) Close() { _ = c.ws.CloseNow() }

// CloseCode returns the code with which the server closed the connection, given
// the error that followed; or -1 if there was no such code.
func CloseCode(err error) wire.CloseCode { return wire.CloseCode(websocket.CloseStatus(err)) }

// ParseInvite splits an invite link into its socket URL and room code.
func ParseInvite(link string) (socketURL, code string, err error) {
	u, err := url.Parse(strings.TrimSpace(link))
	if err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" {
		path := strings.TrimSuffix(u.Path, "/")
		if i := strings.LastIndex(path, "/r/"); i >= 0 && !strings.Contains(path[i+3:], "/") {
			socket := url.URL{Scheme: strings.Replace(u.Scheme, "http", "ws", 1), Host: u.Host, Path: path[:i] + "/ws"}
			return socket.String(), path[i+3:], nil
		}
	}
	return "", "", fmt.Errorf("%q is not an invite link, which looks like http://localhost:8080/r/KQ7MX9D2", link)
}
