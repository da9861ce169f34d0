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
	exampleBlock = regexp.MustCompile("(?ms)^```(?:console|text file=(\\S+))\n(.*?)^```$")
	shellPrompt  = regexp.MustCompile(`(?m)^\$ `)
	localLink    = regexp.MustCompile(`(?:\]\(|(?:href|src)=")([\w./-]*)(?:#([^)"]+))?[)"]`)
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
// A block marked `text file=NAME` is saved there first, as the reader is told to do.
func TestDocumentedExamples(t *testing.T) {
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			for _, block := range exampleBlock.FindAllStringSubmatch(readPage(t, page), -1) {
				file, text := block[1], block[2]
				if file == "" {
					runExamples(t, home, pageLocale(page), text)
				} else if err := os.WriteFile(filepath.Join(home, file), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// pageLocale returns the locale of a page's readers: zh_CN.UTF-8 for zh-CN.md.
func pageLocale(page string) string {
	if region, found := strings.CutPrefix(filepath.Base(page), "zh-"); found {
		return "zh_" + strings.TrimSuffix(region, ".md") + ".UTF-8"
	}
	return "en_US.UTF-8"
}

func runExamples(t *testing.T, home, locale, block string) {
	for _, example := range shellPrompt.Split(block, -1)[1:] {
		command, want, _ := strings.Cut(strings.ReplaceAll(example, "\\\n", ""), "\n")
		shell := isolatedCommand(t, home, "sh", "-c", command)
		shell.Env = append(shell.Env, "LANG="+locale)
		// Examples show refusals too, so the output is the test, not the exit code.
		got, _ := shell.CombinedOutput()
		if !outputPattern(want).MatchString(trimLines(string(got))) {
			t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, want)
		}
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

func TestReadmeListsEveryPage(t *testing.T) {
	_, manual, _ := strings.Cut(readPage(t, "../../README.md"), "## Manual")
	for _, page := range manualPages(t) {
		if name := filepath.Base(page); name != "README.md" && !strings.Contains(manual, "(docs/"+name+")") {
			t.Errorf("the README's table of pages lacks %s", name)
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
