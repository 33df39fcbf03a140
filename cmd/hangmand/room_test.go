package main

import (
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strconv"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"

	"hangmand/internal/server/servertest"
	"hangmand/internal/store/boltstore"
	"hangmand/internal/wire"
)

// roomCommands give a script a room on a real server, with Ana as its host.
//
//	room SETTINGS [https]  open it, and set $LINK and $CODE; https adds a sub-path too
//	ana COMMAND            have Ana send this JSON, which must be accepted
//	typists N              wait until Ana sees that many players typing
//	unplug, plug           cut and mend the way to $LINK; Ana is not affected
var roomCommands = map[string]scriptCommand{
	"room":    openRoom,
	"ana":     sendAsHost,
	"typists": awaitTypists,
	"unplug":  func(ts *testscript.TestScript, _ bool, _ []string) { stageOf(ts).proxy.setUnplugged(true) },
	"plug":    func(ts *testscript.TestScript, _ bool, _ []string) { stageOf(ts).proxy.setUnplugged(false) },
}

func openRoom(ts *testscript.TestScript, _ bool, args []string) {
	s := stageOf(ts)
	rooms, err := boltstore.Open(s.t.TempDir())
	ts.Check(err)
	s.t.Cleanup(func() { rooms.Close() })
	node := servertest.Start(s.t, rooms, servertest.Options{})

	create := wire.Command{Type: wire.Create, Name: "Ana", Settings: wire.SettingsChange{"turnSeconds": 0}}
	ts.Check(json.Unmarshal([]byte(args[0]), &create.Settings))
	s.host = node.Enter(create)

	target, err := url.Parse(node.URL)
	ts.Check(err)
	s.proxy = &proxy{next: httputil.NewSingleHostReverseProxy(target)}
	front := httptest.NewUnstartedServer(s.proxy)
	front.Config.ConnState = s.proxy.track
	front.Config.ErrorLog = log.New(io.Discard, "", 0) // a script refuses the certificate on purpose
	s.t.Cleanup(front.Close)
	subPath := ""
	if args[len(args)-1] == "https" {
		subPath = "/games/r/hangman"
		s.proxy.next = http.StripPrefix(subPath, s.proxy.next)
		front.StartTLS()
		certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})
		ts.Check(os.WriteFile(ts.MkAbs("server.pem"), certificate, 0o600))
	} else {
		front.Start()
	}
	ts.Setenv("CODE", s.host.Code)
	ts.Setenv("LINK", front.URL+subPath+"/r/"+s.host.Code)
}

func sendAsHost(ts *testscript.TestScript, _ bool, args []string) {
	var cmd wire.Command
	ts.Check(json.Unmarshal([]byte(args[0]), &cmd))
	stageOf(ts).host.Must(cmd)
}

func awaitTypists(ts *testscript.TestScript, _ bool, args []string) {
	stageOf(ts).host.Await(args[0]+" typing", func(room wire.Room) bool { return strconv.Itoa(len(room.Round.Typing)) == args[0] })
}

// A proxy stands between the terminal and the server, and can be unplugged.
type proxy struct {
	next http.Handler

	mu        sync.Mutex
	sockets   []net.Conn
	unplugged bool
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	unplugged := p.unplugged
	p.mu.Unlock()
	if unplugged {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	p.next.ServeHTTP(w, r)
}

func (p *proxy) track(conn net.Conn, state http.ConnState) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if state == http.StateHijacked {
		p.sockets = append(p.sockets, conn)
	}
}

func (p *proxy) setUnplugged(unplugged bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unplugged = unplugged
	for _, socket := range p.sockets {
		socket.Close()
	}
	p.sockets = nil
}
