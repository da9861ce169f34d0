package sudokucmd

import (
	"slices"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/board"
	"github.com/numgames/numgames/pkg/sudoku"
)

// A gridStatus is what check says of a grid.
type gridStatus string

const (
	gridComplete   gridStatus = "complete"
	gridIncomplete gridStatus = "incomplete"
	gridWrong      gridStatus = "wrong"
	gridInvalid    gridStatus = "invalid"
)

// A verdict is what is right and wrong in a grid that someone has filled in.
type verdict struct {
	grid   sudoku.Grid
	givens sudoku.Grid   // empty if they are not known
	puzzle sudoku.Status // of the givens

	clashes  []sudoku.Clash
	changed  []sudoku.Cell // givens that the grid does not keep
	wrong    []sudoku.Cell // entries that are in no solution of the givens
	solvable bool
}

func judge(grid, givens sudoku.Grid) verdict {
	result := sudoku.Solve(givens)
	v := verdict{
		grid: grid, givens: givens, puzzle: result.Status,
		clashes: grid.Clashes(), solvable: sudoku.Count(grid, 1) == 1,
	}
	for _, cell := range board.Differences(grid, givens) {
		switch {
		case givens[cell] != 0:
			v.changed = append(v.changed, cell)
		case v.knowsGivens() && isInNoSolution(givens, result, cell, grid[cell]):
			v.wrong = append(v.wrong, cell)
		}
	}
	return v
}

// isInNoSolution reports whether a digit spoils givens that can be solved without it.
func isInNoSolution(givens sudoku.Grid, result sudoku.Result, cell sudoku.Cell, digit sudoku.Digit) bool {
	if result.Status == sudoku.None || result.Solutions[0][cell] == digit {
		return false
	}
	givens[cell] = digit
	return result.Status == sudoku.Unique || sudoku.Count(givens, 1) == 0
}

func (v verdict) knowsGivens() bool { return v.givens != sudoku.Grid{} }

func (v verdict) status() gridStatus {
	switch {
	case !v.solvable || len(v.changed) > 0:
		return gridWrong
	case v.grid.Blanks() > 0:
		return gridIncomplete
	}
	return gridComplete
}

// clashing returns the cells that are in a clash, in reading order.
func (v verdict) clashing() []sudoku.Cell {
	var cells []sudoku.Cell
	for _, clash := range v.clashes {
		cells = append(cells, clash.Cells[:]...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (v verdict) board() board.Board {
	b := board.Board{Givens: v.grid, Wrong: slices.Concat(v.wrong, v.changed), Labels: true}
	if v.knowsGivens() {
		for _, cell := range board.Differences(v.grid, v.givens) {
			b.Givens[cell], b.Entries[cell] = 0, v.grid[cell]
		}
	}
	return b
}

// summary is the status as a sentence.
func (v verdict) summary(l lang.Language) string {
	switch blanks := v.grid.Blanks(); v.status() {
	case gridComplete:
		return l.Text("The grid is complete and correct.")
	case gridIncomplete:
		return l.Sprintf(lang.Plural(blanks,
			"The grid is incomplete but right so far, with %d cell to go.",
			"The grid is incomplete but right so far, with %d cells to go."), blanks)
	default:
		return l.Text("The grid is wrong.")
	}
}

// faults returns a phrase for each thing that is wrong. None gives away a digit.
func (v verdict) faults(l lang.Language) []string {
	faults := describeClashes(l, v.clashes)
	for _, cell := range v.changed {
		faults = append(faults, l.Sprintf("%v must keep its given %d", cell, v.givens[cell]))
	}
	clashing := v.clashing()
	for _, cell := range v.wrong {
		fault := lang.Message("%v is not %d, although nothing clashes with it")
		if slices.Contains(clashing, cell) {
			fault = "%v is not %d"
		}
		faults = append(faults, l.Sprintf(fault, cell, v.grid[cell]))
	}
	switch {
	case v.puzzle == sudoku.None:
		return append(faults, l.Text("the givens themselves have no solution; look for one that was copied wrongly"))
	case v.solvable || len(faults) > 0:
		return faults
	case v.knowsGivens():
		return []string{l.Text("the givens have several solutions, but none has all of these entries")}
	}
	return []string{l.Text("nothing clashes, but the grid cannot be finished; name the givens with --puzzle to find the wrong entries")}
}
