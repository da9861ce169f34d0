package sudoku

import "fmt"

// A UnitKind tells rows, columns and boxes apart.
type UnitKind uint8

// The kinds of unit.
const (
	Row UnitKind = iota
	Column
	Box
)

// String returns "row", "column" or "box".
func (k UnitKind) String() string { return enumName("UnitKind", k, "row", "column", "box") }

// A Unit is a row, column or box: nine cells that hold each digit once.
type Unit struct {
	Kind   UnitKind
	Number int // 1 to 9
}

// String names the unit, as in "row 3".
func (u Unit) String() string { return fmt.Sprintf("%v %d", u.Kind, u.Number) }

// A Clash is two cells of one unit that hold the same digit.
type Clash struct {
	Cells [2]Cell // in reading order
	Digit Digit
	Unit  Unit // the row or column, where the cells share a box as well
}

// String describes the clash in English.
func (c Clash) String() string {
	return fmt.Sprintf("%v and %v both hold %d in %v", c.Cells[0], c.Cells[1], c.Digit, c.Unit)
}

// Clashes returns every pair of cells that breaks the rules, in reading order.
func (g Grid) Clashes() []Clash {
	// Chain each cell to the next with its digit, so as to compare only those.
	// No cell comes before cell 0, so that can end a chain.
	var next [len(g)]Cell
	var later [10]Cell
	for c := len(g) - 1; c >= 0; c-- {
		if d := g[c]; 1 <= d && d <= 9 {
			next[c], later[d] = later[d], Cell(c)
		}
	}
	var clashes []Clash
	for a := range Cell(len(g)) {
		for b := next[a]; b != 0; b = next[b] {
			if unit, ok := sharedUnit(a, b); ok {
				clashes = append(clashes, Clash{Cells: [2]Cell{a, b}, Digit: g[a], Unit: unit})
			}
		}
	}
	return clashes
}

func sharedUnit(a, b Cell) (Unit, bool) {
	switch {
	case a.Row() == b.Row():
		return Unit{Row, a.Row()}, true
	case a.Col() == b.Col():
		return Unit{Column, a.Col()}, true
	case a.Box() == b.Box():
		return Unit{Box, a.Box()}, true
	}
	return Unit{}, false
}
