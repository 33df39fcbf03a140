package redisstore

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// secret stands wherever a password might, by design or by mistake.
const secret = "hunter2"

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestURLs(t *testing.T) {
	for _, c := range []struct{ url, description, credentials string }{
		{"redis://host", "Redis at host:6379", "   "},
		{" REDIS://:hunter2@host:1/\n", "Redis at host:1", " hunter2  "},
		{"rediss://ana:a%2Fb:c@d+@[::1]/3", "Redis at [::1]:6379, database 3, over TLS", "ana a/b:c@d+  "},
		{"valkey://host", "Redis at host:6379", "   "},
		{"valkeys+cluster://host?skip_verify=true", "Redis Cluster at host:6379, over TLS", "   "},
		{"unix://:hunter2@/run/redis.sock?db=2", "Redis at /run/redis.sock, database 2", " hunter2  "},
		{"rediss+cluster://ana:hunter2@a:7000,[::1]:7001,c", "Redis Cluster at a:7000,[::1]:7001,c:6379, over TLS", "ana hunter2  "},
		{
			"redis+sentinel://ana:hunter2@a,b:5/1?master=games&sentinel_username=bo&sentinel_password=x%40y",
			`Redis master "games" through Sentinel at a:26379,b:5, database 1`, "ana hunter2 bo x@y",
		},
	} {
		got, err := Config{URL: c.url}.target()
		if err != nil {
			t.Errorf("%q: %v", c.url, err)
			continue
		}
		credentials := strings.Join([]string{got.username, got.password, got.sentinelUsername, got.sentinelPassword}, " ")
		if got.String() != c.description || credentials != c.credentials {
			t.Errorf("%q is %q with %q, want %q with %q", c.url, got, credentials, c.description, c.credentials)
		}
	}
}

func TestBadSettingsNameTheCauseAndNoSecret(t *testing.T) {
	for _, c := range []struct {
		config Config
		want   string
	}{
		{Config{URL: ""}, "must start with redis://"},
		{Config{URL: ":hunter2@host:6379"}, "must start with redis://"},
		{Config{URL: "http://:hunter2@host"}, "must start with redis://"},
		{Config{URL: "redis://"}, "needs a host"},
		{Config{URL: "redis://ana:hunter2"}, "needs a host"},
		{Config{URL: "redis://:hunter2@host:65536"}, "from 1 to 65535"},
		{Config{URL: "redis://host\nhunter2"}, "needs a host"},
		{Config{URL: "redis://ana:1/hunter2@host"}, "%2F"},
		{Config{URL: "redis://:%hunter2@host"}, "%25"},
		{Config{URL: "redis+sentinel://host?master=m&sentinel_password=x@hunter2"}, "%40"},
		{Config{URL: "redis://host/hunter2"}, "must be a number"},
		{Config{URL: "redis://host/-1"}, "must be a number"},
		{Config{URL: "redis://host?password=hunter2"}, "only options"},
		{Config{URL: "redis://host?master=hunter2"}, "only options"},
		{Config{URL: "redis://:hunter2@a,b"}, "several hosts"},
		{Config{URL: "redis+sentinel://:hunter2@a"}, "name its master"},
		{Config{URL: "redis+cluster://:hunter2@a/1"}, "no database but 0"},
		{Config{URL: "rediss://host?skip_verify=hunter2"}, "true or false"},
		{Config{URL: "redis://host?skip_verify=true"}, "needs TLS"},
		{Config{URL: "rediss://host?skip_verify=1", CAFile: writeFile(t, secret)}, "give one of them"},
		{Config{URL: "unix://hunter2"}, "full path"},
		{Config{URL: "redis://:hunter2@host", PasswordFile: writeFile(t, secret)}, "give one of them"},
		{Config{URL: "redis://host", PasswordFile: secret}, "cannot read the password file"},
		{Config{URL: "redis://host", PasswordFile: writeFile(t, "\n")}, "is empty"},
		{Config{URL: "redis://host", CAFile: writeFile(t, secret)}, "needs TLS"},
		{Config{URL: "rediss://host", CAFile: writeFile(t, secret)}, "no PEM certificate"},
		{Config{URL: "rediss://host", CAFile: t.TempDir()}, "cannot read the CA file"},
	} {
		_, err := c.config.target()
		wantRefusal(t, err, c.want)
	}
}

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %q, want one line with %q and no secret", err, want)
	}
}
