package variant

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant/internal/cdcl"
)

// drawPuzzle returns a puzzle of a random kind, a third of them damaged.
func drawPuzzle(t *testing.T, rng *rand.Rand, boxRows, boxCols int) (Puzzle, oracle) {
	t.Helper()
	layout := drawLayout(rng, boxRows, boxCols)
	kind, err := NewKind(layout)
	if err != nil {
		t.Fatal(err)
	}
	p := NewPuzzle(kind)
	if solution, _ := new(solver).fill(t.Context(), p, rng, 200); solution != nil {
		givens := 35 + rng.IntN(25) // per cent
		if layout.Size <= MaxKillerSize && rng.IntN(2) == 0 {
			layout.Cages, givens = drawCages(rng, layout.Size, solution), rng.IntN(35)
		}
		for c, d := range solution {
			if rng.IntN(100) < givens {
				p.Givens[c] = d
			}
		}
		if rng.IntN(4) == 0 {
			for _, d := range solution {
				p.Candidates = append(p.Candidates, Digits(rng.Uint32()|rng.Uint32())&kind.Digits()|DigitsOf(d))
			}
		}
	}
	if cages := layout.Cages; len(cages) > 0 && rng.IntN(3) == 0 {
		cages[rng.IntN(len(cages))].Sum++
		cage := &cages[rng.IntN(len(cages))]
		cage.Sum = max(cage.Sum-rng.IntN(2), 1)
	} else if rng.IntN(4) == 0 {
		p.Givens[rng.IntN(kind.Cells())] = Digit(1 + rng.IntN(layout.Size))
	}
	if p.Kind, err = kind.WithCages(layout.Cages); err != nil {
		t.Fatal(err)
	}
	o := oracle{Layout: layout}
	for c := range Cell(kind.Cells()) {
		o.allowed = append(o.allowed, p.Allowed(c))
	}
	return p, o
}

// countByLearning uses the solver of large grids at any size.
func countByLearning(p Puzzle, limit int) (n int) {
	var adapter solver
	adapter.load(p)
	var houses [][]int
	for _, house := range p.Kind.Houses() {
		houses = append(houses, appendCells(nil, house.Cells))
	}
	adapter.large.SetHouses(p.Kind.Size(), houses)
	adapter.large.Search(cdcl.Job{Allowed: adapter.allowed, DeadEnd: func() bool { return true }, Found: func([]uint8) bool { n++; return n < limit }})
	return n
}

func TestSolutionsMatchTheOracle(t *testing.T) {
	const limit = 60
	boxes := [][2]int{{2, 2}, {1, 5}, {2, 3}, {3, 2}, {1, 7}, {2, 4}, {3, 3}, {3, 3}, {2, 5}, {3, 4}, {4, 4}}
	var seen [3]int // puzzles with none, one and several
	for seed := range 440 {
		box := boxes[seed%len(boxes)]
		p, o := drawPuzzle(t, sudoku.NewRand(1, uint64(seed)), box[0], box[1])
		want, ok := o.count(limit, 3000)
		if !ok {
			continue
		}
		seen[min(want, 2)]++
		found := map[string]bool{}
		for g, err := range Solutions(t.Context(), p) {
			if err != nil || !o.isSolution(g) || found[FromOne.Format(g)] {
				t.Fatalf("seed %d: %s is wrong or repeated (%v)", seed, FromOne.Format(g), err)
			}
			if found[FromOne.Format(g)] = true; len(found) == limit {
				break
			}
		}
		if len(found) != want {
			t.Errorf("seed %d: %d solutions, want %d", seed, len(found), want)
		}
		if o.Cages == nil {
			if got := countByLearning(p, limit); got != want {
				t.Errorf("seed %d: %d solutions by learning, want %d", seed, got, want)
			}
		}
	}
	if slices.Min(seen[:]) < 50 {
		t.Errorf("too few puzzles of some status: %v", seen)
	}
}

func TestKnownCounts(t *testing.T) {
	const all = 1 << 30
	// Enough solutions for restarts, and for learned clauses to be forgotten.
	loose, err := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....6...8.......9....4..")
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]int{
		"2x2:p":              288,
		"2x2x:p":             48,
		"2x3x:zj":            8640,
		"4j:p,l____________": 576, // Latin squares
		loose.String():       sudoku.Count(loose, all),
	} {
		p := mustParse(t, line, Options{})
		if got, err := Count(t.Context(), p, all); got != want || err != nil {
			t.Errorf("%s has %d solutions (%v), want %d", line, got, err, want)
		}
		if got := countByLearning(p, all); got != want {
			t.Errorf("%s has %d solutions by learning, want %d", line, got, want)
		}
	}
}

func TestAReusedSolverGivesTheSameSolutions(t *testing.T) {
	var reused solver
	for seed := range uint64(30) {
		p, _ := drawPuzzle(t, sudoku.NewRand(2, seed), 3, 3+int(seed%2))
		got, _ := reused.fill(t.Context(), p, sudoku.NewRand(3, seed), 500)
		want, _ := new(solver).fill(t.Context(), p, sudoku.NewRand(3, seed), 500)
		if !slices.Equal(got, want) {
			t.Errorf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestSearchEndsWithItsContext(t *testing.T) {
	for _, cells := range []int{81, 625} {
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range Solutions(ctx, mustParse(t, strings.Repeat(".", cells), Options{})) {
			errs = append(errs, err)
			cancel()
		}
		cancel()
		if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
			t.Errorf("%d cells: got %v, want one solution and the error", cells, errs)
		}
	}
}
