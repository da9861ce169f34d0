package cdcl

import "math/bits"

// load sets up the job. It returns false if that shows a contradiction.
func (s *Solver) load() bool {
	if !s.loadGivens() {
		return false
	}
	cells := len(s.solution)
	s.all, s.slots = zeroed(s.all, cells+s.houses*s.size), s.slots[:0]
	for c, allowed := range s.Allowed {
		if s.solution[c] != 0 {
			continue
		}
		for _, membership := range s.memberships[c] {
			allowed &^= s.given[membership.house]
		}
		if allowed == 0 {
			return false
		}
		for ; allowed != 0; allowed &= allowed - 1 {
			s.addVariable(c, bits.TrailingZeros32(allowed))
		}
	}
	s.live = append(s.live[:0], s.all...)
	s.trail.reset(len(s.slots))
	s.clauses.reset(len(s.slots))
	s.analysis.reset(len(s.slots))
	s.resetBrancher()
	for choice, positions := range s.all {
		if positions == 0 {
			if at := choice - cells; at >= 0 && s.given[at/s.size]>>(at%s.size)&1 == 0 {
				return false
			}
		} else if l := s.member(choice, positions).holds(); atMostOne(positions) && s.values[l] == unknown {
			s.assign(l, decided)
		}
	}
	return true
}

func (s *Solver) loadGivens() bool {
	s.given = zeroed(s.given, s.houses)
	for c, allowed := range s.Allowed {
		s.solution[c] = 0
		if !atMostOne(allowed) {
			continue
		}
		s.solution[c] = uint8(bits.Len32(allowed))
		for _, membership := range s.memberships[c] {
			if s.given[membership.house]&allowed != 0 {
				return false
			}
			s.given[membership.house] |= allowed
		}
	}
	return true
}

func (s *Solver) addVariable(cell, digit int) {
	v := variable(len(s.slots))
	s.slots = append(s.slots, slots{count: int32(1 + len(s.memberships[cell]))})
	in := &s.slots[v]
	in.of[0] = slot(cell<<5 | digit)
	for i, membership := range s.memberships[cell] {
		in.of[1+i] = slot(len(s.solution)+int(membership.house)*s.size+digit)<<5 | slot(membership.position)
	}
	for _, at := range in.of[:in.count] {
		s.members[at] = v
		s.all[at.choice()] |= at.bit()
	}
}

// member returns the variable at the first of some positions in a choice.
func (s *Solver) member(choice int, positions uint32) variable {
	return s.members[choice<<5|bits.TrailingZeros32(positions)&31]
}

func atMostOne(set uint32) bool { return set&(set-1) == 0 }
