package sudoku

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/sudoku/internal/lanes"
	"github.com/numgames/numgames/pkg/sudoku/internal/oracle"
	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
	"github.com/numgames/numgames/pkg/sudoku/internal/simd"
)

// effort scales a test down under -short.
func effort(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

func solveWith(k *lanes.Kernel, puzzles []Grid) []Result {
	queue := &solveQueue{puzzles: puzzles, results: make([]Result, len(puzzles))}
	k.Solve(queue, 2)
	return queue.results
}

// checkSolvers holds the one-puzzle solvers and every kernel to the expected
// statuses, and the kernels to the very same solutions.
func checkSolvers(t rapid.TB, puzzles []Grid, want func(Grid) Status) {
	t.Helper()
	kernels := lanes.Kernels()
	results := solveWith(kernels[0], puzzles)
	for _, k := range kernels[1:] {
		if !slices.Equal(solveWith(k, puzzles), results) {
			t.Fatalf("kernels %s and %s differ", kernels[0].Name, k.Name)
		}
	}
	for i, g := range puzzles {
		var alone, vector Result
		vector.Status = Status(simd.Solve(g.raw(), 2, vector.raw()))
		alone.Status = Status(scalar.Solve(g.raw(), 2, alone.raw()))
		status := want(g)
		for name, r := range map[string]Result{"the lanes": results[i], "package scalar": alone, "package simd": vector} {
			if r.Status != status || !sound(r, g) {
				t.Fatalf("%v is %v, but %s found %v", g, status, name, r)
			}
		}
	}
}

// sound reports whether a result has just the solutions that its status promises.
func sound(r Result, puzzle Grid) bool {
	for i, solution := range r.Solutions {
		if i < int(r.Status) && !oracle.Solves(*solution.raw(), *puzzle.raw()) || i >= int(r.Status) && solution != (Grid{}) {
			return false
		}
	}
	return r.Status != Multiple || r.Solutions[0] != r.Solutions[1]
}

func oracleStatus(g Grid) Status { return Status(oracle.Count(*g.raw(), 2)) }

// alteredPuzzles returns puzzles of every fullness with a few cells changed.
func alteredPuzzles(n int, rng *rand.Rand) []Grid {
	puzzles := make([]Grid, n)
	holes := []int{Minimal, Minimal, rng.IntN(56)}[rng.IntN(3)]
	if _, err := (Generator{Seed: rng.Uint64(), Holes: holes}).Generate(puzzles, 0); err != nil {
		panic(err)
	}
	for i := range puzzles {
		*puzzles[i].raw() = oracle.Alter(*puzzles[i].raw(), rng)
	}
	return puzzles
}

func TestSolversAgreeWithTheOracle(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && seed.Set("1") != nil {
		t.Fatal("cannot fix the seed")
	}
	rapid.Check(t, func(t *rapid.T) {
		rng := NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		checkSolvers(t, alteredPuzzles(rapid.IntRange(1, effort(100)).Draw(t, "puzzles"), rng), oracleStatus)
	})
}

// A grid with two cells swapped is full, and has a fault in as few as two units.
func TestNearlySolvedGridsHaveNoSolution(t *testing.T) {
	var grids []Grid
	full := RandomGrid(NewRand(1, 0))
	for a := range full {
		for b := range a {
			if g := full; g[a] != g[b] {
				g[a], g[b] = g[b], g[a]
				grids = append(grids, g)
			}
		}
	}
	checkSolvers(t, grids, func(Grid) Status { return None })
}

// The oracle is too slow for these, but a solution proves itself, and the
// kernels and the scalar solver have to agree on the rest.
func TestSparseGrids(t *testing.T) {
	rng := NewRand(2, 0)
	grids := make([]Grid, effort(10_000))
	for i := range grids {
		*grids[i].raw() = oracle.Sparse(i%25, rng)
	}
	checkSolvers(t, grids, func(g Grid) Status { return Status(Count(g, 2)) })
}

// hiddenFlaws returns grids with a flaw that guessing at cells meets only at the end of a vast search.
func hiddenFlaws(t *testing.T) []Grid {
	t.Helper()
	return []Grid{
		mustParse(t, "......................................................123......456......78....9.."),
		mustParse(t, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."),
		mustParse(t, "......6...7.......5...36..1..6..................1........8.....25....9....9...852"),
		mustParse(t, "..4.........123.........123......................................................"),
	}
}

func TestHiddenFlawsAreFound(t *testing.T) {
	checkSolvers(t, hiddenFlaws(t), func(Grid) Status { return None })
	for _, g := range hiddenFlaws(t) {
		for _, k := range lanes.Kernels() {
			if n := k.Count(g.raw(), 1000, 2); n != 0 {
				t.Errorf("%s counts %d solutions of %v", k.Name, n, g)
			}
		}
	}
}

func TestValuesAboveNineHaveNoSolution(t *testing.T) {
	var grids []Grid
	for cell := range len(Grid{}) {
		for _, value := range []Digit{10, 16, 127, 128, 137, 255} {
			var g Grid
			g[cell] = value
			grids = append(grids, g)
		}
	}
	checkSolvers(t, grids, func(Grid) Status { return None })
}

func FuzzSolvers(f *testing.F) {
	f.Add(uint64(1), []byte{})
	f.Add(uint64(2), []byte{0, 0, 40, 5, 80, 9})
	f.Fuzz(func(t *testing.T, seed uint64, changes []byte) {
		g := alteredPuzzles(1, NewRand(seed, 0))[0]
		for change := range slices.Chunk(changes[:min(len(changes), 12)/2*2], 2) {
			g[change[0]%81] = Digit(change[1] % 10)
		}
		checkSolvers(t, []Grid{g}, oracleStatus)
	})
}

func mustParse(t testing.TB, text string) Grid {
	t.Helper()
	g, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
