package lanes

import (
	"encoding/binary"
	"math/bits"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// Grids are handled eight cells at a time, a byte of a word each.
const (
	everyByte = 0x0101010101010101
	highBits  = 0x80 * everyByte
)

// write puts the givens of a puzzle into a wiped lane. It returns false, having
// written nothing, if one is not a digit.
func (s *state) write(w uint, lane uint64, puzzle *scalar.Grid) bool {
	var early, late, wrong uint64 // early and late have a bit for each given
	scan := func(at int) uint64 {
		eight := binary.LittleEndian.Uint64(puzzle[at:])
		wrong |= eight | (eight + (0x80-10)*everyByte)
		const gather = 0x0002040810204081 // moves every high bit to the top byte
		return (eight + 0x7f*everyByte) & highBits * gather >> 56
	}
	early = scan(0) | scan(8)<<8 | scan(16)<<16 | scan(24)<<24 | scan(32)<<32 | scan(40)<<40 | scan(48)<<48 | scan(56)<<56
	late = scan(64) | scan(72)<<8 | scan(73)<<9
	if wrong&highBits != 0 {
		return false
	}
	w %= planeWords
	for ; early != 0; early &= early - 1 {
		cell := bits.TrailingZeros64(early)
		s.cells[81*int(puzzle[cell])+cell][w] |= lane
	}
	for ; late != 0; late &= late - 1 {
		cell := 64 + bits.TrailingZeros64(late)
		s.cells[81*int(puzzle[cell])+cell][w] |= lane
	}
	return true
}

// read copies out a lane's solution, once the encode circuit has run.
func (s *state) read(w, bit uint, solution *scalar.Grid) {
	w, group, turn := w%planeWords, bit/8%8, -int(bit%8)
	lane := uint64(everyByte) << (bit % 8)
	for row := range uint(9) {
		digitBit := func(k uint) uint64 { return bits.RotateLeft64(s.solution[32*row+8*k+group][w]&lane, int(k)) }
		eight := bits.RotateLeft64(digitBit(0)|digitBit(1)|digitBit(2)|digitBit(3), turn)
		binary.LittleEndian.PutUint64(solution[9*row:9*row+8], eight)
		solution[9*row+8] = 45 - uint8(eight*everyByte>>56) // a row adds up to 45
	}
}
