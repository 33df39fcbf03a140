// Package rawconn reads and writes a TCP connection without waking Go's monitor thread.
//
// Go prepares for any system call to block. In a process that was idle, that wakes
// the monitor, which then polls many times before it sleeps again. A node is idle
// between any two guesses, so it would pay that for each, although a call on a socket
// never blocks. Here a timer wakes the monitor instead, a hundred times a second.
package rawconn
