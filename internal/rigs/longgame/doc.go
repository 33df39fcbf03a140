// Package longgame holds the benchmarks that set a room's late moves beside its first:
// a class's hundredth word, its twelfth week, and a group's 365th day. docs/performance.md
// has the command and the results.
package longgame
