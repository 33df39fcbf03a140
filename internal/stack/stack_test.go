package stack

import (
	"testing"
	"unsafe"
)

// A variable on the stack has a new address once the stack has grown.
func TestAStackGrowsOnce(t *testing.T) {
	var local int
	before := uintptr(unsafe.Pointer(&local))
	Grow[[100 << 10]byte]()
	grown := uintptr(unsafe.Pointer(&local))
	Grow[[50 << 10]byte]()
	if after := uintptr(unsafe.Pointer(&local)); grown == before || after != grown {
		t.Errorf("the stack was at %#x, then %#x, then %#x", before, grown, after)
	}
}
