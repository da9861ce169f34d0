package lanes

import (
	"encoding/binary"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// Grids are handled eight cells at a time, a byte of a word each.
const (
	everyByte  = 0x0101010101010101
	lowNibbles = 0x0f * everyByte
)

// write packs a puzzle for a vacant lane, and marks the lane as fresh. It
// returns false instead if some given is not a digit.
func (s *state[P]) write(l lane, puzzle *scalar.Grid) bool {
	w, at := l.word()%uint(len(s.fresh)), l%64
	last := uint64(puzzle[80])
	wrong := last | (last + 6) // only 0 to 9 stay below 16
	pack := func(n lane) {
		low, high := binary.LittleEndian.Uint64(puzzle[16*n:]), binary.LittleEndian.Uint64(puzzle[16*n+8:])
		wrong |= low | high | (low + 6*everyByte) | (high + 6*everyByte)
		s.packed[64*n+at][w] = low | high<<4
	}
	pack(0)
	pack(1)
	pack(2)
	pack(3)
	pack(4)
	if wrong&^lowNibbles != 0 {
		return false
	}
	bit := l.bit()
	for k := range 4 {
		s.lastCell[k][w] = s.lastCell[k][w]&^bit | -(last&1)&bit
		last >>= 1
	}
	s.fresh[w] |= bit
	return true
}

// read copies out a lane's solution, once the encode circuit has run.
func (s *state[P]) read(l lane, solution *scalar.Grid) {
	w, at := l.word()%uint(len(s.fresh)), l%64
	unpack := func(n lane) {
		word := s.packed[64*n+at][w]
		binary.LittleEndian.PutUint64(solution[16*n:], word&lowNibbles)
		binary.LittleEndian.PutUint64(solution[16*n+8:], word>>4&lowNibbles)
	}
	unpack(0)
	unpack(1)
	unpack(2)
	unpack(3)
	unpack(4)
	// The last row adds up to 45.
	solution[80] = 45 - uint8(s.packed[64*4+at][w]>>4&lowNibbles*everyByte>>56)
}
