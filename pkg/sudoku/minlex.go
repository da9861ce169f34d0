package sudoku

import (
	"math"
	"math/bits"
)

// Minlex returns the least grid, in reading order and with blanks lowest, that
// g can be turned into by relabelling the digits, transposing, and reordering
// the bands, the stacks, the rows of a band and the columns of a stack. Two
// grids are equivalent exactly when they have the same Minlex.
//
// The grid need not have a solution, and its givens may clash. One that holds a
// value above 9 is returned as it is.
func (g Grid) Minlex() Grid {
	var views [2][9]minlexRow // the grid and its transpose
	for c, d := range &g {
		if d > 9 {
			return g
		}
		views[0][c/9].set(c%9, d)
		views[1][c%9].set(c/9, d)
	}
	var s minlexSearch
	if isLatinSquare(&views) {
		s.searchLatinSquare(&views)
		return s.least
	}
	var start arrangement
	var candidates [2]uint16
	var blanks [2]int
	for i := range views {
		candidates[i], blanks[i] = start.nextRows(&views[i])
	}
	for i := range views {
		if blanks[i] >= blanks[1-i] && s.branch(transposeDepth) {
			s.rows = &views[i]
			s.tryRows(&start, candidates[i], 0)
		}
	}
	return s.least
}

// Sets of rows and of columns are bit masks, numbered from 0.
const (
	firstThree uint16 = 0b111 // the first band or stack
	allNine    uint16 = 1<<9 - 1
)

// threeOf returns the band of a row, or the stack of a column.
func threeOf(i int) uint16 { return firstThree << (uint(i) / 3 * 3) }

type minlexRow struct {
	digits [9]Digit
	filled uint16
}

func (r *minlexRow) set(column int, d Digit) {
	r.digits[column] = d
	r.filled |= uint16(min(d, 1)) << column
}

// An arrangement is a transformation that is partly decided. A column gets its
// place only in the first row that fills it. Until then it is one of the blank
// columns at the left of its stack, whose order does not matter yet. The same
// goes for a stack that is all blank so far.
type arrangement struct {
	columns  [9]uint16 // by place: the column as a set of one, or 0
	stacks   [3]uint16 // by place: the stack's columns, or 0
	placed   uint16    // the columns that have a place
	usedRows uint16
	labels   [10]Digit // by digit: what it becomes, or 0
	labelled Digit
}

// freeStacks looks at the stacks that have no place. It returns how many of them
// the row leaves blank, and the others in which it has the fewest digits.
func (a *arrangement) freeStacks(row *minlexRow) (blank int, sparsest uint16, digits int) {
	digits = 3
	for stack := firstThree; stack <= allNine; stack <<= 3 {
		switch n := bits.OnesCount16(row.filled & stack); {
		case stack&a.placed != 0:
		case n == 0:
			blank++
		case n < digits:
			sparsest, digits = stack, n
		case n == digits:
			sparsest |= stack
		}
	}
	return blank, sparsest, digits
}

// leadingBlanks returns the most blanks that the row can be made to start with.
func (a *arrangement) leadingBlanks(row *minlexRow) int {
	place := 0
	if a.stacks[0] == 0 {
		blank, sparsest, digits := a.freeStacks(row)
		if place = 3 * blank; sparsest != 0 {
			return place + 3 - digits
		}
	}
	for ; place < 9; place++ {
		if free := a.stacks[place/3] &^ a.placed; a.columns[place] == 0 && free&row.filled != 0 {
			return place + bits.OnesCount16(free&^row.filled)
		}
		if a.columns[place]&row.filled != 0 {
			break
		}
	}
	return place
}

// nextRows returns the rows that may come next and start with the most blanks.
func (a *arrangement) nextRows(rows *[9]minlexRow) (candidates uint16, blanks int) {
	allowed := allNine &^ a.usedRows
	for band := firstThree; band <= allNine; band <<= 3 {
		if left := band &^ a.usedRows; left != 0 && left != band {
			allowed = left
		}
	}
	if allowed&(allowed-1) == 0 {
		return allowed, 0
	}
	for ; allowed != 0; allowed &= allowed - 1 {
		switch n := a.leadingBlanks(&rows[bits.TrailingZeros16(allowed)]); {
		case n > blanks:
			candidates, blanks = allowed&-allowed, n
		case n == blanks:
			candidates |= allowed & -allowed
		}
	}
	return candidates, blanks
}

// label returns what a digit becomes. Digits are numbered as they first appear.
func (a *arrangement) label(d Digit) Digit {
	if a.labels[d] == 0 && d != 0 {
		a.labelled++
		a.labels[d] = a.labelled
	}
	return a.labels[d]
}

// A minlexSearch builds the result cell by cell, depth first, and leaves a
// branch as soon as it exceeds the least grid so far.
//
// Two branches that give the same grid are images of each other under a
// symmetry of the puzzle. The search then skips all that is left of the second,
// back to the choice at which they parted, so symmetric grids cost little.
type minlexSearch struct {
	rows  *[9]minlexRow
	least Grid
	known int // the cells of least that are valid

	improved bool // least has changed since a branch last reached the end
	parted   int  // the depth of the first choice that differs from those of least
	skipping bool // the choices deeper than parted are being given up
}

// Choices are numbered by depth: each cell has one of a row, a stack and a column.
const (
	transposeDepth = iota
	rowDepth
	stackDepth
	columnDepth
	depthsPerCell
)

// branch is called before each option of a choice, and reports whether to try it.
func (s *minlexSearch) branch(depth int) bool {
	if s.skipping && depth > s.parted {
		return false
	}
	s.skipping, s.parted = false, min(s.parted, depth)
	return true
}

