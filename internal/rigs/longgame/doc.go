// Package longgame holds the benchmark that sets a class's hundredth word beside
// its first. docs/storage.md has the command and the results.
package longgame
