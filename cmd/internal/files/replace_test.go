//go:build unix

package files

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
)

func writing(text string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, _ = io.WriteString(w, text)
		return err
	}
}

func TestFailedReplaceLeavesTheFileAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Replace("save", writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	failure := errors.New("halfway")
	if err := Replace("save", writing(strings.Repeat("new", 9999), failure)); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	content, _ := os.ReadFile("save")
	left, _ := os.ReadDir(".")
	if string(content) != "old" || len(left) != 1 {
		t.Errorf("the file holds %.9q, among %v", content, left)
	}
	if err := Replace("missing/save", writing("", nil)); err == nil || !strings.Contains(err.Error(), "missing/save") {
		t.Errorf("a missing folder gave %v", err)
	}
}

func TestReplaceKeepsLinksAndModes(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("save", nil, 0o600), os.Symlink("save", "link"), Replace("link", writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile("save")
	if info, err := os.Stat("save"); err != nil || string(content) != "new" || info.Mode() != 0o600 {
		t.Errorf("the target holds %q: %v, %v", content, info, err)
	}
}
