version: "2"

run:
  allow-parallel-runners: true
  build-tags: [chaos, deployment, topologies]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [hangmand]

linters:
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usetesting
  exclusions:
    presets: [std-error-handling]
  settings:
    gocyclo:
      min-complexity: 22
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point one way: docs/architecture.md draws these arrows.
    depguard:
      rules:
        leaves:
          files: ["**/internal/hub/audience/*.go", "**/internal/lang/*.go", "**/internal/room/lookalike/*.go", "**/internal/server/static/*.go", "**/internal/rawconn/*.go", "**/internal/store/*.go", "!$test"]
          deny:
            - { pkg: hangmand/, desc: this package imports nothing of ours }
        wire:
          files: ["**/internal/wire/*.go", "!$test"]
          deny:
            - { pkg: hangmand/, desc: the protocol knows no rules }
        words:
          files: ["**/internal/game/*.go", "**/internal/dict/detect/*.go", "**/internal/dict/*.go", "**/internal/bot/solver/*.go", "**/internal/room/rude/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/lang]
          deny:
            - { pkg: hangmand/, desc: only lang lies below this package }
        wordfile:
          files: ["**/internal/dict/wordfile/**", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/dict/detect, hangmand/internal/dict, hangmand/internal/lang, hangmand/internal/dict/wordfile/]
          deny:
            - { pkg: hangmand/, desc: the reader knows only words and languages }
        room:
          files: ["**/internal/room/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/game, hangmand/internal/lang, hangmand/internal/room/lookalike, hangmand/internal/room/rude, hangmand/internal/wire]
          deny:
            - { pkg: hangmand/, desc: words and bots reach a room through its interfaces }
        pure:
          files: ["**/internal/game/*.go", "**/internal/room/*.go", "**/internal/bot/solver/*.go", "!$test"]
          deny:
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: log, desc: the rules do no I/O }
            - { pkg: crypto/rand, desc: randomness comes in as an argument }
        stores:
          files: ["**/internal/store/*/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/rawconn, hangmand/internal/store]
          deny:
            - { pkg: hangmand/, desc: to a store a room is opaque }
        hub:
          files: ["**/internal/hub/*.go", "!$test"]
          deny:
            - { pkg: hangmand/internal/server, desc: the hub knows no transport }
            - { pkg: hangmand/internal/store/, desc: the hub knows no backend }
        server:
          files: ["**/internal/server/*.go", "!$test"]
          deny:
            - { pkg: hangmand/internal/room, desc: the server reaches rooms through the hub }
            - { pkg: hangmand/internal/game, desc: the server holds no rules }
            - { pkg: hangmand/internal/store, desc: the server reaches the store through the hub }
        client:
          files: ["**/internal/client/*.go", "**/internal/socket/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/rawconn, hangmand/internal/stack, hangmand/internal/wire]
          deny:
            - { pkg: hangmand/, desc: this package knows only the protocol }
        term:
          files: ["**/internal/term/*.go", "!$test"]
          list-mode: lax
          allow:
            [hangmand/internal/client, hangmand/internal/dict, hangmand/internal/game, hangmand/internal/lang, hangmand/internal/wire, hangmand/internal/dict/wordfile]
          deny:
            - { pkg: hangmand/, desc: the terminal games need no server }
        websocket:
          files: ["!**/internal/socket/**", "!**/internal/server/servertest/**", "!**/internal/client/**", "!**/bench/**", "!$test"]
          deny:
            - { pkg: github.com/coder/websocket, desc: only socket and client speak WebSocket }
            - { pkg: github.com/gobwas/ws, desc: only socket and client speak WebSocket }
        redis:
          files: ["!**/internal/store/redisstore/**", "!**/bench/**", "!$test"]
          deny:
            - { pkg: github.com/redis/go-redis, desc: only the Redis backend speaks to Redis }
