package lanes

import (
	"encoding/binary"
	"math/bits"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// write puts a puzzle into a wiped lane. A blank marks its cell open, and a
// value above 9 leaves it filled with nothing, which is a contradiction.
func (s *state) write(w, bit int, puzzle *scalar.Grid) {
	mask := uint64(1) << (bit & 63)
	w &= planeWords - 1
	for cell, digit := range puzzle {
		if digit <= 9 {
			s.cells[81*int(digit)+cell][w] |= mask
		}
	}
}

// read copies out the encoded solution of a lane.
func (s *state) read(w, bit int, solution *scalar.Grid) {
	mask := uint64(1) << (bit & 63)
	w &= planeWords - 1
	// Bits are gathered where they lie, at the lane's position, and turned
	// back only once for every eight cells.
	digit := func(cell int) uint64 {
		v := (*[4]plane)(s.value[4*cell:])
		return v[0][w]&mask | bits.RotateLeft64(v[1][w]&mask, 1) |
			bits.RotateLeft64(v[2][w]&mask, 2) | bits.RotateLeft64(v[3][w]&mask, 3)
	}
	for first := 0; first < 80; first += 8 {
		var eight uint64
		for i := range 8 {
			eight = bits.RotateLeft64(eight|digit(first+i), -8)
		}
		binary.LittleEndian.PutUint64(solution[first:], bits.RotateLeft64(eight, -bit))
	}
	solution[80] = uint8(bits.RotateLeft64(digit(80), -bit))
}

// chosenCell returns the cell that the choose circuit picked for a lane.
func (s *state) chosenCell(w, bit int) uint8 {
	mask := uint64(1) << (bit & 63)
	w &= planeWords - 1
	var cell uint64
	for k := range s.choice {
		cell = bits.RotateLeft64(cell|s.choice[k][w]&mask, -1)
	}
	return uint8(bits.RotateLeft64(cell, len(s.choice)-bit))
}

// takeCandidates empties a cell of a lane, and returns bit d for each digit d
// that it held.
func (s *state) takeCandidates(w, bit int, cell uint8) uint16 {
	mask := uint64(1) << (bit & 63)
	w &= planeWords - 1
	var digits uint64
	for d := 1; d <= 9; d++ {
		word := &s.cells[81*d+int(cell)][w]
		digits = bits.RotateLeft64(digits|*word&mask, -1)
		*word &^= mask
	}
	return uint16(bits.RotateLeft64(digits, 10-bit))
}
