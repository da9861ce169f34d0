// Package sliced scores one guess against 64 codes at a time.
//
// A reply is taken as a number of matches (bulls plus cows), which depends only on
// the symbols of the guess, and a number of bulls, which depends on their order.
// So a Set is first focused on some symbols, and then evaluates arrangements of them.
package sliced

import (
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// symbolBits is the width of a symbol in a space.Code.
const symbolBits = 6

// BlockSize is the number of codes scored at once.
const BlockSize = 64

// A Set holds the codes that might be the secret. Its memory is reused by Load.
type Set struct {
	rules  space.Rules
	codes  []space.Code
	table  *CostTable
	blocks []block

	matches []tally             // of each block, for the symbols in focus
	floors  [len(tally{})]int64 // the least cost of the codes with each number of matches
	floor   int64               // their sum
	open    uint                // a bit for each number of matches whose cost depends on the arrangement
	bulls   []tally             // of each block, for the last guess
}

type block struct {
	at    planes    // the symbol stands at a position
	holds planes    // the symbol occurs more than n times
	used  uint64    // the bits that stand for a code
	_     [7]uint64 // keeps blocks from competing for the same cache sets
}

// Load fills the set. It keeps codes, and needs a cost for as many as there are.
func (s *Set) Load(codes []space.Code, table *CostTable) {
	s.rules, s.codes, s.table = table.rules, codes, table
	n := (len(codes) + BlockSize - 1) / BlockSize
	s.blocks = slices.Grow(s.blocks[:0], n)[:n]
	s.matches = slices.Grow(s.matches[:0], n)[:n]
	s.bulls = slices.Grow(s.bulls[:0], n)[:n]
	for i := range s.blocks {
		s.blocks[i].load(s.rules, codes[i*BlockSize:min((i+1)*BlockSize, len(codes))])
	}
}

func (b *block) load(rules space.Rules, codes []space.Code) {
	size := rules.Length * rules.Symbols
	clear(b.at[:size])
	clear(b.holds[:size])
	b.used = 1<<len(codes) - 1
	width, bit := uint8(rules.Symbols), uint64(1)
	for _, code := range codes {
		for row := uint8(0); row < uint8(size); row += width {
			b.at[row+uint8(code.At(0))] |= bit
			code >>= symbolBits
		}
		bit <<= 1
	}
	for symbol := range rules.Symbols {
		for position := range rules.Length {
			// A code that already holds the symbol n times moves on to row n.
			more := b.at[uint8(position*rules.Symbols+symbol)]
			for plane := uint8(symbol); more != 0; plane += uint8(rules.Symbols) {
				b.holds[plane], more = b.holds[plane]|more, b.holds[plane]&more
			}
		}
	}
}

// Blocks returns the number of blocks, to which the work of each guess is proportional.
func (s *Set) Blocks() int {
	return len(s.blocks)
}

// Holders returns how many of the codes hold a symbol.
func (s *Set) Holders(symbol int) int {
	count := 0
	for i := range s.blocks {
		count += bits.OnesCount64(s.blocks[i].holds[symbol])
	}
	return count
}

// Absent returns a bit for each symbol that no code holds.
func (s *Set) Absent() (absent uint64) {
	for symbol := range s.rules.Symbols {
		if s.Holders(symbol) == 0 {
			absent |= 1 << symbol
		}
	}
	return absent
}
