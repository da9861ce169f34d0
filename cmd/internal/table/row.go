// Package table turns the bytes of a table into rows and cells. It knows the
// ways in which spreadsheets save them, and nothing of what they mean.
package table

import (
	"slices"
	"strings"
)

// A Row is a row that is not blank. Its cells are trimmed, and the last is filled.
type Row struct {
	Line   int // where it starts, counted from 1
	Cells  []string
	Padded bool // empty cells were dropped from its end
}

func newRow(line int, cells []string) Row {
	filled := len(cells)
	for filled > 0 && cells[filled-1] == "" {
		filled--
	}
	return Row{Line: line, Cells: cells[:filled], Padded: filled < len(cells)}
}

// Cell returns the cell in a column counted from 0, or "" if there is none.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Count returns how many cells pass a test.
func (r Row) Count(test func(cell string) bool) (n int) {
	for _, cell := range r.Cells {
		if test(cell) {
			n++
		}
	}
	return n
}

// IsRule reports a ruled line, such as "|---|---|", or a Markdown fence.
func (r Row) IsRule() bool {
	return strings.HasPrefix(r.Cell(0), "```") ||
		!slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.Trim(cell, "-=+: ") != "" })
}

// trim also drops the byte order mark that is left where files were joined.
func trim(cell string) string { return strings.Trim(strings.TrimSpace(cell), "\ufeff") }
