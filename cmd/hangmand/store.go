package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"hangmand/internal/store"
	"hangmand/internal/store/boltstore"
	"hangmand/internal/store/redisstore"
)

type dataFlag struct {
	Data string `env:"HANGMAND_DATA" placeholder:"DIR" help:"The folder of the embedded store, which is used without --redis (default: your state directory)."`
}

type storeFlags struct {
	dataFlag
	Redis             string `env:"HANGMAND_REDIS" placeholder:"URL" help:"Keep rooms in Redis, which any number of nodes can share: redis://[USER:PASSWORD@]HOST[:PORT][/DB], rediss:// for TLS, redis+sentinel:// or redis+cluster://."`
	RedisFile         string `env:"HANGMAND_REDIS_FILE" placeholder:"FILE" help:"Read the --redis URL from a file."`
	RedisPasswordFile string `env:"HANGMAND_REDIS_PASSWORD_FILE" placeholder:"FILE" help:"Read Redis's password from a file."`
	RedisCAFile       string `env:"HANGMAND_REDIS_CA_FILE" name:"redis-ca-file" placeholder:"FILE" help:"PEM certificates to trust for Redis's TLS."`
	StoreSize         size   `env:"HANGMAND_STORE_SIZE" placeholder:"SIZE" help:"What the store may hold, such as 2GiB. From 80% of it, new rooms and word lists are refused (default: the disk's free space, or Redis's maxmemory)."`
}

// openStore is what both backends offer.
type openStore interface {
	store.Store
	store.Capacity
	store.Ledger
	// Describe gives the store a name that holds no secret.
	Describe() string
}

func (f *storeFlags) open(ctx context.Context, log *slog.Logger) (openStore, error) {
	switch {
	case f.Redis != "" && f.RedisFile != "":
		return nil, errors.New("give --redis or --redis-file, not both")
	case f.Redis != "":
		return f.openRedis(ctx, "--redis", f.Redis, log)
	case f.RedisFile != "":
		url, err := os.ReadFile(f.RedisFile)
		if err != nil {
			// The path is left out, in case it is really the URL, with a password.
			return nil, fmt.Errorf("--redis-file: cannot read the file: %w", errors.Unwrap(err))
		}
		return f.openRedis(ctx, "--redis-file", strings.TrimSpace(string(url)), log)
	case f.RedisPasswordFile != "" || f.RedisCAFile != "":
		return nil, errors.New("--redis-password-file and --redis-ca-file need --redis")
	}
	return f.openEmbedded(log)
}

func (f *storeFlags) openRedis(ctx context.Context, flag, url string, log *slog.Logger) (openStore, error) {
	opened, err := redisstore.Open(ctx, redisstore.Config{
		URL: url, PasswordFile: f.RedisPasswordFile, CAFile: f.RedisCAFile, Log: log,
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	if f.StoreSize > 0 && !opened.Measured() {
		_ = opened.Close()
		return nil, errors.New("--store-size cannot be kept, since this Redis does not say how much it holds (INFO gives no used_memory); " +
			"allow INFO, or leave the flag out and set the limit in Redis")
	}
	return opened, nil
}

func (f *dataFlag) folder() (string, error) {
	if strings.Contains(f.Data, "://") {
		return "", errors.New("--data takes a folder; give a Redis URL to --redis")
	}
	if f.Data != "" {
		return f.Data, nil
	}
	state, err := userStateDir()
	if err != nil {
		return "", fmt.Errorf("found no folder for the rooms (%w); name one with --data, or use --redis", err)
	}
	return filepath.Join(state, "hangmand"), nil
}

func (f *storeFlags) openEmbedded(log *slog.Logger) (openStore, error) {
	dir, err := f.folder()
	if err != nil {
		return nil, err
	}
	opened, err := boltstore.Open(dir)
	switch {
	case errors.Is(err, boltstore.ErrLocked):
		return nil, fmt.Errorf("the data folder %s is locked by another hangmand; stop it, or name another folder with --data", dir)
	case err != nil:
		return nil, fmt.Errorf("--data: %w", err)
	}
	if err := opened.ServeBackups(); err != nil {
		log.Warn("hangmand backup will work only while this server is stopped; a --data folder with a short path on a local disk mends that", "cause", err)
	}
	return opened, nil
}

// userStateDir returns where this system keeps a program's data. Package os has
// functions only for caches and configuration.
func userStateDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
