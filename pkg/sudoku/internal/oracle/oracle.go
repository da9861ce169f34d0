// Package oracle is what the tests hold the fast solvers to: a plain solver that
// shares nothing with them, and puzzles to try it on.
package oracle

import (
	"math/bits"
	"math/rand/v2"
)

// A Grid holds 81 digits in reading order, with 0 for a blank.
type Grid = [81]uint8

// unitsOf returns the row, column and box of a cell, numbered 0 to 26.
func unitsOf(cell int) [3]int { return [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} }

type solver struct {
	grid Grid
	used [27]uint
}

func (s *solver) toggle(cell int, digit uint8) {
	s.grid[cell] ^= digit
	for _, unit := range unitsOf(cell) {
		s.used[unit] ^= 1 << digit
	}
}

func (s *solver) candidates(cell int) uint {
	u := unitsOf(cell)
	return 0b11_1111_1110 &^ (s.used[u[0]] | s.used[u[1]] | s.used[u[2]])
}

// Count returns the number of solutions, up to limit.
func Count(puzzle Grid, limit int) int {
	var s solver
	for cell, digit := range puzzle {
		if digit != 0 {
			if s.candidates(cell)>>digit&1 == 0 {
				return 0
			}
			s.toggle(cell, digit)
		}
	}
	return s.count(limit)
}

// count tries each digit in the blank cell that has the fewest.
func (s *solver) count(limit int) (found int) {
	best, fewest := -1, 10
	for cell := 0; cell < len(s.grid) && fewest > 1; cell++ {
		if s.grid[cell] == 0 {
			if n := bits.OnesCount(s.candidates(cell)); n < fewest {
				best, fewest = cell, n
			}
		}
	}
	if best < 0 {
		return 1
	}
	for digit := uint8(1); digit <= 9 && found < limit; digit++ {
		if s.candidates(best)>>digit&1 == 1 {
			s.toggle(best, digit)
			found += s.count(limit - found)
			s.toggle(best, digit)
		}
	}
	return found
}

// Solves reports whether solution is full, breaks no rule and keeps the givens.
func Solves(solution, puzzle Grid) bool {
	for cell, digit := range solution {
		if digit == 0 || puzzle[cell] != 0 && puzzle[cell] != digit {
			return false
		}
	}
	return Count(solution, 1) == 1
}

// Alter changes up to three cells of a puzzle: it blanks a given, writes a digit
// that clashes with nothing, or writes any digit.
func Alter(puzzle Grid, rng *rand.Rand) Grid {
	for range rng.IntN(4) {
		cell, digit := rng.IntN(81), uint8(1+rng.IntN(9))
		switch rng.IntN(5) {
		case 0:
			puzzle[cell] = digit
		case 1, 2:
			for tries := 0; puzzle[cell] == 0 && tries < 81; tries++ {
				cell = (cell + 1) % 81
			}
			puzzle[cell] = 0
		default:
			puzzle[cell] = 0
			if !sees(puzzle, cell, digit) {
				puzzle[cell] = digit
			}
		}
	}
	return puzzle
}

// Sparse returns a grid with the given number of random digits that do not clash.
func Sparse(givens int, rng *rand.Rand) (g Grid) {
	for givens > 0 {
		if cell, digit := rng.IntN(81), uint8(1+rng.IntN(9)); g[cell] == 0 && !sees(g, cell, digit) {
			g[cell] = digit
			givens--
		}
	}
	return g
}

func sees(g Grid, cell int, digit uint8) bool {
	for other, d := range g {
		a, b := unitsOf(cell), unitsOf(other)
		if d == digit && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2]) {
			return true
		}
	}
	return false
}
