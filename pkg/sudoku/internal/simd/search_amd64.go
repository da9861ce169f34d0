//go:build !purego

package simd

import (
	"encoding/binary"
	"math/bits"
	"sync"

	"golang.org/x/sys/cpu"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// A cellSet has bit 32*band + 10*row + column for each of its cells.
type cellSet struct{ low, high uint64 }

const (
	wholeRow    = 0o777
	firstColumn = 1 | 1<<10 | 1<<20
	wholeBand   = wholeRow * firstColumn
)

// The search gives up, and leaves the puzzle to package scalar, at a depth of
// maxDepth or after maxFailures in a row. A failure counts more the deeper it is:
// a proper puzzle stays shallow, and a sparse grid with a hidden flaw does not.
const (
	maxDepth    = 80
	maxFailures = 1 << 14
)

type search struct {
	forks [maxDepth + 1]fork // by depth; first, for its alignment

	branch       func(*fork)
	limit, found int
	failures     int
	solutions    [2]scalar.Grid
	keep         bool // whether solutions are wanted

	peers [96]cellSet // by bit
}

var searches = sync.Pool{New: func() any {
	s := new(search)
	for bit := range s.peers {
		band, row, col := bit/32, bit%32/10, bit%32%10
		var peers [3]uint64
		peers[band] = wholeRow<<(10*row) | 7*firstColumn<<(col/3*3)
		column := uint64(firstColumn) << col
		s.peers[bit] = cellSet{peers[0] | column | (peers[1]|column)<<32, peers[2] | column}
	}
	return s
}}

func solve(puzzle *scalar.Grid, limit int, solutions *[2]scalar.Grid) (found int, ok bool) {
	switch {
	case !cpu.X86.HasAVX2:
		return 0, false
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL:
		return solveWith(branchAVX512, puzzle, limit, solutions)
	}
	return solveWith(branchAVX2, puzzle, limit, solutions)
}

func solveWith(branch func(*fork), puzzle *scalar.Grid, limit int, solutions *[2]scalar.Grid) (found int, ok bool) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	root := &s.forks[0]
	if !root.load(puzzle) {
		return 0, true
	}
	s.branch, s.limit, s.found, s.failures, s.keep = branch, limit, 0, 0, solutions != nil
	branch(root)
	if s.explore(0, 0); s.failures > maxFailures {
		return 0, false
	}
	if s.keep {
		copy(solutions[:], s.solutions[:min(s.found, len(solutions))])
	}
	return s.found, true
}

// load puts a puzzle on both boards, or returns false if a given is not a digit.
func (f *fork) load(puzzle *scalar.Grid) bool {
	// Each band of a digit is the AND of four sets: one for each bit of the digit.
	var digitBits [4][3]uint64
	var wrong uint64
	const everyByte = 0x0101010101010101
	for band := range 3 {
		for row := range 3 {
			cells := (*[9]uint8)(puzzle[27*band+9*row:])
			eight, last := binary.LittleEndian.Uint64(cells[:]), uint64(cells[8])
			wrong |= eight | (eight + (0x80-10)*everyByte) | last | (last + 0x80 - 10)
			for k := range digitBits {
				const gather = 0x0102040810204080 // moves the low bit of every byte to the top byte
				digitBits[k][band] |= (eight&everyByte*gather>>56 | last&1<<8) << (10 * row & 63)
				eight, last = eight>>1, last>>1
			}
		}
	}
	var low, high [4]uint64
	for k, bands := range digitBits {
		low[k], high[k] = bands[0]|bands[1]<<32, bands[2]
	}
	lows, highs := placesOf(&low, wholeBand<<32|wholeBand), placesOf(&high, wholeBand)
	for d := range f.places {
		set := cellSet{lows[d], highs[d]}
		f.places[d] = [2]cellSet{set, set}
	}
	given := cellSet{low[0] | low[1] | low[2] | low[3], high[0] | high[1] | high[2] | high[3]}
	f.filled = [2]cellSet{given, given}
	return wrong&(0x80*everyByte) == 0
}

