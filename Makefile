# Each target says what it needs beyond Go. `make check` is what CI runs, less the compose stack.

.PHONY: build check
build:
	go build ./cmd/hangmand

check: test race sabotage lint e2e webkit chaos-short topologies bench-check

# ---- Tests

.PHONY: test race
# Tests of real programs, such as redis-server, run when those are on the PATH.
test:
	go test ./...

# These packages and their tests run on one goroutine, or leave the work to other processes.
RACE_FREE := deploy|tools/.*|internal/((bot|dict|room)(/.*)?|game|lang|wire|rigs/(moves|longgame))
# These put the hub and the stores through what their own tests do, at more length.
RACE_COVERED := cmd/hangmand|internal/(store/samples|rigs/simulation/churn)
# These repeat one step thousands of times to reach a limit. Shorter tests take the same paths.
LONG_COUNTS := School|AreCharged|RenamingInALoop|FloodOfFrames|FramesAtAnHonestPace|OutlivesItsLifetime

# Needs a C compiler. Without inlining and debug data, and with a lazier collector, the compiler
# takes less than half as long over go-redis.
race:
	CGO_ENABLED=1 GOGC=400 go test -race -short -vet=off -gcflags 'all=-l -dwarf=false' \
		-skip '$(LONG_COUNTS)' $$(go list ./... | grep -Evx 'hangmand/($(RACE_FREE)|$(RACE_COVERED))')

# ---- Lint

GOLANGCI_VERSION := 2.12.2
GOLANGCI ?= $(CURDIR)/.tools/golangci-lint-$(GOLANGCI_VERSION)
# The linter caches findings with their full paths, so two checkouts must not share a cache.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

.PHONY: lint lint-go lint-web spelling translations
lint: lint-go lint-web

# One run over both modules analyses their common dependencies once, which is most of the work.
lint-go: $(GOLANGCI)
	mkdir -p .tools && cd .tools && rm -f go.work && go work init .. ../bench
	GOWORK=$(CURDIR)/.tools/go.work GOGC=400 $(GOLANGCI) run ./... ./bench/...

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
	mv $(@D)/golangci-lint $@

# Needs Node 20.
lint-web: e2e/node_modules
	cd e2e && npm run lint && npm run types

%/node_modules: %/package-lock.json
	cd $* && npm ci --prefer-offline --no-audit --no-fund
	touch $@

# Checks the model-written packs. The script names the Debian dictionaries that it needs.
spelling:
	scripts/check-spelling.sh

# Lists the messages that each language of the interface lacks. Needs Node 20.
translations:
	@node e2e/scripts/translations.js

# ---- The browser. These need Node 20 and Chromium, on the PATH or named by CHROMIUM.

IN_E2E := cd e2e && SERVER_BINARY=../hangmand DATED_BINARY=../.tools/dated

.PHONY: e2e compat webkit firefox pictures gallery
e2e: build e2e/node_modules
	go build -o .tools/dated ./internal/rigs/dated
	$(IN_E2E) npm test

# Checks the built app against the oldest browsers that it supports. It needs no browser.
compat: build e2e/compat/node_modules
	$(IN_E2E) node compat/check.js

# Needs Debian's webkit2gtk-driver and xvfb instead.
webkit: build e2e/node_modules
	$(IN_E2E) node scripts/webkit.js

# Needs Firefox instead, on the PATH or named by FIREFOX.
firefox: build e2e/node_modules
	$(IN_E2E) node scripts/firefox.js

# Redraws the README's screenshot, the link preview and the icons.
pictures: build e2e/node_modules
	$(IN_E2E) node scripts/pictures.js

# Photographs every screen at four sizes in both themes, into e2e/test-results/gallery.
gallery: build e2e/node_modules
	$(IN_E2E) node scripts/gallery.js

# ---- Faults: see docs/reliability.md and docs/simulation.md.

CHAOS := go test -tags chaos -count 1 -parallel 10 -timeout 30m -v ./internal/rigs/chaos
SEED ?= 1
SEEDS ?= 10000

.PHONY: chaos chaos-short neighbours simulate replay sabotage churn samples
# These three break or burden real processes. They need Linux, redis-server and 8,192 open files.
chaos:
	$(CHAOS)

chaos-short:
	$(CHAOS) -short -bench 'Neighbour/(chat_flood|not_reading)' -benchtime 1x

# An honest room beside each nuisance. `make neighbours NUISANCE=QR` runs only that one.
neighbours:
	$(CHAOS) -run '^$$' -bench 'Neighbour/$(NUISANCE)' -benchtime 1x

simulate:
	go test ./internal/rigs/simulation -count 1 -timeout 0 -run TestSeeds -seed $(SEED) -seeds $(SEEDS)

replay:
	go test ./internal/rigs/simulation -count 1 -run TestSeeds -seed $(SEED) -seeds 1 -history $(CURDIR)/seed-$(SEED).trace

sabotage:
	go test ./internal/rigs/simulation -count 1 -timeout 30m -v -run TestSabotage -sabotage

churn:
	go test ./internal/rigs/simulation/churn -count 1 -timeout 0 -v -rooms 10000

# Writes the sample rooms of today's stored format: see docs/architecture.md.
samples:
	go test ./internal/store/samples -count 1 -run TestWriteSamples -write

# ---- Benchmarks: see docs/performance.md. They need Linux, redis-server and caddy.

.PHONY: bench bench-check
# Needs 20,000 open files. `make bench WORKLOADS="pinned memory"` runs only those.
bench:
	go -C bench run ./cmd/compare $(WORKLOADS)

# Plays each workload at a hundredth of its size.
bench-check:
	go -C bench test ./...

# ---- Releases and deployments: see docs/operations.md.

VERSION ?= $(shell git describe --tags --always --dirty)
DIST ?= dist
TARGETS ?= $(foreach os,linux darwin windows,$(os)/amd64 $(os)/arm64)

.PHONY: dist topologies smoke deployment
# Release archives with checksums. Needs zip.
dist:
	scripts/dist.sh "$(VERSION)" "$(DIST)" $(TARGETS)

# The store's suite and whole games on Cluster and Sentinel. Needs redis-server.
topologies:
	CI=1 go test -count=1 -parallel 4 -tags topologies -run 'Cluster|Sentinel' ./internal/store/redisstore ./deploy

# One round through the compose stack. Needs Docker, and ports 80 and 443.
smoke:
	CI=1 go test -count=1 -timeout 20m -v -tags deployment -run TestCompose ./deploy

# Both ways to install, and a lobby that outwaits a proxy. Needs git, caddy and nginx.
deployment:
	CI=1 go test -count=1 -timeout 20m -tags deployment -run 'TestInstall|TestQuietLobby' ./deploy
