// Package cldr reads the names and keywords that Unicode CLDR gives to emoji.
package cldr

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// Annotation describes one emoji in one language.
type Annotation struct {
	Names    []string `json:"tts"` // at most one
	Keywords []string `json:"default"`
}

// Annotations reads a language from an unpacked cldr-annotations-full package.
// The keys are emoji without U+FE0F.
func Annotations(folder, code string) (map[string]Annotation, error) {
	if code == "nb" {
		code = "no"
	}
	data, err := os.ReadFile(filepath.Join(folder, "annotations", code, "annotations.json"))
	if err != nil {
		return nil, err
	}
	var file struct {
		Annotations struct{ Annotations map[string]Annotation }
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("the annotations of %s: %w", code, err)
	}
	return file.Annotations.Annotations, nil
}