// placesOf returns for each digit the cells that hold it or are blank.
func placesOf(digitBits *[4]uint64, cells uint64) [9]uint64 {
	one, two, four, eight := digitBits[0], digitBits[1], digitBits[2], digitBits[3]
	blank := cells &^ (one | two | four | eight)
	return [9]uint64{
		blank | one&^(two|four|eight), blank | two&^(one|four), blank | one&two&^four,
		blank | four&^(one|two), blank | four&one&^two, blank | four&two&^one, blank | four&two&one,
		blank | eight&^one, blank | eight&one,
	}
}

// explore searches from one board of the fork at a depth, and reports whether
// the search should go on.
func (s *search) explore(depth, side int) bool {
	f := &s.forks[depth]
	side &= 1
	open := cellSet{f.filled[side].low ^ (wholeBand<<32 | wholeBand), f.filled[side].high ^ wholeBand}
	switch {
	case f.conflict[side] != cellSet{}:
		s.failures += 1 << (depth / 5 & 63)
		return s.failures <= maxFailures
	case open == cellSet{}:
		if s.keep && s.found < len(s.solutions) {
			f.read(side, &s.solutions[s.found])
		}
		s.found, s.failures = s.found+1, 0
		return s.found < s.limit
	case depth == maxDepth:
		s.failures = maxFailures + 1
		return false
	}

	next := &s.forks[depth+1]
	for d := range f.places {
		set := f.places[d][side]
		next.places[d][0], next.places[d][1] = set, set
	}
	choices, isPair := f.pairs[side], true
	if choices == (cellSet{}) {
		if choices, isPair = f.triples[side], false; choices == (cellSet{}) {
			choices = open
		}
	}
	cell := s.chooseCell(choices, open)
	filled := cellSet{f.filled[side].low | cell.low, f.filled[side].high | cell.high}
	next.guess, next.filled = [2]cellSet{cell, cell}, [2]cellSet{filled, filled}
	if !isPair {
		next.filled[1] = f.filled[side]
	}
	s.branch(next)
	return s.explore(depth+1, 0) && s.explore(depth+1, 1)
}

// chooseCell returns, of some cells, the one that sees the most open cells.
func (s *search) chooseCell(choices, open cellSet) cellSet {
	best := 0
	for word, first := choices.low, 0; first <= 64; word, first = choices.high, first+64 {
		for ; word != 0; word &= word - 1 {
			bit := first + bits.TrailingZeros64(word)
			peers := &s.peers[bit]
			best = max(best, (bits.OnesCount64(peers.low&open.low)+bits.OnesCount64(peers.high&open.high))<<8|bit)
		}
	}
	bit := uint(best & 0xff)
	return cellSet{1 << bit, 1 << (bit - 64)} // one of the shifts gives 0
}

// read copies out a solved board.
func (f *fork) read(side int, solution *scalar.Grid) {
	var digitBits [4]cellSet
	for d := range f.places {
		set := f.places[d][side&1]
		for k := range digitBits {
			has := -(uint64(d+1) >> k & 1)
			digitBits[k].low |= set.low & has
			digitBits[k].high |= set.high & has
		}
	}
	const everyByte = 0x0101010101010101
	for row := range 9 {
		var eight uint64
		for k, set := range digitBits {
			word := set.low
			if row >= 6 {
				word = set.high
			}
			cells := word >> ((row/3*32 + row%3*10) & 63) & 0xff
			// Spread eight bits to a byte each.
			eight |= (cells*everyByte&0x8040201008040201 + 0x7f*everyByte) >> 7 & everyByte << k
		}
		binary.LittleEndian.PutUint64(solution[9*row:], eight)
		solution[9*row+8] = 45 - uint8(eight*everyByte>>56) // a row adds up to 45
	}
}
