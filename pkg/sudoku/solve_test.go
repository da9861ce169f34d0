package sudoku

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/internal/oracle"
)

func TestResultsDoNotDependOnTheBatch(t *testing.T) {
	rng := NewRand(3, 0)
	puzzles := alteredPuzzles(effort(600), rng)
	for i := range effort(200) {
		*puzzles[3*i].raw() = oracle.Sparse(i%25, rng)
	}
	for name, solve := range map[string]func([]Result, []Grid){"SolveAll": SolveAll, "SolveFirst": SolveFirst} {
		want, got := make([]Result, len(puzzles)), make([]Result, len(puzzles))
		solve(want, puzzles)
		for _, size := range []int{1, 5, fewPuzzles, 300} {
			for at := 0; at < len(puzzles); at += size {
				got[at].Solutions[1][0] = 7 // results are reused
				solve(got[at:], puzzles[at:min(at+size, len(puzzles))])
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s differs in batches of %d", name, size)
			}
		}
	}
}

func TestSolveFirst(t *testing.T) {
	puzzles := alteredPuzzles(300, NewRand(4, 0))
	results := make([]Result, len(puzzles))
	SolveFirst(results, puzzles)
	for i, r := range results {
		solved := r.Status == Solved && oracle.Solves(*r.Solutions[0].raw(), *puzzles[i].raw()) && r.Solutions[1] == Grid{}
		if solvable := oracleStatus(puzzles[i]) != None; solved != solvable || !solvable && r != (Result{}) {
			t.Fatalf("%v gave %v", puzzles[i], r)
		}
	}
}

func TestCountAgreesWithTheOracle(t *testing.T) {
	rng := NewRand(5, 0)
	for range effort(10) {
		for _, g := range alteredPuzzles(30, rng) {
			limit := rng.IntN(300)
			if got, want := Count(g, limit), min(oracle.Count(*g.raw(), limit), limit); got != want {
				t.Fatalf("Count(%v, %d) = %d, want %d", g, limit, got, want)
			}
		}
	}
}

// corpus returns the lines of a public puzzle set that hold a puzzle.
func corpus(t testing.TB, name string) (puzzles []Grid, lines []string) {
	t.Helper()
	if os.Getenv("NUMGAMES_CORPUS") == "" || testing.Short() {
		t.Skip("needs NUMGAMES_CORPUS, and a full run")
	}
	text, err := os.ReadFile(filepath.Join(os.Getenv("NUMGAMES_CORPUS"), "sudoku", name))
	if err != nil {
		t.Fatal(err)
	}
	lines = regexp.MustCompile(`(?m)^[.0-9]{81}.*`).FindAllString(string(text), -1)
	for _, line := range lines {
		puzzles = append(puzzles, mustParse(t, line[:81]))
	}
	if len(puzzles) == 0 {
		t.Fatalf("no puzzle in %s", name)
	}
	return puzzles, lines
}

func TestCorpus(t *testing.T) {
	for name, want := range map[string]Status{
		"17clue.txt": Unique, "top1465.txt": Unique, "hardest11plus.txt": Unique, "serg_multi.txt": Multiple,
	} {
		puzzles, _ := corpus(t, name)
		results := make([]Result, len(puzzles))
		SolveAll(results, puzzles)
		for i, r := range results {
			if r.Status != want || !sound(r, puzzles[i]) {
				t.Fatalf("%s: %v gave %v", name, puzzles[i], r)
			}
		}
	}
}

func TestCorpusCounts(t *testing.T) {
	puzzles, lines := corpus(t, "tdoku_test_puzzles.txt")
	for i, line := range lines {
		want := strings.TrimSpace(strings.Split(line, ":")[1])
		if got := Count(puzzles[i], 1_000_000); strconv.Itoa(got) != want {
			t.Errorf("%v has %s solutions, not %d", puzzles[i], want, got)
		}
	}
}

func BenchmarkSolveAll(b *testing.B) {
	puzzles, results := make([]Grid, 10_000), make([]Result, 10_000)
	if _, err := (Generator{Holes: Minimal}).Generate(puzzles, 0); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		SolveAll(results, puzzles)
	}
	b.ReportMetric(float64(b.N*len(puzzles))/b.Elapsed().Seconds(), "puzzles/s")
}
