package sudokucmd

import (
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/review"
	"github.com/numgames/numgames/pkg/sudoku"
)

// notUnique says why a puzzle whose status is None or Multiple will not do.
func notUnique(l lang.Language, grid sudoku.Grid, status sudoku.Status) error {
	if status == sudoku.Multiple {
		return lang.Errorf("the puzzle has more than one solution; look for a given that was left out")
	}
	if clashes := grid.Clashes(); len(clashes) > 0 {
		return lang.Errorf("the puzzle has no solution: %s", l.List(review.Clashes(l, clashes)))
	}
	return lang.Errorf("the puzzle has no solution, although no two digits clash; look for one that was copied wrongly")
}
