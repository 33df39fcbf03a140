package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"

	"hangmand/internal/dict"
	"hangmand/internal/dict/library"
	"hangmand/internal/dict/wordfile"
	"hangmand/internal/hub"
	"hangmand/internal/hub/audience"
	"hangmand/internal/limit/ledger"
	"hangmand/internal/metrics"
	"hangmand/internal/server"
	"hangmand/internal/server/certs"
	"hangmand/internal/store/space"
	"hangmand/web"
)

// Run serves until ctx ends.
func (c *serveCmd) Run(ctx context.Context) error {
	if err := c.Limits.check(); err != nil {
		return err
	}
	if err := c.settleDomain(); err != nil {
		return err
	}
	log := c.logger()
	if unknown := unknownVariables(); len(unknown) > 0 {
		log.Warn("ignoring variables that name no setting; hangmand --help lists the settings", "variables", unknown)
	}
	return stopInTime(ctx, log, func() error { return c.serve(ctx, log) })
}

func (c *serveCmd) serve(ctx context.Context, log *slog.Logger) error {
	shelf, err := c.loadShelf(log)
	if err != nil {
		return err
	}

	// The addresses are taken first, so that a mistake in one does not wait for Redis.
	public, err := listen("--listen", c.Listen)
	if err != nil {
		return err
	}
	defer public.Close()
	var private net.Listener
	if c.Admin != "" {
		if private, err = listen("--admin", c.Admin); err != nil {
			return err
		}
		defer private.Close()
	}
	serving, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	front := server.NewFront(c.Limits.deadlines(), log)
	defer front.Close()
	var certificate *certs.Keeper
	if c.Domain != "" {
		var secure net.Listener
		if secure, certificate, err = c.listenHTTPS(log); err != nil {
			return err
		}
		front.Handler = certificate.AnswerChallenges(onlyHTTPS(c.Domain, front.Handler))
		go func() { fail(front.Serve(secure)) }()
	}
	go func() { fail(front.Serve(public)) }()
	counts := metrics.New()
	links := linksTo(public.Addr().(*net.TCPAddr))
	if private != nil {
		admin := front.AdminServer(c.Admin, counts)
		go func() { fail(admin.Serve(private)) }()
		defer admin.Close()
		links.admin = linksTo(private.Addr().(*net.TCPAddr)).local + "metrics"
	}

	rooms, err := c.Store.open(serving, log)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer rooms.Close()
	// The authority allows few tries, so it is asked only when the rest is in order.
	if certificate != nil {
		if err := certificate.Obtain(serving); err != nil {
			return unlessStopped(ctx, fmt.Errorf("--domain: %w", err))
		}
	}
	gauge := space.NewGauge(serving, rooms, int64(c.Store.StoreSize), log, counts)
	games, err := hub.New(serving, hub.Config{
		Store:         rooms,
		Space:         gauge,
		Words:         library.New(shelf),
		Log:           log,
		Metrics:       counts,
		MaxRooms:      c.Limits.MaxRooms,
		MaxWatchers:   c.Limits.MaxWatchers,
		VoteLimits:    audience.Limits{PerAddress: c.Limits.VotesPerAddress, Sockets: c.Limits.MaxPerAddress},
		SendRate:      c.Limits.sendRate(),
		NoPublicRooms: c.NoPublicRooms,
	})
	if err != nil {
		return unlessStopped(ctx, fmt.Errorf("%s: %w", rooms.Describe(), err))
	}
	defer games.Close()

	limits := c.Limits.gate()
	limits.Files = openFileLimit()
	if limits.StoredPerDay > 0 {
		limits.Ledger = ledger.Start(ledger.Config{Store: rooms, StoreSize: gauge.Size, PerDay: limits.StoredPerDay, Log: log})
		defer limits.Ledger.Close()
	}
	node := server.New(server.Config{
		Hub:            games,
		Shelf:          shelf,
		App:            web.Handler(web.Options{PublicURL: c.PublicURL.url, EmbedOrigins: c.embedOrigins()}),
		Log:            log,
		Metrics:        counts,
		Version:        buildVersion(),
		PublicURL:      c.PublicURL.url,
		LANURL:         links.lan,
		TrustedProxies: c.trustedProxies(),
		Limits:         limits,
		Deadlines:      c.Limits.deadlines(),
	})
	front.Open(node)
	c.announce(log, rooms.Describe(), links)

	<-serving.Done()
	log.Info("stopping; the games are stored, and players will reconnect")
	drain(&front.Server, node)
	return unlessStopped(ctx, context.Cause(serving))
}

func (c *serveCmd) loadShelf(log *slog.Logger) (*dict.Shelf, error) {
	if c.Words == "" {
		return dict.Builtin(), nil
	}
	packs, remarks, err := wordfile.LoadPacks(c.Words)
	if err != nil {
		return nil, fmt.Errorf("--words: %w", err)
	}
	for _, remark := range remarks {
		log.Warn("reading --words", "remark", remark)
	}
	return dict.Builtin().With(packs...), nil
}
