package scalar

import "math/bits"

// blame scores each rule by how quickly branching on it has come to nothing. A
// rule is that a cell has a digit, or that a digit has a place in a row, column
// or box. Branching where the blame gathers exposes a small flaw in a sparse
// grid, which the quick search would rediscover under every unrelated guess.
type blame struct {
	cell [81]int
	unit [9][27]int
}

// fullBlame is shared out by the number of failures that it took to refute a rule.
const fullBlame = 64

// A branch is the ways to meet one rule: each of the digits in each of the cells.
type branch struct {
	digits uint
	cells  [3]band
	ways   int
	blame  *int
}

func (s *search) branchOnBlame(b *board) {
	var candidates [81]uint
	for cell := range candidates {
		candidates[cell] = b.candidates(cell)
	}
	for u := range 27 {
		if !fillable(unitCells(u), &candidates) {
			s.failures++
			return
		}
	}
	choice, found, failures := s.blame.worst(b, &candidates), s.found, s.failures
	for digits := choice.digits; digits != 0; digits &= digits - 1 {
		for cell := range eachCell(choice.cells) {
			if s.over() {
				return
			}
			next := *b
			next.place(bits.TrailingZeros(digits), cell)
			s.explore(&next)
		}
	}
	if s.found == found {
		*choice.blame += fullBlame * choice.ways / (s.failures - failures)
	}
}

// fillable reports whether the cells of a unit can all take different digits.
// It matches them by augmenting paths.
func fillable(unit [3]band, candidates *[81]uint) bool {
	var holder [9]uint // for each taken digit, the candidates of its cell
	var taken, visited uint
	var seat func(digits uint) bool
	seat = func(digits uint) bool {
		if spare := digits &^ taken; spare != 0 {
			holder[bits.TrailingZeros(spare)], taken = digits, taken|spare&-spare
			return true
		}
		for digits&^visited != 0 {
			d := bits.TrailingZeros(digits &^ visited)
			if visited |= 1 << d; seat(holder[d]) {
				holder[d] = digits
				return true
			}
		}
		return false
	}
	for cell := range eachCell(unit) {
		if visited = 0; !seat(candidates[cell]) {
			return false
		}
	}
	return true
}

// worst returns the unmet rule with the most blame for each way to meet it.
func (m *blame) worst(b *board, candidates *[81]uint) branch {
	best := branch{ways: 10, blame: new(int)}
	consider := func(c branch) {
		if c.ways > 1 && (*c.blame+fullBlame)*best.ways > (*best.blame+fullBlame)*c.ways {
			best = c
		}
	}
	for cell, digits := range candidates {
		var only [3]band
		only[cell/27] = 1 << (cell % 27)
		consider(branch{digits, only, bits.OnesCount(digits), &m.cell[cell]})
	}
	for u := range 27 {
		unit := unitCells(u)
		for d, places := range b.places {
			cells := [3]band{places[0] & unit[0], places[1] & unit[1], places[2] & unit[2]}
			ways := bits.OnesCount32(cells[0]) + bits.OnesCount32(cells[1]) + bits.OnesCount32(cells[2])
			consider(branch{1 << d, cells, ways, &m.unit[d][u]})
		}
	}
	return best
}

// unitCells returns row u, column u-9 or box u-18.
func unitCells(u int) (cells [3]band) {
	switch n := u % 9; u / 9 {
	case 0:
		cells[n/3] = firstRow << (n % 3 * 9)
	case 1:
		cells = [3]band{firstColumn << n, firstColumn << n, firstColumn << n}
	default:
		cells[n/3] = firstBox << (n % 3 * 3)
	}
	return cells
}
