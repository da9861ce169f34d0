package variant_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// solo runs Solo from Debian's sgt-puzzles, and fails if it complains.
func solo(t *testing.T, input string, args ...string) string {
	t.Helper()
	const program = "/usr/games/sgt-solo"
	if _, err := os.Stat(program); err != nil && os.Getenv("CI") == "" {
		t.Skip("Solo is not installed")
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v %s: %v\n%s", args, input, err, &complaints)
	}
	return string(output)
}

func TestWeSolveWhatSoloMakes(t *testing.T) {
	for _, params := range []string{"3x2", "2x5", "2x2x", "2x4x", "3x4x", "5j", "7j", "9j", "6jx", "2x2k", "2x3k", "3x3k", "3x3xk", "4jxk"} {
		ids := strings.Fields(solo(t, "", "--generate", "3", params+"db#1"))
		if len(ids) != 3 {
			t.Fatalf("Solo made %q", ids)
		}
		for _, id := range ids {
			p, err := variant.Parse(id, variant.Options{})
			if err != nil {
				t.Fatalf("%s: %v", id, err)
			}
			if n, err := variant.Count(t.Context(), p, 2); n != 1 || err != nil || p.String() != id {
				t.Errorf("%s has %d solutions (%v), and is written as %v", id, n, err, p)
			}
		}
	}
}

// Rows as regions make a run of open edges that needs a z.
func TestSoloReadsLongRuns(t *testing.T) {
	latin, err := variant.Parse(".23456234561345612456123561234612345 111111222222333333444444555555666666", variant.Options{Variants: variant.Jigsaw})
	if err != nil {
		t.Fatal(err)
	}
	if id := latin.String(); !strings.Contains(id, ",z") || solo(t, id+"\n", "--print", "1x1", "--with-solutions") == "" {
		t.Errorf("Solo printed nothing for %s, or it has no z", id)
	}
}
