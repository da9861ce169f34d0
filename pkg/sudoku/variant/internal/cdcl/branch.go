package cdcl

import "math/bits"

type brancher struct {
	open      []int32  // the cells that the givens leave open
	activity  []uint64 // by cell, how much it took part in recent conflicts
	step      uint64   // what the next conflict adds to it
	decisions int
}

func (s *Solver) resetBrancher() {
	cells := len(s.solution)
	s.brancher = brancher{open: s.open[:0], activity: zeroed(s.activity, cells), step: 1 << 16}
	s.odds = s.odds[:0]
	for c, digits := range s.all[:cells] {
		if !atMostOne(digits) {
			s.open, s.activity[c] = append(s.open, int32(c)), 1<<10
		}
	}
}

func (s *Solver) bump(v variable) { s.activity[s.slots[v].of[0].choice()] += s.step }

// age makes each conflict count 5% more than the last.
func (s *Solver) age() {
	if s.step += s.step / 20; s.step > 1<<32 {
		s.step >>= 16
		for _, c := range s.open {
			s.activity[c] = s.activity[c]>>16 + 1
		}
	}
}

// chooseCell prefers an active cell with few candidates. It returns false if
// the grid is full.
func (s *Solver) chooseCell() (cell int, ok bool) {
	var most, squared uint64 = 0, 1 // the best activity per squared number of candidates
	for _, c := range s.open {
		if live := s.live[c]; !atMostOne(live) {
			n := uint64(bits.OnesCount32(live))
			if s.activity[c]*squared > most*n*n {
				cell, most, squared = int(c), s.activity[c], n*n
			}
		}
	}
	return cell, most > 0
}

// decide guesses the likeliest digit of the cell.
func (s *Solver) decide(cell int) {
	s.decisions++
	s.refreshBeliefs()
	digits := s.live[cell]
	if s.Rand != nil && len(s.odds) == 0 {
		for range s.Rand.IntN(bits.OnesCount32(digits)) {
			digits &= digits - 1
		}
		digits &= -digits
	}
	best, most := s.member(cell, digits), float32(0)
	for ; digits != 0; digits &= digits - 1 {
		v := s.member(cell, digits)
		if likelihood := s.likelihood(v); likelihood > most {
			best, most = v, likelihood
		}
	}
	s.levels = append(s.levels, len(s.literals))
	s.assign(best.holds(), decided)
}
