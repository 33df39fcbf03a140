// Package deploy holds the files with which operators run hangmand, and tests
// that play games through them. docs/operations.md explains both.
package deploy
