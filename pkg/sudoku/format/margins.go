package format

import (
	"slices"
	"strings"
)

// This file tells the rows of a grid from the titles, headings and spacers around it.

// blank returns how the row writes a blank, or 0 if it has none.
func (r *row) blank() byte {
	if at := slices.IndexFunc(r.cells, cell.blank); at >= 0 {
		return r.cells[at].symbol
	}
	return 0
}

// bare reports whether the row could as well be a border or a spacer: it has
// no digit, and its blanks are strokes or nothing.
func (r *row) bare() bool {
	return r.err == nil && !slices.ContainsFunc(r.cells, func(c cell) bool { return strings.IndexByte("-_* ", c.symbol) < 0 })
}

// heading reports whether the row could as well number the columns, from 0 or 1.
func (r *row) heading() bool {
	if r.err != nil || len(r.text) <= r.size {
		return false
	}
	value := func(c cell) int { return strings.IndexByte(digits+"abcdefghijklmnopqrstuvwxy", c.symbol|' ') }
	first := value(r.cells[0])
	for at, c := range r.cells {
		if value(c) != first+at {
			return false
		}
	}
	return first == 0 || first == 1 || first == len(digits)
}

// broken reports whether the line is no sound row, however it is read.
func (r *row) broken() bool { return r.err != nil && !r.labelled }

// spacer reports whether the row could as well be a table's empty line.
func (r *row) spacer() bool { return r.bare() && r.blank() == emptyCell }

// doubtful reports whether the row, at the edge of a grid, may be no part of it.
// A row that is only a cell too long or too short is data, unless it is a number.
// So is one with the cells of several rows.
func (r *row) doubtful() bool {
	if !r.broken() {
		return r.heading() || r.spacer() || r.inCode
	}
	nearly := r.err.Problem == RowLength && r.size > 4 && (r.err.Count == r.size-1 || r.err.Count == r.size+1)
	if cellsIn(r.text, r.size) >= max(fewestLineCells, 2*r.size) {
		return false
	}
	return !nearly || !strings.ContainsAny(r.text, blanks[:1]) || !strings.ContainsAny(r.text, digits)
}

// isAbove reports whether a row that stands alone is a title or a heading, so
// that the grid starts with the next group.
func (r *row) isAbove(next group) bool {
	firstOfBoxed := len(next.rows) == 1 && strings.Contains(r.text, "|")
	return r.broken() && r.doubtful() || r.doubtful() && next.gap.rules > 0 && !firstOfBoxed
}

// isMargin reports whether a row outside a grid is part of its drawing.
func (r *row) isMargin() bool {
	letters := strings.Join(cutWords(strings.ToUpper(r.text)), "")
	return r.heading() || r.bare() || len(letters) == r.size && strings.HasPrefix(letters, "ABCD")
}

// withoutMargins removes the doubtful rows above, below and between grids, if
// there is just one way to do so that leaves whole grids.
func withoutMargins(rows []*row, size int) []*row {
	above := slices.IndexFunc(rows, func(r *row) bool { return !r.doubtful() })
	if above < 0 && len(rows) <= 2 {
		return nil // a title or a footer
	}
	excess := len(rows) % size
	if above < 0 || excess == 0 || len(rows) < size {
		return rows
	}
	below := 0
	for rows[len(rows)-1-below].spacer() {
		below++
	}
	switch {
	case above+below == excess:
		return rows[above : len(rows)-below]
	case below == 0 && above > excess:
		return rows[excess:]
	case above == 0 && below > excess:
		return rows[:len(rows)-excess]
	}
	return withoutSpacers(rows, size)
}

// withoutSpacers removes the empty row that a spreadsheet has after each grid.
func withoutSpacers(rows []*row, size int) []*row {
	var kept []*row
	for i, r := range rows {
		if i%(size+1) < size {
			kept = append(kept, r)
		} else if !r.spacer() || len(rows) < 2*size {
			return rows
		}
	}
	if len(kept)%size != 0 {
		return rows
	}
	return kept
}
