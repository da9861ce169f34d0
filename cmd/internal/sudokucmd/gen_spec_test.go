package sudokucmd

import (
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

func TestDifferentOptionsShareNoSolution(t *testing.T) {
	base := puzzleSpec{seed: 1, holes: anyHoles}
	specs := []puzzleSpec{base, {seed: 1, holes: 40}, {seed: 1, holes: 41}, {seed: 1, holes: 40, symmetry: sudoku.Mirror}}
	for d := range logic.Diabolical + 1 {
		specs = append(specs, base.withDifficulty(d), specs[1].withDifficulty(d))
	}
	solutions := map[sudoku.Grid]puzzleSpec{}
	for _, spec := range specs {
		puzzles := make([]sudoku.Grid, 5)
		if _, err := spec.generateClassic(t.Context(), puzzles, 0, nil); err != nil {
			t.Fatal(err)
		}
		for _, puzzle := range puzzles {
			solution := sudoku.Solve(puzzle).Solutions[0]
			if other, seen := solutions[solution]; seen {
				t.Errorf("%+v and %+v share the solution %v", spec, other, solution)
			}
			solutions[solution] = spec
		}
	}
}
