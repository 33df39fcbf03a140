// Package stack lets a new goroutine take the stack that it will need in one go.
// Go starts it small and doubles it by copying, which is slow once it is deep.
package stack

// Grow makes room for a value of type Space, such as [5000]byte.
func Grow[Space any]() { holdOnStack[Space](nil) }

// holdOnStack never makes its value, but Go sets aside the room on entry.
//
//go:noinline
func holdOnStack[Space any](use func(Space)) {
	if use != nil {
		var space Space
		use(space)
	}
}
