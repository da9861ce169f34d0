package sudokucmd

import (
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/sudokucmd/view"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// notUnique says why a classic puzzle whose status is None or Multiple will not do.
func notUnique(l lang.Language, grid sudoku.Grid, status sudoku.Status) error {
	return view.NotUnique(l, variant.FromClassic(grid), &logic.NotUniqueError{Status: status})
}

// cellsOf returns a classic grid in the form that serves every kind.
func cellsOf(grid sudoku.Grid) variant.Grid { return variant.FromClassic(grid).Givens }
