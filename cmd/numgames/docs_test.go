//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")
	shellPrompt  = regexp.MustCompile(`(?m)^\$ `)
	localLink    = regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^\p{L}\p{N} _-]`)
)

func manualPages(t *testing.T) []string {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(pages, "../../README.md")
}

func readPage(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestDocumentedExamples runs the `$ ` lines of each page's console blocks, in order,
// in one empty folder. Each must print what follows it; "..." stands for any text.
func TestDocumentedExamples(t *testing.T) {
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			for _, block := range consoleBlock.FindAllStringSubmatch(readPage(t, page), -1) {
				for _, example := range shellPrompt.Split(block[1], -1)[1:] {
					command, want, _ := strings.Cut(strings.ReplaceAll(example, "\\\n", ""), "\n")
					// Examples show refusals too, so the output is the test, not the exit code.
					got, _ := isolatedCommand(t, home, "sh", "-c", command).CombinedOutput()
					if !outputPattern(want).MatchString(trimLines(string(got))) {
						t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, want)
					}
				}
			}
		})
	}
}

func outputPattern(shown string) *regexp.Regexp {
	pattern := regexp.QuoteMeta(trimLines(shown))
	// Three dots are blanks within a sudoku, and an ellipsis only between spaces.
	pattern = regexp.MustCompile(`(^|\s)\\\.\\\.\\\.(\s|$)`).ReplaceAllString(pattern, `${1}(?s:.*)${2}`)
	return regexp.MustCompile("^" + pattern + "$")
}

func trimLines(text string) string {
	return strings.TrimRight(regexp.MustCompile(` +\n`).ReplaceAllString(text, "\n"), " \n")
}

func TestManualLinks(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range localLink.FindAllStringSubmatch(readPage(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" && !hasAnchor(readPage(t, target), link[2]) {
				t.Errorf("%s: %s has no heading for #%s", page, target, link[2])
			}
		}
	}
}

func hasAnchor(page, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
