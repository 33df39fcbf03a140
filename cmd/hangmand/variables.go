package main

import (
	"os"
	"slices"
	"strings"
)

// dropEmptyVariables makes an empty variable count as unset, since that is how
// compose passes on one that was not given.
func dropEmptyVariables() {
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); value == "" && strings.HasPrefix(name, "HANGMAND_") {
			_ = os.Unsetenv(name) // the name is valid, since it was set
		}
	}
}

// unknownVariables returns the names that look like settings but are none. They
// do not stop the start, since Kubernetes sets such names for a service.
func unknownVariables() []string {
	var known, unknown []string
	for _, flag := range newParser(&cli{}).Model.DefaultCmd.Flags {
		known = append(known, flag.Envs...)
	}
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "HANGMAND_") && !slices.Contains(known, name) {
			unknown = append(unknown, name)
		}
	}
	return unknown
}
