//go:build chaos

package chaos

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"hangmand/internal/wire"
)

const (
	// With these two set, the test binary plays a nuisance and runs no test.
	nuisanceVariable = "CHAOS_NUISANCE"
	portVariable     = "CHAOS_PORT"

	// longestVisit ends a visitor whose benchmark has forgotten it.
	longestVisit = 2 * patience
	// comesBackAfter is how soon a visitor returns when it was turned away.
	comesBackAfter = 10 * time.Millisecond
)

// visitorsIP is a loopback address that the honest players do not have.
var visitorsIP = net.IPv4(127, 0, 0, 2)

func fromAddress(ip net.IP) *http.Client {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: ip}}
	return &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, MaxIdleConnsPerHost: 100}}
}

// visitor is one person who misbehaves, from one address.
type visitor struct {
	ctx     context.Context
	addr    string // the node's
	http    *http.Client
	running sync.WaitGroup

	proof  string
	proven chan struct{} // closed once the proof is among the outcomes

	mu       sync.Mutex
	outcomes map[string]int
}

// visit is the visitor's whole process. It prints a line once the nuisance is
// under way, keeps it up until its input closes, and prints what came of it.
func visit(name, port string) {
	n := nuisances[slices.IndexFunc(nuisances, func(n nuisance) bool { return n.name == name })]
	ctx, stop := context.WithTimeout(context.Background(), longestVisit)
	defer stop()
	v := &visitor{
		ctx: ctx, addr: "127.0.0.1:" + port, http: fromAddress(visitorsIP),
		proof: n.proof, proven: make(chan struct{}), outcomes: map[string]int{},
	}
	v.running.Go(func() {
		n.act(v)
		fmt.Println()
	})
	_, _ = io.Copy(io.Discard, os.Stdin) // an error ends the visit just as well
	select {
	case <-v.proven:
	case <-time.After(patience):
	}
	stop()
	v.running.Wait()
	fmt.Println(jsonOf(v.outcomes))
}

func (v *visitor) count(outcome string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.outcomes[outcome]++; v.outcomes[outcome] == 1 && outcome == v.proof {
		close(v.proven)
	}
}

// pause reports whether the visit goes on.
func (v *visitor) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-v.ctx.Done():
		return false
	}
}

// keep has some goroutines each do something over and over, until the visit ends.
func (v *visitor) keep(goroutines int, do func()) {
	for range goroutines {
		v.running.Go(func() {
			for v.ctx.Err() == nil {
				do()
			}
		})
	}
}

// keepSockets holds some sockets open, and opens a new one whenever use returns.
func (v *visitor) keepSockets(sockets int, use func(*socket)) {
	v.keep(sockets, func() {
		s := v.dial()
		use(s)
		s.close()
		v.pause(comesBackAfter)
	})
}

// socket is a connection that decodes as little as it can, to leave the cores
// to the node. Once it has failed, it answers everything with an empty message.
type socket struct {
	*visitor
	ws     *websocket.Conn // nil once it has failed
	lastID int64
}

func (v *visitor) dial() *socket {
	//nolint:bodyclose // the library closes the handshake's body
	ws, _, err := websocket.Dial(v.ctx, "ws://"+v.addr+"/ws", &websocket.DialOptions{HTTPClient: v.http})
	if err != nil {
		v.count("not connected")
		return &socket{visitor: v}
	}
	ws.SetReadLimit(-1)
	return &socket{visitor: v, ws: ws}
}

func (s *socket) open() bool { return s.ws != nil }

func (s *socket) close() {
	if s.open() {
		_ = s.ws.CloseNow()
		s.ws = nil
	}
}

// send writes "<" as one byte, where json.Marshal would spend six.
func (s *socket) send(ws *websocket.Conn, cmd wire.Command) error {
	s.lastID++
	cmd.ID = s.lastID
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(cmd); err != nil {
		return err
	}
	return ws.Write(s.ctx, websocket.MessageText, text.Bytes())
}

// reply passes over events, and returns the next other message.
func (s *socket) reply() (m wire.Message) {
	for s.open() {
		_, frame, err := s.ws.Read(s.ctx)
		switch {
		case err != nil:
			if code := websocket.CloseStatus(err); code > 0 {
				s.count(fmt.Sprint("closed ", int(code)))
			}
			s.close()
		case !bytes.HasPrefix(frame, []byte(`{"type":"event"`)) && json.Unmarshal(frame, &m) == nil && m.Type != wire.TypeSync:
			return m
		}
	}
	return wire.Message{}
}

// ask counts the reply under a name such as "rename ok" or "rename rate_limited".
func (s *socket) ask(cmd wire.Command) wire.Message {
	if s.open() {
		_ = s.send(s.ws, cmd) // the read says why
	}
	reply := s.reply()
	if reply.Type != "" {
		s.count(strings.TrimSpace(fmt.Sprint(cmd.Type, " ", cmp.Or(string(reply.Code), string(reply.Type)), " ", reply.Reason)))
	}
	return reply
}

// enter returns the welcome, which has no room if the entry was refused.
func (s *socket) enter(entry wire.Command) wire.Message {
	if !entry.Watch {
		entry.Name, entry.Token = cmp.Or(entry.Name, freshName()), rand.Text()
	}
	return s.ask(entry)
}

// listen reads until the socket closes.
func (s *socket) listen() {
	for s.open() {
		s.reply()
	}
}

// openRoom makes a room on a socket of its own, or returns nil. The caller must
// go on reading the socket.
func (v *visitor) openRoom(settings wire.SettingsChange) (*socket, *wire.Room) {
	s := v.dial()
	return s, s.enter(wire.Command{Type: wire.Create, Settings: settings}).Room
}

// holdRoom makes a room whose host stays and does nothing.
func (v *visitor) holdRoom(settings wire.SettingsChange) (code string) {
	host, room := v.openRoom(settings)
	v.running.Go(host.listen)
	if room == nil {
		return ""
	}
	return room.Code
}

// freshName is all digits after its first word, which no filter objects to.
func freshName() string { return fmt.Sprint("Guest ", time.Now().UnixNano()%1e9) }
