// Package simulation has only tests. They run real hubs on one store under a
// fake clock, break things as a seed dictates, and check the recorded history
// against the six promises. docs/simulation.md is the manual.
package simulation
