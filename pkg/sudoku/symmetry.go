package sudoku

import "iter"

// A Symmetry is a pattern that the givens of a generated puzzle follow.
type Symmetry uint8

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	Rotate180           // a half turn
	Rotate90            // a quarter turn
	Mirror              // left to right
	Flip                // top to bottom
	Diagonal            // across the line from r1c1 to r9c9
)

// String returns "none", "rotate180", "rotate90", "mirror", "flip" or "diagonal".
func (s Symmetry) String() string {
	return enumName("Symmetry", s, "none", "rotate180", "rotate90", "mirror", "flip", "diagonal")
}

// Image returns the cell to which s moves c. Repeating it visits the one, two
// or four cells that are given or blank together, and comes back to c.
func (s Symmetry) Image(c Cell) Cell {
	row, col := c.Row(), c.Col()
	switch s {
	case Rotate180:
		return CellAt(10-row, 10-col)
	case Rotate90:
		return CellAt(col, 10-row)
	case Mirror:
		return CellAt(row, 10-col)
	case Flip:
		return CellAt(10-row, col)
	case Diagonal:
		return CellAt(col, row)
	default:
		return c
	}
}

// group yields c and the cells that are given or blank together with it.
func (s Symmetry) group(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for next := c; yield(next); {
			if next = s.Image(next); next == c {
				return
			}
		}
	}
}

// isFirstOfGroup reports whether c is the first cell of its group.
func (s Symmetry) isFirstOfGroup(c Cell) bool {
	for other := range s.group(c) {
		if other < c {
			return false
		}
	}
	return true
}
