package sudokucmd

import (
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func TestDifferentOptionsShareNoSolution(t *testing.T) {
	base := newPuzzleSpec(kindOptions{}, 1)
	specs := []puzzleSpec{base, base, base, base}
	specs[1].holes, specs[2].holes, specs[3].symmetry = 40, 41, sudoku.Mirror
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

func TestNewPuzzleMeetsTheChoice(t *testing.T) {
	for choice, want := range map[puzzleChoice]logic.Difficulty{
		{kindOptions: kindOptions{size: 4}, difficulty: logic.Hard, holes: anyHoles}:                           logic.Easy,
		{kindOptions: kindOptions{size: 6}, difficulty: logic.Hard, holes: 3}:                                  logic.Easy,
		{kindOptions: kindOptions{size: 6}, difficulty: logic.Medium, difficultyGiven: true, holes: 21}:        logic.Medium,
		{kindOptions: kindOptions{size: 6, variants: variant.Killer}, difficulty: logic.Hard, holes: anyHoles}: logic.Hard,
		{difficulty: logic.Easy, difficultyGiven: true, holes: 41}:                                             logic.Easy,
	} {
		puzzle, err := newPuzzle(t.Context(), choice)
		if err != nil {
			t.Fatalf("%+v: %v", choice, err)
		}
		grade, err := variant.Rate(t.Context(), puzzle)
		if err != nil || grade.Difficulty != want || choice.holes != anyHoles && puzzle.Givens.Blanks() != choice.holes {
			t.Errorf("%+v gave %v, rated %+v (%v)", choice, puzzle, grade, err)
		}
	}
}
