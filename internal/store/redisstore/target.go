package redisstore

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// The ways in which Redis is deployed, as a URL's scheme names them after a plus.
const (
	single   = ""
	sentinel = "sentinel"
	cluster  = "cluster"
)

// target is a Config, read and checked.
type target struct {
	mode      string
	network   string
	addresses []string
	database  int
	tls       *tls.Config // nil for none

	username, password string

	master                             string
	sentinelUsername, sentinelPassword string
}

var (
	schemePattern = regexp.MustCompile(`^(?:redis|valkey)(s?)(?:\+(sentinel|cluster))?$`)
	hostPattern   = regexp.MustCompile(`^[\w.-]+$`)

	errScheme = errors.New("the URL must start with redis://, redis+sentinel://, redis+cluster://, " +
		"the same with rediss for TLS or with valkey for redis, or unix://")
	errEscaping = errors.New("in the URL's user names and passwords, write % / ? # @ as %25 %2F %3F %23 %40")
)

func (c Config) target() (*target, error) {
	t, err := parseURL(strings.TrimSpace(c.URL))
	if err != nil {
		return nil, err
	}
	if c.PasswordFile != "" {
		if err := t.readPassword(c.PasswordFile); err != nil {
			return nil, err
		}
	}
	if c.CAFile != "" {
		if err := t.readAuthorities(c.CAFile); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// parseURL takes the URL apart itself, because net/url allows only one host,
// and its errors quote their input. Any part may be a misplaced password, so no
// error here quotes one.
func parseURL(text string) (*target, error) {
	t := &target{network: "tcp"}
	scheme, rest, complete := strings.Cut(text, "://")
	switch match := schemePattern.FindStringSubmatch(strings.ToLower(scheme)); {
	case complete && scheme == "unix":
		t.network = "unix"
	case !complete || match == nil:
		return nil, errScheme
	default:
		t.mode = match[2]
		if match[1] != "" {
			t.tls = &tls.Config{MinVersion: tls.VersionTLS12}
		}
	}
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		if err := t.parseCredentials(rest[:at]); err != nil {
			return nil, err
		}
		rest = rest[at+1:]
	}
	location, query, _ := strings.Cut(rest, "?")
	if err := t.parseLocation(location); err != nil {
		return nil, err
	}
	if err := t.parseOptions(query); err != nil {
		return nil, err
	}
	switch {
	case t.mode == single && len(t.addresses) > 1:
		return nil, errors.New("a URL with several hosts must start with redis+sentinel:// or redis+cluster://")
	case t.mode == sentinel && t.master == "":
		return nil, errors.New("a Sentinel URL must name its master, as in ?master=mymaster")
	case t.mode == cluster && t.database != 0:
		return nil, errors.New("a Cluster has no database but 0")
	}
	return t, nil
}

func (t *target) parseCredentials(text string) error {
	username, password, _ := strings.Cut(text, ":")
	var usernameErr, passwordErr error
	t.username, usernameErr = url.PathUnescape(username)
	t.password, passwordErr = url.PathUnescape(password)
	if usernameErr != nil || passwordErr != nil || strings.ContainsAny(text, "/?#") {
		return errEscaping
	}
	return nil
}

func (t *target) parseLocation(text string) error {
	if t.network == "unix" {
		if !strings.HasPrefix(text, "/") {
			return errors.New("a socket's URL needs a full path, as in unix:///run/redis/redis.sock")
		}
		t.addresses = []string{text}
		return nil
	}
	hosts, database, _ := strings.Cut(text, "/")
	for host := range strings.SplitSeq(hosts, ",") {
		address, ok := t.parseAddress(host)
		if !ok {
			return errors.New("the URL needs a host, with a port from 1 to 65535 if any, as in redis://localhost:6379")
		}
		t.addresses = append(t.addresses, address)
	}
	if database == "" {
		return nil
	}
	return t.parseDatabase(database)
}

func (t *target) parseAddress(text string) (address string, ok bool) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		usualPort := ":6379"
		if t.mode == sentinel {
			usualPort = ":26379"
		}
		host, port, err = net.SplitHostPort(text + usualPort)
	}
	number, portErr := strconv.ParseUint(port, 10, 16)
	_, ipErr := netip.ParseAddr(host)
	ok = err == nil && portErr == nil && number > 0 && (ipErr == nil || hostPattern.MatchString(host))
	return net.JoinHostPort(host, port), ok
}

func (t *target) parseDatabase(text string) error {
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return errors.New("the URL's database must be a number, as in redis://localhost/0")
	}
	t.database = int(number)
	return nil
}

func (t *target) parseOptions(query string) error {
	options, err := url.ParseQuery(query)
	if err != nil {
		return errEscaping
	}
	for name := range options {
		switch value := options.Get(name); {
		case name == "db":
			if err := t.parseDatabase(value); err != nil {
				return err
			}
		case name == "skip_verify":
			if err := t.parseSkipVerify(value); err != nil {
				return err
			}
		case name == "master" && t.mode == sentinel:
			t.master = value
		case name == "sentinel_username" && t.mode == sentinel:
			t.sentinelUsername = value
		case name == "sentinel_password" && t.mode == sentinel:
			t.sentinelPassword = value
		default:
			return errors.New("the URL's only options are db, skip_verify and, for Sentinel, master, sentinel_username and sentinel_password")
		}
	}
	return nil
}

func (t *target) parseSkipVerify(text string) error {
	skip, err := strconv.ParseBool(cmp.Or(text, "false"))
	switch {
	case err != nil:
		return errors.New("skip_verify is true or false")
	case t.tls == nil:
		return errors.New("skip_verify needs TLS: start the URL with rediss")
	}
	t.tls.InsecureSkipVerify = skip
	return nil
}

func (t *target) readPassword(path string) error {
	if t.password != "" {
		return errors.New("there is a password in the URL and a password file; give one of them")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		// The path is left out, in case the password was given in its place.
		return fmt.Errorf("cannot read the password file: %w", errors.Unwrap(err))
	}
	if t.password = strings.TrimRight(string(content), "\r\n"); t.password == "" {
		return fmt.Errorf("the password file %s is empty", path)
	}
	return nil
}

func (t *target) readAuthorities(path string) error {
	if t.tls == nil {
		return errors.New("a CA file needs TLS: start the URL with rediss")
	}
	if t.tls.InsecureSkipVerify {
		return errors.New("skip_verify would ignore the CA file; give one of them")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("cannot read the CA file: %w", err)
	}
	t.tls.RootCAs = x509.NewCertPool()
	if !t.tls.RootCAs.AppendCertsFromPEM(content) {
		return fmt.Errorf("the CA file %s holds no PEM certificate", path)
	}
	return nil
}

// String describes the target without its credentials.
func (t *target) String() string {
	text := "Redis at "
	switch t.mode {
	case sentinel:
		text = fmt.Sprintf("Redis master %q through Sentinel at ", t.master)
	case cluster:
		text = "Redis Cluster at "
	}
	text += strings.Join(t.addresses, ",")
	if t.database != 0 {
		text += fmt.Sprintf(", database %d", t.database)
	}
	if t.tls != nil {
		text += ", over TLS"
	}
	return text
}
