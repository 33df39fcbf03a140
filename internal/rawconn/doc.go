// Package rawconn reads and writes a TCP connection without telling Go's scheduler.
//
// Go prepares for any system call to block. In a process that was idle, that wakes
// the scheduler's monitor thread, which then polls many times before it sleeps again.
// A node is idle between any two guesses, so it would pay that for each. A call on a
// socket never blocks, and needs none of it.
package rawconn
