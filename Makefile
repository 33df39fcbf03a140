# `make check` runs what CI runs on the code. Each target says what it needs beyond Go.

GOLANGCI_VERSION := v2.12.2
GOLANGCI := $(CURDIR)/.tools/golangci-lint-$(GOLANGCI_VERSION)

.PHONY: build test race lint-go check

build:
	go build ./cmd/hangmand

# Needs nothing. Tests for real programs, such as redis-server, run when those are on the PATH.
test:
	go test ./...

# Needs a C compiler.
race:
	go test -race ./...

lint-go: $(GOLANGCI)
	$(GOLANGCI) run

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv $(@D)/golangci-lint $@

# Checks the model-written packs. The script names the Debian dictionaries that it needs.
.PHONY: spelling
spelling:
	scripts/check-spelling.sh

# Needs Linux, redis-server and 20,000 open files. `make bench WORKLOADS="cpu idle"` runs only those.
.PHONY: bench bench-check
bench:
	go -C bench run ./cmd/compare $(WORKLOADS)

# Lints the benchmark, and plays each workload at a hundredth of its size.
bench-check: $(GOLANGCI)
	go -C bench test ./...
	cd bench && $(GOLANGCI) run

# Break real processes while 200 rooms play. They need Unix, redis-server and 4,096 open files.
.PHONY: chaos chaos-short
CHAOS := go test -tags chaos -count 1 -parallel 10 -timeout 30m -v ./internal/chaos

chaos:
	$(CHAOS)

chaos-short:
	$(CHAOS) -short

# docs/simulation.md explains these four. They need nothing.
.PHONY: simulate replay sabotage churn
SEED ?= 1
SEEDS ?= 10000

simulate:
	go test ./internal/simulation -count 1 -timeout 0 -run TestSeeds -seed $(SEED) -seeds $(SEEDS)

replay:
	go test ./internal/simulation -count 1 -run TestSeeds -seed $(SEED) -seeds 1 -trace $(CURDIR)/seed-$(SEED).trace

sabotage:
	go test ./internal/simulation -count 1 -timeout 30m -v -run TestSabotage -sabotage

churn:
	go test ./internal/simulation/churn -count 1 -timeout 0 -v -rooms 10000

# Writes the sample rooms of today's stored format: see docs/storage.md.
.PHONY: samples
samples:
	go test ./internal/store/samples -count 1 -run TestWriteSamples -write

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

check: test race lint-go

# The browser targets need Node 20 and Chromium, on the PATH or named by CHROMIUM.
.PHONY: lint-web e2e firefox pictures gallery
IN_E2E := cd e2e && SERVER_BINARY=../hangmand

e2e/node_modules: e2e/package-lock.json
	cd e2e && npm ci
	touch $@

lint-web: e2e/node_modules
	cd e2e && npm run lint && npm run types

e2e: build e2e/node_modules
	$(IN_E2E) npm test

# Needs Firefox instead, on the PATH or named by FIREFOX.
firefox: build e2e/node_modules
	$(IN_E2E) node scripts/firefox.js

# Redraws the README's screenshot, the link preview and the icons.
pictures: build e2e/node_modules
	$(IN_E2E) node scripts/pictures.js

# Photographs every screen at four sizes in both themes, into e2e/test-results/gallery.
gallery: build e2e/node_modules
	$(IN_E2E) node scripts/gallery.js
