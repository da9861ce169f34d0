package sudoku

import (
	"fmt"
	"unicode/utf8"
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

// A LengthError reports text that does not have 81 cells.
type LengthError struct {
	Cells int
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("a puzzle has 81 cells, not %d", e.Cells)
}

// A CharError reports a character that is neither a digit nor a blank.
type CharError struct {
	Cell Cell
	Char rune
}

func (e *CharError) Error() string {
	return fmt.Sprintf("%v holds %q, which is not a digit or '.'", e.Cell, e.Char)
}

// Parse reads exactly 81 cells in reading order, with '.' or '0' for a blank.
// The error is a [*LengthError] or a [*CharError]. Package format reads other
// layouts.
func Parse(text string) (Grid, error) {
	var g Grid
	if n := utf8.RuneCountInString(text); n != len(g) {
		return Grid{}, &LengthError{Cells: n}
	}
	for i, char := range text {
		switch {
		case '0' <= char && char <= '9':
			g[i] = Digit(char - '0')
		case char != '.':
			return Grid{}, &CharError{Cell: Cell(i), Char: char}
		}
	}
	return g, nil
}

// String returns the 81 cells on one line, with '.' for a blank.
func (g Grid) String() string {
	return string(g.Append(make([]byte, 0, len(g))))
}

// Append adds the text of [Grid.String] to dst and returns the longer slice.
func (g Grid) Append(dst []byte) []byte {
	for _, d := range g {
		if d == 0 {
			dst = append(dst, '.')
		} else {
			dst = append(dst, '0'+byte(d))
		}
	}
	return dst
}

// Blanks returns the number of empty cells.
func (g Grid) Blanks() int {
	n := 0
	for _, d := range g {
		if d == 0 {
			n++
		}
	}
	return n
}
