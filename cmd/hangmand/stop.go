package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"hangmand/internal/server"
)

const (
	// drainTimeout is how long clients have to hear that they should reconnect.
	drainTimeout = 3 * time.Second
	// stopTimeout keeps the promise to exit within 10 s.
	stopTimeout = 7 * time.Second
)

// stopInTime runs serve, and gives up on it if it is slow to return once ctx has
// ended. Calls to a silent store can take longer than stopTimeout, and nothing is lost by
// leaving them: a move is stored before it is acknowledged.
func stopInTime(ctx context.Context, log *slog.Logger, serve func() error) error {
	result := make(chan error, 1)
	go func() { result <- serve() }()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-result:
		return err
	case <-time.After(stopTimeout):
		log.Warn("exiting without waiting any longer for the store")
		return nil
	}
}

// drain stops listening before it closes the sockets, so that clients who
// reconnect at once are sent to another node.
func drain(front *http.Server, node *server.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	drained := make(chan struct{})
	front.RegisterOnShutdown(func() {
		node.Drain(ctx)
		close(drained)
	})
	_ = front.Shutdown(ctx) // what is still open at the deadline is closed with the server
	<-drained
}

// unlessStopped returns nil once a stop was asked for, since the stop caused the error.
func unlessStopped(ctx context.Context, err error) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil
	}
	return err
}
