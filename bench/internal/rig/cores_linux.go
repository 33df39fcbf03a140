package rig

import (
	"errors"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// lastCore returns the highest core that this program may use.
func lastCore() (int, error) {
	var allowed unix.CPUSet
	err := unix.SchedGetaffinity(0, &allowed)
	core := -1
	for left := allowed.Count(); left > 0; {
		if core++; allowed.IsSet(core) {
			left--
		}
	}
	return core, err
}

// ReserveCore keeps this program, and each Redis that it then starts, off the
// core of the pinned kinds until release. With only one core, all share it.
func (r *Rig) ReserveCore() (release func(), _ error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return nil, err
	}
	rest := allowed
	if rest.Count() > 1 {
		rest.Clear(r.lastCore)
	}
	return func() { _ = confineThreads(&allowed) }, confineThreads(&rest) // the same call has just worked
}

// confineThreads goes through all of this program's, since Linux keeps a set for each.
func confineThreads(cores *unix.CPUSet) error {
	threads, err := os.ReadDir("/proc/self/task")
	if err != nil {
		return err
	}
	for _, thread := range threads {
		id, err := strconv.Atoi(thread.Name())
		if err == nil {
			err = unix.SchedSetaffinity(id, cores)
		}
		if err != nil && !errors.Is(err, unix.ESRCH) { // a thread may have ended
			return err
		}
	}
	return nil
}
