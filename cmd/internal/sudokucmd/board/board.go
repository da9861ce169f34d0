// Package board draws sudoku grids as text. Whatever a colour shows, a mark
// shows too, and package format reads a drawn Board back.
package board

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/sudoku"
)

// A Board is a grid to draw, with what is to stand out in it.
type Board struct {
	Givens   sudoku.Grid
	Entries  sudoku.Grid   // a player's digits, drawn as 5'
	Solution sudoku.Grid   // fills the other cells, with no mark
	Wrong    []sudoku.Cell // entries drawn as ?5'
	Marked   []sudoku.Cell // cells drawn as [5]
	Labels   bool          // whether to number the rows and columns
}

// Draw returns the board as lines for out. Digits that clash are drawn as !5!,
// or as !5' if they are entries.
func (b Board) Draw(out *cli.Output) string {
	return strings.Join(b.lines(out), "\n") + "\n"
}

// SideBySide draws two boards on the same lines. Package format reads that
// back as the left one, if the right one is full.
func SideBySide(out *cli.Output, left, right Board) string {
	var text strings.Builder
	leftLines := left.lines(out)
	width := screen.Width(leftLines[len(leftLines)-1])
	for i, line := range right.lines(out) {
		text.WriteString(screen.PadRight(leftLines[i], width) + "   " + line + "\n")
	}
	return text.String()
}

// Differences returns the cells in which two grids differ.
func Differences(a, b sudoku.Grid) []sudoku.Cell {
	var cells []sudoku.Cell
	for cell := range sudoku.Cell(len(a)) {
		if a[cell] != b[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Legend explains the marks that the board has, or is empty if it has none.
func (b Board) Legend(l lang.Language) string {
	var notes []string
	if b.Entries != (sudoku.Grid{}) {
		notes = append(notes, l.Text("' marks an entry"))
	}
	clashing := b.clashing()
	if slices.Contains(clashing[:], true) {
		notes = append(notes, l.Text("! marks a clash"))
	}
	if slices.ContainsFunc(b.Wrong, func(cell sudoku.Cell) bool { return !clashing[cell] }) {
		notes = append(notes, l.Text("? marks a wrong entry"))
	}
	return strings.Join(notes, legendGap)
}

const legendGap = "    "

func (b Board) lines(out *cli.Output) []string {
	var cells table
	clashing := b.clashing()
	for cell := range sudoku.Cell(len(cells)) {
		cells[cell] = []string{b.cell(out.Colors, cell, clashing[cell])}
	}
	return newFrame(out, b.Labels).draw(&cells)
}

func (b Board) digit(cell sudoku.Cell) sudoku.Digit {
	switch {
	case b.Givens[cell] != 0:
		return b.Givens[cell]
	case b.Entries[cell] != 0:
		return b.Entries[cell]
	}
	return b.Solution[cell]
}

func (b Board) clashing() (cells [len(sudoku.Grid{})]bool) {
	var grid sudoku.Grid
	for cell := range sudoku.Cell(len(grid)) {
		grid[cell] = b.digit(cell)
	}
	for _, clash := range grid.Clashes() {
		cells[clash.Cells[0]], cells[clash.Cells[1]] = true, true
	}
	return cells
}

// cell returns a cell's digit between its two marks.
func (b Board) cell(colors screen.Palette, cell sudoku.Cell, clashes bool) string {
	digit := digitText(b.digit(cell))
	given := b.Givens[cell] != 0
	entered := !given && b.Entries[cell] != 0
	switch {
	case clashes && entered:
		return colors.Bad("!" + digit + "'")
	case clashes:
		return colors.Bad("!" + digit + "!")
	case slices.Contains(b.Wrong, cell):
		return colors.Warn("?" + digit + "'")
	case slices.Contains(b.Marked, cell):
		return colors.Warn("[" + digit + "]")
	case given:
		return " " + colors.Strong(digit) + " "
	case entered:
		return " " + colors.Accent(digit+"'")
	case b.Solution[cell] != 0:
		return " " + colors.Accent(digit) + " "
	}
	return " " + colors.Faint(digit) + " "
}

func digitText(digit sudoku.Digit) string {
	return ".123456789"[digit : digit+1]
}
