// Command notices gathers the licences of all that the hangmand binary contains:
// Go, each package that is linked on any system, and the project's third-party data.
//
//	go generate ./cmd/hangmand/notices
package main

import (
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	systems = []string{"linux", "darwin", "windows"}
	// dataFolders are searched for the notices of third-party data.
	dataFolders = []string{"internal", "tools", "web"}
	noticeName  = regexp.MustCompile(`(?i)^([a-z]+-)?(licen[cs]e|copying|copyright|notice|patents)(-\w+)?(\.txt|\.md)?$`)
)

// sources maps the name under which each notice is printed to its file.
type sources map[string]string

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices PROJECT-FOLDER OUTPUT-FILE")
	}
	text, err := gather(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func gather(project string) (string, error) {
	found := sources{}
	if err := found.addGo(project); err != nil {
		return "", err
	}
	for _, system := range systems {
		if err := found.addModules(project, system); err != nil {
			return "", err
		}
	}
	if err := found.addData(project); err != nil {
		return "", err
	}
	return found.render()
}

func runGo(project, system string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = project, append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	return strings.TrimSpace(string(output)), err
}

func (s sources) addGo(project string) error {
	root, err := runGo(project, "", "env", "GOROOT")
	if err != nil {
		return err
	}
	if s.addFolder("Go", root) == 0 {
		return fmt.Errorf("%s has no licence file; use a Go release from go.dev", root)
	}
	return nil
}

// addModules looks in each linked package's folder and those above it, since a
// module may hold another project's code under that project's own licence.
func (s sources) addModules(project, system string) error {
	const format = "{{with .Module}}{{if not .Main}}{{$.ImportPath}}\t{{$.Dir}}\t{{.Path}}{{end}}{{end}}"
	listing, err := runGo(project, system, "list", "-deps", "-f", format, "./cmd/hangmand")
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(listing, "\n") {
		fields := strings.Split(line, "\t")
		name, folder, module := fields[0], fields[1], fields[2]
		for ; name != module; name, folder = name[:strings.LastIndex(name, "/")], filepath.Dir(folder) {
			s.addFolder(name, folder)
		}
		if s.addFolder(module, folder) == 0 {
			return fmt.Errorf("the module %s has no licence file", module)
		}
	}
	return nil
}

// addFolder returns how many notices the folder has.
func (s sources) addFolder(name, folder string) (count int) {
	files, _ := os.ReadDir(folder) // the callers report a folder that must have one
	for _, file := range files {
		if !file.IsDir() && noticeName.MatchString(file.Name()) {
			s[name+": "+file.Name()] = filepath.Join(folder, file.Name())
			count++
		}
	}
	return count
}

func (s sources) addData(project string) error {
	for _, top := range dataFolders {
		err := fs.WalkDir(os.DirFS(project), top, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || !entry.IsDir():
				return err
			case entry.Name() == "testdata", entry.Name() == "node_modules":
				return fs.SkipDir
			}
			s.addFolder("data in "+path, filepath.Join(project, path))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// render prints each text once, under the names of all that share it.
func (s sources) render() (string, error) {
	var texts []string
	names := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		content, err := os.ReadFile(s[name])
		if err != nil {
			return "", err
		}
		text := strings.Trim(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n")
		if names[text] == nil {
			texts = append(texts, text)
		}
		names[text] = append(names[text], name)
	}
	var out strings.Builder
	out.WriteString("hangmand contains code and data by others, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, text := range texts {
		fmt.Fprintf(&out, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(names[text], "\n"), rule, text)
	}
	return out.String(), nil
}
