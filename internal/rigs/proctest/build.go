package proctest

import (
	"fmt"
	"os/exec"
	"path/filepath"
)

// Binary is the path of a built hangmand.
type Binary string

// Build compiles hangmand into dir.
func Build(dir string) (Binary, error) {
	path := filepath.Join(dir, "hangmand")
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, "hangmand/cmd/hangmand")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building hangmand: %w\n%s", err, output)
	}
	return Binary(path), nil
}
