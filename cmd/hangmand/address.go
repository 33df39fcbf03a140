package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"strconv"
	"strings"
)

// listen turns the usual failures into one line that names the flag.
func listen(flag, address string) (net.Listener, error) {
	malformed := fmt.Errorf("%s %q is not an address to listen on; give [HOST]:PORT, such as :8080", flag, address)
	// An empty address, as from a script's unset variable, would open a random port.
	if address == "" || strings.HasSuffix(address, ":") {
		return nil, malformed
	}
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener, nil
	}
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("this user may not listen on %s; for a port below 1024 run hangmand as root, "+
			"or with CAP_NET_BIND_SERVICE as its systemd unit does, or choose another address with %s", address, flag)
	}
	if cause, ok := errors.AsType[*os.SyscallError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another address with %s", address, cause.Err, flag)
	}
	return nil, malformed
}

// links are the ways to reach a node. Any may be empty.
type links struct{ local, lan, admin string }

func linksTo(addr *net.TCPAddr) links {
	link := func(host string) string { return "http://" + net.JoinHostPort(host, strconv.Itoa(addr.Port)) + "/" }
	if !addr.IP.IsUnspecified() {
		return links{local: link(addr.IP.String())}
	}
	found := links{local: link("localhost")}
	if ip := lanAddress(); ip != nil {
		found.lan = link(ip.String())
	}
	return found
}

// lanAddress picks this machine's IPv4 address on the local network: a private
// one if it can, and never a tunnel's or a container bridge's.
func lanAddress() net.IP {
	var fallback net.IP
	interfaces, _ := net.Interfaces() // with none, there is no LAN link to print
	for _, device := range interfaces {
		if device.Flags&net.FlagRunning == 0 || device.Flags&net.FlagPointToPoint != 0 || isVirtual(device.Name) {
			continue
		}
		addrs, _ := device.Addrs()
		for _, addr := range addrs {
			switch network, ok := addr.(*net.IPNet); {
			case !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast():
			case network.IP.IsPrivate():
				return network.IP
			case fallback == nil:
				fallback = network.IP
			}
		}
	}
	return fallback
}

func isVirtual(device string) bool {
	for _, prefix := range []string{"docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "vEthernet", "podman", "cni"} {
		if strings.HasPrefix(device, prefix) {
			return true
		}
	}
	return false
}

// announce says where the game is: to a person, or as one record of a JSON log.
func (c *serveCmd) announce(log *slog.Logger, storeName string, to links) {
	var public string
	if c.PublicURL.url != nil {
		public = c.PublicURL.url.String()
	}
	if c.Domain != "" {
		to.local, to.lan = "", "" // they only redirect
	}
	if c.LogFormat == "json" {
		log.Info("ready", "version", buildVersion(), "store", storeName,
			"local", to.local, "lan", to.lan, "public", public, "admin", to.admin)
		return
	}
	var banner strings.Builder
	fmt.Fprintf(&banner, "hangmand is ready. Rooms are kept in %s.\n\n", storeName)
	for _, line := range [][2]string{
		{"On this machine:", to.local}, {"On your network:", to.lan}, {"For players:", public}, {"For you alone:", to.admin},
	} {
		if line[1] != "" {
			fmt.Fprintf(&banner, "  %-17s %s\n", line[0], line[1])
		}
	}
	fmt.Println(banner.String())
}
