package format

import (
	"slices"
	"strings"

	"github.com/numgames/numgames/pkg/sudoku"
	"github.com/numgames/numgames/pkg/sudoku/variant"
)

// makeGrids returns the puzzles that a run of rows makes. If the run does
// not divide into grids there is no telling which one is damaged, so all are.
func makeGrids(rows []row) []Puzzle {
	if len(rows) <= 2 && !slices.ContainsFunc(rows, func(r row) bool { return !r.doubtful() }) {
		return nil // a title or a footer
	}
	if len(rows)%side != 0 {
		rows = dropMargins(rows)
	}
	var puzzles []Puzzle
	if len(rows)%side == 0 {
		for grid := range slices.Chunk(rows, side) {
			puzzles = append(puzzles, makeGrid(grid))
		}
		return puzzles
	}
	for i := range max(1, (len(rows)+side/2)/side) {
		err := &Error{Line: rows[0].line, Problem: RowCount, Count: len(rows)}
		puzzles = append(puzzles, damaged(rows[i*side].line, err))
	}
	return puzzles
}

// dropMargins removes the doubtful rows above, below and between grids, if
// there is just one way to do so that leaves whole grids.
func dropMargins(rows []row) []row {
	sure := func(r row) bool { return !r.doubtful() }
	above := slices.IndexFunc(rows, sure)
	if above < 0 || len(rows) < side {
		return rows
	}
	below := 0
	for rows[len(rows)-1-below].spacer() {
		below++
	}
	switch excess := len(rows) % side; {
	case above+below == excess:
		return rows[above : len(rows)-below]
	case below == 0 && above > excess:
		return rows[excess:]
	case above == 0 && below > excess:
		return rows[:len(rows)-excess]
	}
	return dropSpacers(rows)
}

// dropSpacers removes the empty row that a spreadsheet has after each grid.
func dropSpacers(rows []row) []row {
	var kept []row
	for i, r := range rows {
		if i%(side+1) < side {
			kept = append(kept, r)
		} else if !r.spacer() || len(rows) < 2*side {
			return rows
		}
	}
	if len(kept)%side != 0 {
		return rows
	}
	return kept
}

// makeGrid makes a puzzle of nine rows.
func makeGrid(rows []row) Puzzle {
	puzzle := Puzzle{Line: rows[0].line}
	rows = withoutLabels(withTrailingTabs(rows))
	for i, r := range rows {
		if err := rowError(r, rows); err != nil {
			err.Line = r.line
			return damaged(puzzle.Line, err)
		}
		for j, digit := range r.digits {
			if r.entered[j] {
				puzzle.Entries[i*side+j] = digit
			} else {
				puzzle.Givens[i*side+j] = digit
			}
		}
	}
	if puzzle.Entries != (sudoku.Grid{}) {
		puzzle.Progress = &Progress{variant.FromClassic(puzzle.Entries).Givens, make([]variant.Digits, gridCells)}
	}
	return puzzle
}

// rowError returns what is wrong with r. Where cells may be empty, one
// delimiter too many shows only as a row longer than the others.
func rowError(r row, rows []row) *Error {
	shorter := func(other row) bool { return other.fields != 0 && other.fields < r.fields }
	if r.err == nil && slices.ContainsFunc(rows, shorter) {
		return &Error{Problem: RowLength, Count: r.fields}
	}
	return r.err
}

// withTrailingTabs gives back the empty cells that were trimmed from the ends
// of tab-separated rows: from the last alone, or by an editor from all.
func withTrailingTabs(rows []row) []row {
	tabbed := func(r row) bool { return strings.Contains(r.text, "\t\t") }
	if !slices.ContainsFunc(rows, tabbed) || !slices.ContainsFunc(rows, row.broken) {
		return rows
	}
	first := 0
	switch untrimmed := func(r row) bool { return strings.HasSuffix(r.text, "\t") }; {
	case untrimmed(rows[len(rows)-1]):
		return rows
	case slices.ContainsFunc(rows, untrimmed):
		first = len(rows) - 1
	}
	whole := slices.Clone(rows)
	for i := first; i < len(rows); i++ {
		missing := side - 1 - strings.Count(rows[i].text, "\t")
		if r, _ := parseRow(rows[i].line, rows[i].text+strings.Repeat("\t", max(missing, 0))); r.err == nil {
			whole[i] = r
		}
	}
	return whole
}

// withoutLabels reads the rows again without their labels, provided that
// those count from the first row to the last.
func withoutLabels(rows []row) []row {
	plain := make([]row, len(rows))
	first, _ := cutLabel(rows[0].text)
	for i, r := range rows {
		number, rest := cutLabel(r.text)
		if number != first+i || rest == "" {
			return rows
		}
		plain[i] = readRow(strings.TrimRight(rest, " "))
		plain[i].line = r.line
	}
	if slices.ContainsFunc(plain, row.broken) && !slices.ContainsFunc(rows, func(r row) bool { return r.labelled }) {
		return rows // the first column happens to count from 1 to 9
	}
	return plain
}
