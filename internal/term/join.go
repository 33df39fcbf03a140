package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"hangmand/internal/client"
	"hangmand/internal/wire"
)

// leaveTimeout is how long someone who quits waits for a silent server.
const leaveTimeout = 5 * time.Second

// JoinOptions say which room Join enters, and as whom.
type JoinOptions struct {
	Link string // the invite link
	Name string // empty to ask

	TokenFolder string       // where the keys to seats in challenges are kept; empty for nowhere
	HTTPClient  *http.Client // nil for the default
}

// Join plays in a room until the player leaves, the input ends or ctx does, and
// then gives up the seat. It returns an error if the room turns the player away.
func Join(ctx context.Context, in io.Reader, out io.Writer, opts JoinOptions) error {
	socketURL, code, err := client.ParseInvite(opts.Link)
	if err != nil {
		return err
	}
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	screen := &screen{changed: make(chan struct{}, 1)}
	c, restore := newEditingConsole(ctx, in, out, editorHooks{quit: quit, draft: screen.noteDraft, room: screen.current})
	defer restore()
	screen.console = c

	seat, err := enter(ctx, screen, opts.TokenFolder, client.Config{
		URLs:       []string{socketURL},
		HTTPClient: opts.HTTPClient,
		Entry:      wire.Command{Type: wire.Join, Room: code, Name: opts.Name, Outages: true},
		OnUpdate:   screen.update,
	})
	if err == nil {
		err = stay(ctx, seat)
	}
	if unlessEnded(err) != nil {
		return errors.New(inert(err.Error())) // it may quote the server, and is bound for a terminal
	}
	return nil
}

// enter takes a seat. Given no name, it asks until the room accepts one.
func enter(ctx context.Context, screen *screen, tokenFolder string, cfg client.Config) (*seat, error) {
	c, asking := screen.console, cfg.Entry.Name == ""
	for {
		var err error
		if asking {
			if cfg.Entry.Name, err = c.ask(ctx, "Enter your name: "); err != nil {
				return nil, err
			}
			c.prompt("")
		}
		token := tokenFor(tokenFolder, cfg.URLs[0], cfg.Entry.Room, cfg.Entry.Name)
		cfg.Entry.Token = token.secret
		session, err := client.Enter(ctx, cfg)
		refusal, refused := errors.AsType[*wire.Error](err)
		switch {
		case err == nil:
			return &seat{session: session, screen: screen, token: token}, nil
		case ctx.Err() != nil:
			return nil, io.EOF
		case !refused:
			//nolint:errorlint // wrapped, a server's hang-up would pass for the end of input
			return nil, fmt.Errorf("cannot connect to %s: %v", cfg.URLs[0], err)
		case asking && (refusal.Code == wire.BadName || refusal.Code == wire.NameTaken):
			c.say(notice, "%s", refusal.Message)
		default:
			return nil, refusal
		}
	}
}

// stay passes on what the player types until they go or the session ends.
func stay(ctx context.Context, s *seat) error {
	defer s.session.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		<-s.session.Done()
		stop()
	}()

	var clock sync.WaitGroup
	if s.screen.console.editor != nil {
		clock.Go(func() { s.screen.countDown(ctx) })
	}
	err := s.obeyInput(ctx)
	stop()
	clock.Wait()
	if dismissal := s.session.Err(); dismissal != nil {
		return dismissal
	}
	for _, text := range s.heldChat {
		s.screen.console.say(notice, `"%s" was not sent.`, text)
	}
	if online := s.screen.close(); online && leave(ctx, s.session) == nil {
		s.screen.console.say(normal, "You left the room.")
	} else {
		s.screen.console.say(notice, "The server is out of reach, so the room will show you as away.")
	}
	return err
}

// leave gives up the seat, even when ctx has ended.
func leave(ctx context.Context, session *client.Session) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTimeout)
	defer cancel()
	_, err := session.Do(ctx, wire.Command{Type: wire.Leave})
	return err
}
