package main

import (
	"fmt"

	"hangmand/cmd/hangmand/notices"
)

type noticesCmd struct{}

// Run prints the notices.
func (*noticesCmd) Run() error {
	_, err := fmt.Print(notices.Text())
	return err
}
