package main

import (
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"hangmand/internal/limit"
	"hangmand/internal/server"
)

// serveCmd holds the server's flags. docs/configuration.md must list each.
type serveCmd struct {
	listenFlags
	ListenHTTPS    string    `env:"HANGMAND_LISTEN_HTTPS" name:"listen-https" default:":443" help:"With --domain, the address for HTTPS. The name's port 443 must lead to it."`
	ACMEDirectory  string    `env:"HANGMAND_ACME_DIRECTORY" name:"acme-directory" default:"https://acme-v02.api.letsencrypt.org/directory" placeholder:"URL" help:"With --domain, the certificate authority (default: Let's Encrypt)."`
	PublicURL      publicURL `env:"HANGMAND_PUBLIC_URL" placeholder:"URL" help:"The address that players open, when a proxy or a tunnel is in front. It may have a path."`
	TrustedProxies []network `env:"HANGMAND_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For counts."`
	EmbedOrigins   []origin  `env:"HANGMAND_EMBED_ORIGINS" placeholder:"ORIGIN" help:"Sites that may show the game in a frame, such as https://moodle.example.org (default: none)."`
	Words          string    `env:"HANGMAND_WORDS" placeholder:"PATH" help:"A word file, or a folder of them, to offer as packs."`
	NoPublicRooms  bool      `env:"HANGMAND_NO_PUBLIC_ROOMS" help:"Offer only private rooms: no quick match, and no list."`

	Store  storeFlags `embed:"" group:"Store"`
	Limits limitFlags `embed:"" group:"Limits (0 lifts one; a RATE of 40/2s allows 40 at once, and 40 more every 2 s)"`

	Admin     string `env:"HANGMAND_ADMIN" group:"Watching it run" placeholder:"ADDR" help:"A private address for /metrics, pprof, and listing and closing rooms."`
	LogFormat string `env:"HANGMAND_LOG_FORMAT" group:"Watching it run" default:"text" enum:"text,json" help:"text or json."`
	LogLevel  string `env:"HANGMAND_LOG_LEVEL" group:"Watching it run" default:"info" enum:"debug,info,warn,error" help:"debug, info, warn or error."`
}

const defaultListenHTTPS = ":443"

type listenFlags struct {
	Domain domainName `env:"HANGMAND_DOMAIN" placeholder:"NAME" help:"Serve HTTPS at this name, with a certificate from Let's Encrypt, whose terms you thereby accept."`
	Listen string     `env:"HANGMAND_LISTEN" default:":8080" help:"The address for pages, API and WebSocket. With --domain it only redirects, and its default is :80."`
}

// AfterApply gives --listen its other default. Kong calls it.
func (f *listenFlags) AfterApply(command *kong.Context) error {
	given := os.Getenv("HANGMAND_LISTEN") != "" ||
		slices.ContainsFunc(command.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == "listen" })
	if f.Domain != "" && !given {
		f.Listen = ":80"
	}
	return nil
}

type limitFlags struct {
	NoRateLimits bool `env:"HANGMAND_NO_RATE_LIMITS" help:"For load tests: lift every rate, and the cap for each address."`

	CommandRate    limit.Rate `env:"HANGMAND_COMMAND_RATE" default:"60/3s" help:"Commands from one connection."`
	ChatRate       limit.Rate `env:"HANGMAND_CHAT_RATE" default:"10/10s" help:"Chat lines from one connection; and as many reactions, renames and the like."`
	RoomRate       limit.Rate `env:"HANGMAND_ROOM_RATE" default:"2000/30m" help:"New rooms from one address."`
	UploadRate     limit.Rate `env:"HANGMAND_UPLOAD_RATE" default:"120/2m" help:"Word files and transfers between devices from one address; a large one counts as several."`
	FailedJoinRate limit.Rate `env:"HANGMAND_FAILED_JOIN_RATE" default:"300/5m" help:"Wrong room codes from one address."`
	EntryRate      limit.Rate `env:"HANGMAND_ENTRY_RATE" default:"1200/1m" help:"Entries into rooms from one address."`
	RequestRate    limit.Rate `env:"HANGMAND_REQUEST_RATE" default:"6000/30s" help:"HTTP requests from one address; further ones are slowed."`
	QRRate         limit.Rate `env:"HANGMAND_QR_RATE" name:"qr-rate" default:"400/1m" help:"QR codes for one address."`
	WorkRate       limit.Rate `env:"HANGMAND_WORK_RATE" default:"5000/25s" help:"Milliseconds of processor time for one address's games."`
	SendRate       limit.Rate `env:"HANGMAND_SEND_RATE" default:"2048/40s" help:"KiB that a room sends each reader besides moves; one address may cause half."`

	StoredPerDay size `env:"HANGMAND_STORED_PER_DAY" default:"32MiB" help:"Bytes that one address may add to the store in a day. Its rooms may take eight times that, and at most a quarter of the store."`

	MaxPerAddress  int `env:"HANGMAND_MAX_PER_ADDRESS" default:"1000" help:"WebSockets from one address, or one IPv6 /64."`
	MaxConnections int `env:"HANGMAND_MAX_CONNECTIONS" default:"50000" help:"WebSockets on this node."`
	MaxRooms       int `env:"HANGMAND_MAX_ROOMS" default:"20000" help:"Rooms in use on this node."`
	MaxWatchers    int `env:"HANGMAND_MAX_WATCHERS" default:"10000" help:"Watchers of one room on this node."`

	VotesPerAddress int `env:"HANGMAND_VOTES_PER_ADDRESS" default:"10" help:"Votes from one address, other than the host's, in a turn of the audience."`

	HeaderTimeout  time.Duration `env:"HANGMAND_HEADER_TIMEOUT" default:"10s" help:"To send a request's headers."`
	MessageTimeout time.Duration `env:"HANGMAND_MESSAGE_TIMEOUT" default:"30s" help:"To finish a message or an upload."`
	EntryTimeout   time.Duration `env:"HANGMAND_ENTRY_TIMEOUT" default:"30s" help:"For a socket to enter a room."`
}

