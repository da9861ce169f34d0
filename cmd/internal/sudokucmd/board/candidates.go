package board

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/cmd/internal/cli"
	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/screen"
	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/logic"
)

// Candidates is a board whose blank cells list the digits they may hold, as
// 237, or as (2) when there is just one. It always has labels.
type Candidates struct {
	Board Board
	Of    func(sudoku.Cell) []sudoku.Digit
	// Step is drawn over the candidates: *237 for a cell of its pattern, 23-7
	// for an elimination, and [7] for a placement.
	Step logic.Step
}

// A cell's text is wrapped at one of these lengths: the longest that fits.
const (
	longestRun  = 12
	shortestRun = 3
)

// Draw returns the grid as lines that fit the width of out.
func (c Candidates) Draw(out *cli.Output) string {
	var lines []string
	for run := longestRun; run >= shortestRun; run-- {
		lines = newFrame(out, true).draw(c.table(out.Colors, run))
		if screen.Width(lines[len(lines)-1]) < out.Width() {
			break
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// Legend explains the marks that the grid has.
func (c Candidates) Legend(l lang.Language) string {
	notes := []string{l.Text("23 or (2): candidates")}
	if len(c.Step.Pattern) > 0 {
		notes = append(notes, l.Text("*: the pattern"))
	}
	if len(c.Step.Eliminate) > 0 {
		notes = append(notes, l.Text("-7: remove"))
	}
	if len(c.Step.Place) > 0 {
		notes = append(notes, l.Text("[7]: place"))
	}
	return strings.Join(notes, legendGap)
}

func (c Candidates) table(colors screen.Palette, run int) *table {
	var cells table
	clashing := c.Board.clashing()
	for cell := range sudoku.Cell(len(cells)) {
		glyphs := c.glyphs(colors, cell)
		if c.Board.digit(cell) != 0 || len(glyphs) == 0 {
			cells[cell] = []string{c.Board.cell(colors, cell, clashing[cell])}
			continue
		}
		margin := ""
		if cell.Col()%3 == 0 {
			margin = " "
		}
		for line := range slices.Chunk(glyphs, run) {
			cells[cell] = append(cells[cell], " "+strings.Join(line, "")+margin)
		}
	}
	return &cells
}

// glyphs returns the characters of a blank cell, each with its colour.
func (c Candidates) glyphs(colors screen.Palette, cell sudoku.Cell) []string {
	var star, kept, removed []string
	for _, digit := range c.Of(cell) {
		candidate, text := logic.Candidate{Cell: cell, Digit: digit}, digitText(digit)
		switch {
		case slices.Contains(c.Step.Place, candidate):
			return []string{colors.Good("["), colors.Good(text), colors.Good("]")}
		case slices.Contains(c.Step.Eliminate, candidate):
			removed = append(removed, colors.Bad(text))
		case slices.Contains(c.Step.Pattern, candidate):
			star, kept = []string{colors.Warn("*")}, append(kept, colors.Warn(text))
		default:
			kept = append(kept, colors.Faint(text))
		}
	}
	switch {
	case len(removed) > 0:
		removed[0] = colors.Bad("-") + removed[0] // so that wrapping never parts them
	case len(kept) == 1:
		kept = []string{colors.Faint("("), kept[0], colors.Faint(")")}
	}
	return slices.Concat(star, kept, removed)
}
