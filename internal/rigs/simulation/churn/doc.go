// Package churn has only tests. They go through many rooms and check that none
// leaves anything behind. They weigh the heap, so they have a process to themselves.
package churn
