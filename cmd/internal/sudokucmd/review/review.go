// Package review finds what is wrong in a grid that someone has filled in.
package review

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/pkg/sudoku"
)

// A Status is a review in one word.
type Status string

// The statuses.
const (
	Complete   Status = "complete"
	Incomplete Status = "incomplete" // but right so far
	Wrong      Status = "wrong"
	Invalid    Status = "invalid" // the grid could not be read
)

// A Review is what is right and wrong in a grid.
type Review struct {
	Grid    sudoku.Grid
	Clashes []sudoku.Clash
	Changed []sudoku.Cell // givens that the grid does not keep
	Wrong   []sudoku.Cell // entries that are in no solution of the givens

	givens         sudoku.Grid
	givensSolvable bool
	solvable       bool
}

// Of reviews a grid against its givens, which are empty if they are not known.
func Of(grid, givens sudoku.Grid) Review {
	result := sudoku.Solve(givens)
	r := Review{
		Grid: grid, Clashes: grid.Clashes(),
		givens: givens, givensSolvable: result.Status != sudoku.None, solvable: sudoku.Count(grid, 1) == 1,
	}
	for _, cell := range board.Differences(grid, givens) {
		switch {
		case givens[cell] != 0:
			r.Changed = append(r.Changed, cell)
		case r.knowsGivens() && spoils(givens, result, cell, grid[cell]):
			r.Wrong = append(r.Wrong, cell)
		}
	}
	return r
}

// spoils reports whether givens that have a solution have none with the digit.
func spoils(givens sudoku.Grid, result sudoku.Result, cell sudoku.Cell, digit sudoku.Digit) bool {
	if result.Status == sudoku.None || result.Solutions[0][cell] == digit {
		return false
	}
	givens[cell] = digit
	return result.Status == sudoku.Unique || sudoku.Count(givens, 1) == 0
}

func (r Review) knowsGivens() bool { return r.givens != sudoku.Grid{} }

// Status sums the review up. A grid that cannot be finished is Wrong.
func (r Review) Status() Status {
	switch {
	case !r.solvable || len(r.Changed) > 0:
		return Wrong
	case r.Grid.Blanks() > 0:
		return Incomplete
	}
	return Complete
}

func (r Review) clashes(cell sudoku.Cell) bool {
	return slices.ContainsFunc(r.Clashes, func(c sudoku.Clash) bool { return slices.Contains(c.Cells[:], cell) })
}
