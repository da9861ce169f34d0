package sliced

import (
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A Cell is the codes that give one reply.
type Cell struct {
	Reply space.Reply
	Codes []space.Code
}

// A Partition is a set's codes, grouped by reply. Its memory is reused by Split.
type Partition struct {
	Cells []Cell // without the win and without empty ones; codes keep their order
	codes []space.Code
}

// Split groups the codes by their reply to a guess. It moves the focus to that guess.
func (s *Set) Split(guess space.Code, into *Partition) {
	s.FocusOn(guess)
	s.countBulls(guess)
	cells, codes := into.Cells[:0], slices.Grow(into.codes[:0], len(s.codes))
	for matches := range s.rules.Length + 1 {
		if len(s.blocks) == 1 && s.matches[0][matches] == 0 {
			continue
		}
		for bulls := range min(matches+1, s.rules.Length) {
			start := len(codes)
			for i := range s.blocks {
				for members := s.matches[i][matches] & s.bulls[i][bulls]; members != 0; members &= members - 1 {
					codes = append(codes, s.codes[i*BlockSize+bits.TrailingZeros64(members)])
				}
			}
			if len(codes) > start {
				cells = append(cells, Cell{space.Reply{Bulls: bulls, Cows: matches - bulls}, codes[start:]})
			}
		}
	}
	into.Cells, into.codes = cells, codes
}
