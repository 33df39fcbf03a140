package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestBackupAndRestoreRefuseWhereRedisIsInUse(t *testing.T) {
	for _, variable := range []string{"HANGMAND_REDIS", "HANGMAND_REDIS_FILE"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, "set")
			for _, command := range []string{"backup", "restore"} {
				err := run([]string{command, filepath.Join(t.TempDir(), "rooms.backup"), "--data", t.TempDir()})
				if err == nil || !strings.HasPrefix(err.Error(), variable+" is set") {
					t.Errorf("%s gave %v, want a refusal that names %s", command, err, variable)
				}
			}
		})
	}
}
