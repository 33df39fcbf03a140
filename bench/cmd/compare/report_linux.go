package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// report collects each figure's value from every run.
type report struct{ figures []*figure }

type figure struct {
	name, unit string
	values     []float64
}

func (r *report) add(name, unit string, value float64) {
	i := slices.IndexFunc(r.figures, func(f *figure) bool { return f.name == name })
	if i < 0 {
		i, r.figures = len(r.figures), append(r.figures, &figure{name: name, unit: unit})
	}
	r.figures[i].values = append(r.figures[i].values, value)
}

func (r *report) micros(name string, d time.Duration) { r.add(name, "µs", d.Seconds()*1e6) }

func (r *report) millis(name string, d time.Duration) { r.add(name, "ms", d.Seconds()*1e3) }

func (r *report) kibibytes(name string, bytes int) { r.add(name, "KiB", float64(bytes)/1024) }

// ratio is taken within one run, so that the machine's drift cancels out.
func ratio[T time.Duration | int](r *report, name string, a, b T) {
	r.add(name, "×", float64(a)/float64(b))
}

// String gives each figure's median and range.
func (r *report) String() string {
	var text strings.Builder
	for _, f := range r.figures {
		sorted := slices.Sorted(slices.Values(f.values))
		n := len(sorted)
		median := (sorted[(n-1)/2] + sorted[n/2]) / 2
		fmt.Fprintf(&text, "  %-64s %9.2f %-3s (%.2f to %.2f)\n", f.name, median, f.unit, sorted[0], sorted[n-1])
	}
	return text.String()
}
