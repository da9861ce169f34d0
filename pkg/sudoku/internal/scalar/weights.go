package scalar

import "math/bits"

// weights scores each constraint by how quickly branching on it has failed, as
// in the dom/wdeg heuristic. A constraint is that a cell has a digit, or that a
// digit has a place in a row, column or box. Branching on the heaviest exposes a
// small flaw in a sparse grid, which the plain search would find again under
// every unrelated guess.
type weights struct {
	cell [81]int
	unit [9][27]int
}

// weightUnit is added to a constraint whose every branch failed at once; a longer refutation adds less.
const weightUnit = 64

// A branch is the ways to meet one constraint: each of the digits in each of the cells.
type branch struct {
	digits uint
	cells  [3]band
	ways   int
	weight *int
}

func (s *search) branchOnWeights(b *board) {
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
	choice, found, failures := s.weights.heaviest(b, &candidates), s.found, s.failures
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
		*choice.weight += weightUnit * choice.ways / (s.failures - failures)
	}
}

// fillable reports whether the cells of a unit can all take different digits.
// It matches them by augmenting paths.
func fillable(unit [3]band, candidates *[81]uint) bool {
	var holder [9]uint // for each taken digit, the candidates of its cell
	var taken, visited uint
	var match func(digits uint) bool
	match = func(digits uint) bool {
		if spare := digits &^ taken; spare != 0 {
			holder[bits.TrailingZeros(spare)], taken = digits, taken|spare&-spare
			return true
		}
		for digits&^visited != 0 {
			d := bits.TrailingZeros(digits &^ visited)
			if visited |= 1 << d; match(holder[d]) {
				holder[d] = digits
				return true
			}
		}
		return false
	}
	for cell := range eachCell(unit) {
		if visited = 0; !match(candidates[cell]) {
			return false
		}
	}
	return true
}

// heaviest returns the unmet constraint with the most weight for each way to meet it.
func (m *weights) heaviest(b *board, candidates *[81]uint) branch {
	best := branch{ways: 10, weight: new(int)}
	consider := func(c branch) {
		if c.ways > 1 && (*c.weight+weightUnit)*best.ways > (*best.weight+weightUnit)*c.ways {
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
