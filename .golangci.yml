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
    - forbidigo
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
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(syscall|unix|windows)\.(\w*Syscall|P?[rR]ead|P?[wW]rite|Recv|Send|Socket|Epoll|Mmap)\w*$
          msg: no raw system calls; use os or net
        - pattern: ^syscall\.RawConn\.
          msg: no raw system calls; use os or net
        - pattern: ^reflect\.(NewAt|SliceAt|Value\.Unsafe\w+)$
          msg: no speed is worth unsafe code
    # Imports point one way. Each rule lists the packages of ours that its files may import.
    depguard:
      rules:
        words:
          files: ["**/internal/game/*.go", "**/internal/dict/*.go", "**/internal/dict/detect/*.go", "**/internal/bot/solver/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/lang$]
          deny:
            - { pkg: hangmand/, desc: only lang lies below this package }
        wordfile:
          files: ["**/internal/dict/wordfile/**", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/dict$, hangmand/internal/dict/detect$, hangmand/internal/dict/wordfile/, hangmand/internal/lang$]
          deny:
            - { pkg: hangmand/, desc: the reader knows only words and languages }
        bot:
          files: ["**/internal/bot/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/bot/solver$, hangmand/internal/wire$]
          deny:
            - { pkg: hangmand/, desc: a bot sees only what a player sees }
        room:
          files: ["**/internal/room/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/game$, hangmand/internal/lang$, hangmand/internal/room/, hangmand/internal/wire$]
          deny:
            - { pkg: hangmand/, desc: words and bots reach a room through its interfaces }
        library:
          files: ["**/internal/dict/library/*.go", "!$test"]
          list-mode: lax
          allow: [
            hangmand/internal/bot$, hangmand/internal/bot/solver$, hangmand/internal/dict$, hangmand/internal/game$,
            hangmand/internal/lang$, hangmand/internal/room$, hangmand/internal/wire$,
          ]
          deny:
            - { pkg: hangmand/, desc: the library serves only the rules }
        stores:
          files: ["**/internal/store/*/*.go", "**/internal/hub/lease/*.go", "**/internal/limit/ledger/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/metrics$, hangmand/internal/store$, hangmand/internal/store/codec$]
          deny:
            - { pkg: hangmand/, desc: to a store and its helpers a room is opaque }
        limit:
          files: ["**/internal/limit/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/limit/ledger$, hangmand/internal/wire$]
          deny:
            - { pkg: hangmand/, desc: the limits know only commands and addresses }
        hub:
          files: ["**/internal/hub/*.go", "!$test"]
          list-mode: lax
          allow: [
            hangmand/internal/hub/, hangmand/internal/lang$, hangmand/internal/limit$, hangmand/internal/metrics$,
            hangmand/internal/room$, hangmand/internal/store$, hangmand/internal/store/space$, hangmand/internal/wire$,
          ]
          deny:
            - { pkg: hangmand/, desc: the hub knows no transport and no backend }
        server:
          files: ["**/internal/server/*.go", "!$test"]
          list-mode: lax
          allow: [
            hangmand/internal/dict$, hangmand/internal/dict/wordfile$, hangmand/internal/hub$, hangmand/internal/lang$,
            hangmand/internal/limit$, hangmand/internal/metrics$, hangmand/internal/server/static$, hangmand/internal/wire$,
          ]
          deny:
            - { pkg: hangmand/, desc: the server reaches rooms and the store through the hub }
        client:
          files: ["**/internal/client/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/wire$]
          deny:
            - { pkg: hangmand/, desc: the client knows only the protocol }
        term:
          files: ["**/internal/term/*.go", "!$test"]
          list-mode: lax
          allow: [
            hangmand/internal/client$, hangmand/internal/dict$, hangmand/internal/dict/wordfile$, hangmand/internal/game$,
            hangmand/internal/lang$, hangmand/internal/wire$,
          ]
          deny:
            - { pkg: hangmand/, desc: the terminal games need no server }
        # This covers a new package too, until it is given a rule above.
        leaves:
          files:
            - "**/internal/**"
            - "!**/internal/{game,dict,dict/detect,dict/wordfile,dict/library,bot,bot/solver,room}/*.go"
            - "!**/internal/{hub,hub/lease,limit,limit/ledger,server,client,term}/*.go"
            - "!**/internal/{store,dict/wordfile}/*/*.go"
            - "!**/{bench,rigs,servertest}/**"
            - "!$test"
          deny:
            - { pkg: hangmand/, desc: this package imports nothing of ours }
        web:
          files: ["**/web/*.go", "!$test"]
          list-mode: lax
          allow: [hangmand/internal/server/static$]
          deny:
            - { pkg: hangmand/, desc: web only serves the page }
        program:
          files: ["**/cmd/hangmand/**", "!$test"]
          deny:
            - { pkg: hangmand/internal/rigs, desc: rigs are for tests }
            - { pkg: hangmand/internal/server/servertest, desc: rigs are for tests }
            - { pkg: hangmand/internal/store/storetest, desc: rigs are for tests }
            - { pkg: hangmand/internal/store/redisstore/redistest, desc: rigs are for tests }
        pure:
          files: ["**/internal/game/*.go", "**/internal/room/*.go", "**/internal/bot/solver/*.go", "!$test"]
          deny:
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: log, desc: the rules do no I/O }
            - { pkg: crypto/rand, desc: randomness comes in as an argument }
        unsafe:
          files: [$all]
          deny:
            - { pkg: unsafe, desc: no speed is worth unsafe code }
        websocket:
          files: ["!**/internal/server/socket.go", "!**/servertest/**", "!**/internal/client/**", "!**/bench/**", "!$test"]
          deny:
            - { pkg: github.com/coder/websocket, desc: only the server's socket and the client speak WebSocket }
        redis:
          files: ["!**/internal/store/redisstore/**", "!**/bench/**", "!$test"]
          deny:
            - { pkg: github.com/redis/go-redis, desc: only the Redis backend speaks to Redis }