// put gives a cell its value, and reports whether the branch can still be the least.
func (s *minlexSearch) put(cell int, d Digit) bool {
	if cell >= s.known || d < s.least[cell] {
		s.least[cell], s.known, s.improved = d, cell+1, true
	}
	return d == s.least[cell]
}

// startRow goes on from the first cell of a row, or from the end of the grid.
func (s *minlexSearch) startRow(a *arrangement, cell int) {
	switch {
	case cell < len(s.least):
		candidates, _ := a.nextRows(s.rows)
		s.tryRows(a, candidates, cell)
	case s.improved:
		s.improved, s.parted = false, math.MaxInt
	default:
		s.skipping = true
	}
}

func (s *minlexSearch) tryRows(a *arrangement, rows uint16, cell int) {
	for ; rows != 0 && s.branch(cell*depthsPerCell+rowDepth); rows &= rows - 1 {
		next := *a
		next.usedRows |= rows & -rows
		s.fillRow(&next, &s.rows[bits.TrailingZeros16(rows)], cell, 0)
	}
}

// fillRow writes a row from a place on, and then the rows below. The row starts
// at the given cell of the result.
func (s *minlexSearch) fillRow(a *arrangement, row *minlexRow, start, place int) {
	for ; place < 9; place++ {
		var d Digit
		switch stack := a.stacks[place/3]; {
		case a.columns[place] != 0:
			d = a.label(row.digits[bits.TrailingZeros16(a.columns[place])])
		case stack == 0:
			if blank, sparsest, _ := a.freeStacks(row); place >= 3*blank {
				s.tryStacks(a, sparsest, row, start, place)
				return
			}
		case place%3 >= bits.OnesCount16(stack&^a.placed&^row.filled):
			s.tryColumns(a, stack&^a.placed&row.filled, row, start, place)
			return
		}
		if !s.put(start+place, d) {
			return
		}
	}
	s.startRow(a, start+9)
}

func (s *minlexSearch) tryStacks(a *arrangement, stacks uint16, row *minlexRow, start, place int) {
	for stacks != 0 && s.branch((start+place)*depthsPerCell+stackDepth) {
		next := *a
		next.stacks[place/3] = threeOf(bits.TrailingZeros16(stacks))
		stacks &^= next.stacks[place/3]
		s.fillRow(&next, row, start, place)
	}
}

func (s *minlexSearch) tryColumns(a *arrangement, columns uint16, row *minlexRow, start, place int) {
	for ; columns != 0 && s.branch((start+place)*depthsPerCell+columnDepth); columns &= columns - 1 {
		next := *a
		next.columns[place] = columns & -columns
		next.placed |= columns & -columns
		s.fillRow(&next, row, start, place)
	}
}

// isLatinSquare reports whether every row and column has all nine digits.
func isLatinSquare(views *[2][9]minlexRow) bool {
	for i := range 2 * 9 {
		var digits uint16
		for _, d := range &views[i/9][i%9].digits {
			digits |= 1 << d
		}
		if digits != allNine<<1 {
			return false
		}
	}
	return true
}

// searchLatinSquare starts the search of a solution, or any other Latin square.
// Its top row becomes 123456789 in all 1,296 orders of the columns, so the
// columns are placed by the second row instead.
func (s *minlexSearch) searchLatinSquare(views *[2][9]minlexRow) {
	for cell := range 9 {
		s.put(cell, Digit(cell+1))
	}
	for i := range 2 * 9 {
		s.rows = &views[i/9]
		top := i % 9
		pair := rowPair{top: &s.rows[top]}
		for column, d := range pair.top.digits {
			pair.columnOf[d] = column
		}
		for second := top / 3 * 3; second < top/3*3+3; second++ {
			if second != top && s.branch(rowDepth) {
				pair.second = &s.rows[second]
				s.fillSecondRow(&arrangement{usedRows: 1<<top | 1<<second}, &pair, 0)
			}
		}
	}
}

// A rowPair is the first two rows of a Latin square.
type rowPair struct {
	top, second *minlexRow
	columnOf    [10]int // by digit of the top row
}

func (s *minlexSearch) fillSecondRow(a *arrangement, pair *rowPair, place int) {
	for ; place < 9 && a.columns[place] != 0; place++ {
		d := pair.second.digits[bits.TrailingZeros16(a.columns[place])]
		if a.labels[d] == 0 {
			a.placeLeftmost(pair.columnOf[d], pair.top) // which gives d the least label left
		}
		if !s.put(9+place, a.labels[d]) {
			return
		}
	}
	if place == 9 {
		s.startRow(a, 2*9)
		return
	}
	columns := a.stacks[place/3] &^ a.placed
	if columns == 0 {
		columns = allNine &^ (a.stacks[0] | a.stacks[1])
	}
	for ; columns != 0 && s.branch((9+place)*depthsPerCell+columnDepth); columns &= columns - 1 {
		next := *a
		next.placeLeftmost(bits.TrailingZeros16(columns), pair.top)
		s.fillSecondRow(&next, pair, place)
	}
}

// placeLeftmost gives a column the first place that it can have, and labels its
// digit in the top row to match.
func (a *arrangement) placeLeftmost(column int, top *minlexRow) {
	stack, i := threeOf(column), 0
	for a.stacks[i] != stack && a.stacks[i] != 0 {
		i++
	}
	place := 3*i + bits.OnesCount16(stack&a.placed)
	a.stacks[i], a.columns[place] = stack, 1<<column
	a.placed |= 1 << column
	a.labels[top.digits[column]] = Digit(place + 1)
}
