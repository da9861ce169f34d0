package scalar

import "math/bits"

// blame counts how often branching on each rule has failed. A rule is that a
// cell has a digit, or that a digit has a place in a row, column or box.
// Branching where failures gather exposes a small flaw in a sparse grid, which
// the quick search would rediscover under every unrelated guess.
type blame struct {
	cell [81]int
	unit [9][27]int
}

// A branch is the ways to meet one rule: each of the digits in each of the cells.
type branch struct {
	digits   uint
	cells    [3]band
	ways     int
	failures *int
}

func (s *search) branchOnBlame(b *board) {
	choice := s.blame.worst(b)
	for digits := choice.digits; digits != 0; digits &= digits - 1 {
		for i, cells := range choice.cells {
			for ; cells != 0 && !s.over(); cells &= cells - 1 {
				next := *b
				next.place(bits.TrailingZeros(digits), 27*i+bits.TrailingZeros32(cells))
				if !s.explore(&next) {
					*choice.failures++
				}
			}
		}
	}
}

// worst returns the unmet rule with the most failures for each way to meet it.
func (m *blame) worst(b *board) branch {
	best := branch{ways: 10, failures: new(int)}
	consider := func(c branch) {
		if c.ways > 1 && (*c.failures+1)*best.ways > (*best.failures+1)*c.ways {
			best = c
		}
	}
	for cell := range m.cell {
		var only [3]band
		only[cell/27] = 1 << (cell % 27)
		digits := b.candidates(cell)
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
