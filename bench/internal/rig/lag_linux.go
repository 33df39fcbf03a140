package rig

import (
	"io"
	"net"
	"time"
)

// lagTo returns an address that leads to a server, and adds lag to every round trip.
// It serves until its listener is closed.
func lagTo(server string, lag time.Duration) (net.Listener, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go relay(client, server, lag)
		}
	}()
	return listener, nil
}

func relay(client net.Conn, server string, lag time.Duration) {
	defer client.Close()
	upstream, err := net.Dial("tcp", server)
	if err != nil {
		return
	}
	defer upstream.Close()
	go func() { _, _ = io.Copy(client, upstream) }() // either end's closing ends the loop below

	type chunk struct {
		data []byte
		due  time.Time
	}
	// The reader does not wait, so that one request's lag is not added to the next one's.
	chunks := make(chan chunk, 256)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 64<<10)
		for {
			n, err := client.Read(buffer)
			if err != nil {
				return
			}
			chunks <- chunk{append([]byte(nil), buffer[:n]...), time.Now().Add(lag)}
		}
	}()
	for c := range chunks {
		time.Sleep(time.Until(c.due))
		if _, err := upstream.Write(c.data); err != nil {
			_ = client.Close()
		}
	}
}
