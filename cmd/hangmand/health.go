package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// healthCmd lets an image with no shell and no curl probe itself.
type healthCmd struct {
	listenFlags
}

// Run asks the server on --listen whether it is ready.
func (c *healthCmd) Run(ctx context.Context) error {
	host, port, err := net.SplitHostPort(c.Listen)
	if err != nil {
		return fmt.Errorf("--listen %q is not [HOST]:PORT", c.Listen)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return fmt.Errorf("--listen %q is not [HOST]:PORT", c.Listen)
	}
	direct := http.Client{Transport: &http.Transport{}, Timeout: 3 * time.Second} // never through HTTP_PROXY
	response, err := direct.Do(request)
	if err != nil {
		return fmt.Errorf("no server answers on %s: %w", c.Listen, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200))
		return fmt.Errorf("the server is not ready: %q", strings.TrimSpace(string(reason)))
	}
	fmt.Println("ready")
	return nil
}
