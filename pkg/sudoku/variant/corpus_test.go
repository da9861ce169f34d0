package variant_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func TestPublishedPuzzles(t *testing.T) {
	corpus := os.Getenv("NUMGAMES_CORPUS")
	if corpus == "" {
		t.Skip("NUMGAMES_CORPUS is not set")
	}
	for _, set := range []struct {
		file         string
		limit, count int
	}{
		{"killer_tarek.txt", 2, 1},
		{"killer_zero.txt", 2, 1},
		{"jigsaw_impossible.txt", 2, 0},
		{"random16.txt", 1, 1},
		{"random25.txt", 1, 1},
	} {
		text, err := os.ReadFile(filepath.Join(corpus, "kinds", set.file))
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Fields(string(text)) {
			p, err := variant.Parse(line, variant.Options{})
			if err != nil {
				t.Fatalf("%s, line %d: %v", set.file, i+1, err)
			}
			if n, err := variant.Count(t.Context(), p, set.limit); n != set.count || err != nil {
				t.Errorf("%s, line %d: %d solutions (%v), want %d", set.file, i+1, n, err, set.count)
			}
		}
	}
}
