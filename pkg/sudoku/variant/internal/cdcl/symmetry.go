package cdcl

import "math/bits"

// orderUnusedDigits finds the digits that no clue mentions, and requires them
// to stand in order in the first house. Learning cannot see that they are alike,
// and would refute an impossible jigsaw once for each of their orders. It returns
// false if that shows a contradiction.
func (s *Solver) orderUnusedDigits() bool {
	s.unused = s.unused[:0]
	if s.Rand != nil {
		return true
	}
	every := uint32(1)<<s.size - 1
	unused := every
	for _, allowed := range s.Allowed {
		if allowed != every {
			unused &^= allowed
		}
	}
	for ; unused != 0; unused &= unused - 1 {
		s.unused = append(s.unused, uint8(bits.TrailingZeros32(unused)+1))
	}
	for i := 1; i < len(s.unused); i++ {
		earlier, later := len(s.solution)+int(s.unused[i-1])-1, len(s.solution)+int(s.unused[i])-1
		clause := []literal{0}
		for positions := s.all[later]; positions != 0; positions &= positions - 1 {
			if clause[0] = s.member(later, positions).fails(); len(clause) > 1 {
				s.add(clause, permanent, 0)
			} else if !s.imply(clause[0], decided) {
				return false
			}
			clause = append(clause, s.member(earlier, positions).holds())
		}
	}
	return true
}

// reportRenamings reports the solution with the digits in each of their orders.
func (s *Solver) reportRenamings(digits []uint8) bool {
	if len(digits) < 2 {
		return s.Found(s.solution)
	}
	for _, other := range digits {
		s.swapDigits(digits[0], other)
		if !s.reportRenamings(digits[1:]) {
			return false
		}
		s.swapDigits(digits[0], other)
	}
	return true
}

func (s *Solver) swapDigits(a, b uint8) {
	for c, d := range s.solution {
		if d == a || d == b {
			s.solution[c] = a + b - d
		}
	}
}