func (f *limitFlags) check() error {
	for _, flag := range []struct {
		name  string
		value int64
	}{
		{"max-per-address", int64(f.MaxPerAddress)},
		{"max-connections", int64(f.MaxConnections)},
		{"max-rooms", int64(f.MaxRooms)},
		{"max-watchers", int64(f.MaxWatchers)},
		{"votes-per-address", int64(f.VotesPerAddress)},
		{"header-timeout", int64(f.HeaderTimeout)},
		{"message-timeout", int64(f.MessageTimeout)},
		{"entry-timeout", int64(f.EntryTimeout)},
	} {
		if flag.value < 0 {
			return fmt.Errorf("--%s must be above 0, or 0 for no limit", flag.name)
		}
	}
	return nil
}

func (f *limitFlags) gate() limit.Config {
	if f.NoRateLimits {
		return limit.Config{Connections: f.MaxConnections}
	}
	return limit.Config{
		Commands:     f.CommandRate,
		Chat:         f.ChatRate,
		Rooms:        f.RoomRate,
		Uploads:      f.UploadRate,
		FailedJoins:  f.FailedJoinRate,
		Entries:      f.EntryRate,
		Requests:     f.RequestRate,
		QRs:          f.QRRate,
		Work:         f.WorkRate,
		PerAddress:   f.MaxPerAddress,
		Connections:  f.MaxConnections,
		StoredPerDay: int64(f.StoredPerDay),
	}
}

func (f *limitFlags) sendRate() limit.Rate {
	if f.NoRateLimits {
		return limit.Rate{}
	}
	return f.SendRate
}

func (f *limitFlags) deadlines() server.Deadlines {
	return server.Deadlines{Header: f.HeaderTimeout, Message: f.MessageTimeout, Entry: f.EntryTimeout}
}

func (c *serveCmd) logger() *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(c.LogLevel)) // the flag's enum has checked it
	options := &slog.HandlerOptions{Level: level}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

func (c *serveCmd) trustedProxies() []netip.Prefix {
	prefixes := make([]netip.Prefix, len(c.TrustedProxies))
	for i, n := range c.TrustedProxies {
		prefixes[i] = n.prefix
	}
	return prefixes
}

// network is a CIDR prefix, or one address.
type network struct{ prefix netip.Prefix }

func (n *network) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(typed)
	if addr, addrErr := netip.ParseAddr(typed); addrErr == nil {
		prefix, err = netip.PrefixFrom(addr, addr.BitLen()), nil
	}
	if err != nil {
		return fmt.Errorf("%q is not an address or a network, such as 127.0.0.1 or 172.16.0.0/12", typed)
	}
	// Peers are compared in their IPv4 form.
	if ipv4Bits := prefix.Bits() - 96; prefix.Addr().Is4In6() && ipv4Bits >= 0 {
		prefix = netip.PrefixFrom(prefix.Addr().Unmap(), ipv4Bits)
	}
	n.prefix = prefix
	return nil
}
