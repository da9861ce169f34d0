package sudoku

import (
	"bytes"
	"fmt"
)

// A Digit is 1 to 9, or 0 for a blank.
type Digit uint8

// A Cell is a place in a grid: 0 to 80 in reading order.
type Cell uint8

// CellAt returns the cell in the given row and column, each 1 to 9.
func CellAt(row, col int) Cell { return Cell(9*(row-1) + col - 1) }

// Row returns the cell's row, 1 to 9 from the top.
func (c Cell) Row() int { return int(c)/9 + 1 }

// Col returns the cell's column, 1 to 9 from the left.
func (c Cell) Col() int { return int(c)%9 + 1 }

// Box returns the cell's box, 1 to 9 in reading order.
func (c Cell) Box() int { return int(c)/27*3 + int(c)%9/3 + 1 }

// String names the cell, as in "r1c4".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row(), c.Col()) }

// A Grid is a puzzle or a solution, indexed by [Cell]. The zero Grid is empty.
// A grid that holds a value above 9 has no solution.
type Grid [81]Digit

// Blanks returns the number of empty cells.
func (g Grid) Blanks() int { return bytes.Count(g.raw()[:], []byte{0}) }
