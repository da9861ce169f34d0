package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const program = "github.com/numgames/numgames/cmd/numgames"

// releaseTargets are those of .goreleaser.yaml. Each links a slightly different set of modules.
var releaseTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_.][^.]*)?(\.md|\.txt)?$`)

// A component is something that the program links, with the files that hold its terms.
type component struct {
	root  string
	files []string
}

// writeNotices writes the licences of all that is linked into the program for any of the targets.
func writeNotices(w io.Writer, targets []string) error {
	components, err := linkedComponents(targets)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(components))
	fmt.Fprintf(w, "numgames includes the following software and fonts. Their licences and notices follow.\n\n  %s\n", strings.Join(names, "\n  "))
	for _, name := range names {
		c := components[name]
		if len(c.files) == 0 {
			return fmt.Errorf("%s has no licence file", name)
		}
		slices.Sort(c.files)
		for _, path := range slices.Compact(c.files) {
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			rule := strings.Repeat("=", 79)
			fmt.Fprintf(w, "\n%s\n%s: %s\n%[1]s\n\n%[4]s", rule, name, filepath.ToSlash(path[len(c.root)+1:]), text)
		}
	}
	return nil
}

func linkedComponents(targets []string) (map[string]*component, error) {
	components := map[string]*component{}
	add := func(name, root string, files ...string) {
		if components[name] == nil {
			components[name] = &component{root: root}
		}
		components[name].files = append(components[name].files, files...)
	}
	// Each line has a name, a root folder, and a package's folder below that.
	const format = `{{if .Standard}}The Go standard library{{"\t"}}{{.Root}}{{"\t"}}{{.Dir}}` +
		`{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}{{"\t"}}{{.Module.Dir}}{{"\t"}}{{.Dir}}{{end}}`
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		list := exec.Command("go", "list", "-deps", "-f", format, program)
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("go list for %s: %w", target, err)
		}
		for line := range strings.Lines(string(out)) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			name, root, dir := fields[0], fields[1], fields[2]
			files, err := noticesAbove(dir, root)
			if err != nil {
				return nil, err
			}
			add(name, root, files...)
			if fonts := filepath.Dir(dir); filepath.Base(fonts) == "gofont" {
				add("The Go fonts", fonts, filepath.Join(fonts, "ttfs", "README"))
			}
		}
	}
	return components, nil
}

// noticesAbove returns the licence files in dir and in each folder from there up to root.
func noticesAbove(dir, root string) (files []string, err error) {
	for ; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && noticeFile.MatchString(name) && filepath.Ext(name) != ".go" {
				files = append(files, filepath.Join(dir, name))
			}
		}
	}
	return files, nil
}
