package lanes

import (
	"encoding/binary"
	"math/bits"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// split makes a part of each digit still to try for a lane's guesses up to a
// depth, and takes those digits off its stack: the lane will meet each emptied
// guess as a dead end. It returns the cells filled before the guess at that depth.
func (s *counter[P]) split(l lane, upTo uint) (board scalar.Grid) {
	if !s.encoded {
		s.circuits.encode(&s.state)
		s.encoded = true
	}
	s.read(l, &board)
	board[80] = uint8(bits.Len(number(l, s.cells[80:], 9, 81))) // read takes its row to be full

	depth, t := number(l, s.depth[:], depthBits, 1), &s.tallies[l]
	levels, guesses := s.readLevels(l, depth)
	for level := t.emptied + 1; level <= min(upTo, depth); level++ {
		part := filledBefore(level, &board, &levels)
		frame := s.stack[9*(depth-level):]
		for digits := number(l, frame, 9, 1); digits != 0; digits &= digits - 1 {
			d := bits.TrailingZeros(digits)
			frame[d][l.word()] &^= l.bit()
			part[guesses[level]] = uint8(d + 1)
			s.parts = append(s.parts, part)
		}
	}
	t.emptied, t.foundAtSplit = upTo, t.found
	return filledBefore(upTo, &board, &levels)
}

// readLevels returns the depth at which each cell of a lane was filled, or 64 or
// more if it is open, and the cell of the guess at each depth from 1.
func (s *state[P]) readLevels(l lane, depth uint) (levels scalar.Grid, guesses [1 << depthBits]uint8) {
	w, shift := l.word()%uint(len(s.fresh)), l%64
	for cell := range levels {
		levels[cell] = uint8(s.open[cell][w]>>shift&1) << depthBits
	}
	for k := range uint(bits.Len(depth)) {
		planes := (*[81]P)(s.level[81*k:])
		for cell := range levels {
			levels[cell] |= uint8(planes[cell][w]>>shift&1) << (k % 8)
		}
	}
	for cell, level := range &levels {
		guesses[level&-uint8(s.guessed[cell][w]>>shift&1)%(1<<depthBits)] = uint8(cell)
	}
	return levels, guesses
}

// filledBefore returns the cells of a board whose level is below the given one.
func filledBefore(level uint, board, levels *scalar.Grid) (part scalar.Grid) {
	for at := 0; at < 88; at += 8 {
		at := min(at, len(part)-8)
		const highBits = 0x80 * everyByte
		below := ^((binary.LittleEndian.Uint64(levels[at:]) | highBits) - uint64(level)*everyByte) & highBits
		binary.LittleEndian.PutUint64(part[at:], binary.LittleEndian.Uint64(board[at:])&(below-below>>7))
	}
	return part
}

// number reads a lane's bit from each of some planes, lowest first.
func number[P plane](l lane, planes []P, count, stride int) (n uint) {
	for k := range count {
		n |= uint(planes[k*stride][l.word()]>>(l%64)&1) << k
	}
	return n
}
