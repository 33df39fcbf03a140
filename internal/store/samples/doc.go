// Package samples has only tests. It keeps rooms as each format stored them, in
// both stores, and plays on from every one. docs/architecture.md says how to add more.
package samples
