package sudoku

import "math/bits"

// A Status says how many solutions a puzzle has.
type Status uint8

// The statuses of a puzzle.
const (
	None Status = iota
	Unique
	Multiple
)

// String returns "none", "unique" or "multiple".
func (s Status) String() string { return [...]string{"none", "unique", "multiple"}[s] }

// A Result is what solving a puzzle found.
type Result struct {
	Status Status
	// Solutions holds the solution of a Unique puzzle first, and two different
	// solutions of a Multiple one. The rest is zero.
	Solutions [2]Grid
}

// Solve finds whether g has no solution, one or several.
func Solve(g Grid) Result {
	var r Result
	search(&g, func(solution *Grid) bool {
		r.Solutions[r.Status] = *solution
		r.Status++
		return r.Status < Multiple
	})
	return r
}

// Count returns the number of solutions of g, or limit if it has that many or more.
func Count(g Grid, limit int) int {
	n := 0
	if limit > 0 {
		search(&g, func(*Grid) bool { n++; return n < limit })
	}
	return n
}

func search(g *Grid, more func(*Grid) bool) {
	var rows, cols, boxes [9]uint16
	toggle := func(c int, bit uint16) { rows[c/9] ^= bit; cols[c%9] ^= bit; boxes[c/27*3+c%9/3] ^= bit }
	free := func(c int) uint16 { return 0x3fe &^ (rows[c/9] | cols[c%9] | boxes[c/27*3+c%9/3]) }
	for c, d := range g {
		if d != 0 {
			if free(c)&(1<<d) == 0 {
				return
			}
			toggle(c, 1<<d)
		}
	}
	var descend func() bool
	descend = func() bool {
		best, fewest := -1, 10
		for c := 0; c < len(g) && fewest > 1; c++ {
			if g[c] == 0 {
				if n := bits.OnesCount16(free(c)); n < fewest {
					best, fewest = c, n
				}
			}
		}
		if best < 0 {
			return more(g)
		}
		for m := free(best); m != 0; m &= m - 1 {
			g[best] = Digit(bits.TrailingZeros16(m))
			toggle(best, m&-m)
			if !descend() {
				return false
			}
			toggle(best, m&-m)
		}
		g[best] = 0
		return true
	}
	descend()
}
