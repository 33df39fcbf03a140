// Package metrics holds what a node counts. No label names a room or a player.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Set is one node's metrics.
type Set struct {
	Connections     prometheus.Gauge
	Rooms           prometheus.Gauge
	StoreUp         prometheus.Gauge
	StoreUsedBytes  prometheus.Gauge
	StoreLimitBytes prometheus.Gauge
	StoreNearlyFull prometheus.Gauge
	Commands        *prometheus.CounterVec // by result: "ok" or the error code
	CommitSeconds   prometheus.Histogram
	FanOutSeconds   prometheus.Histogram
	Conflicts       prometheus.Counter
	Resyncs         prometheus.Counter
	DroppedReaders  prometheus.Counter
	DamagedRooms    prometheus.Counter
	Panics          prometheus.Counter

	registry *prometheus.Registry
}

// New returns a Set with a registry of its own.
func New() *Set {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(prometheus.WrapRegistererWithPrefix("hangmand_", registry))
	gauge := func(name, help string) prometheus.Gauge {
		return factory.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	latency := func(name, help string) prometheus.Histogram {
		return factory.NewHistogram(prometheus.HistogramOpts{
			Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.0001, 2, 16),
		})
	}
	return &Set{
		Connections:     gauge("connections", "Open WebSocket connections."),
		Rooms:           gauge("rooms", "Rooms live on this node."),
		StoreUp:         gauge("store_up", "1 while the store takes this node's writes."),
		StoreUsedBytes:  gauge("store_used_bytes", "What the store holds; 0 if it does not say."),
		StoreLimitBytes: gauge("store_limit_bytes", "What the store may hold; 0 if no limit is known."),
		StoreNearlyFull: gauge("store_nearly_full", "1 while new rooms and word lists are refused for lack of space."),
		Commands: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "commands_total", Help: "Commands answered, by result: ok or the error code.",
		}, []string{"result"}),
		CommitSeconds:  latency("commit_seconds", "Time for the store to answer a commit."),
		FanOutSeconds:  latency("fanout_seconds", "Time to queue an event for all of its readers on this node."),
		Conflicts:      counter("conflicts_total", "Commits tried again because another node wrote first."),
		Resyncs:        counter("resyncs_total", "Times that a room's clients were sent a sync."),
		DroppedReaders: counter("dropped_readers_total", "Connections closed for reading too slowly."),
		DamagedRooms:   counter("damaged_rooms_total", "Times that a stored room could not be read."),
		Panics:         counter("panics_total", "Panics contained to one room or connection."),
		registry:       registry,
	}
}

// Handler serves the set in Prometheus's format.
func (s *Set) Handler() http.Handler {
	return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{})
}
