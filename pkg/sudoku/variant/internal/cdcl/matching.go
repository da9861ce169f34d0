package cdcl

import "math/bits"

// housesHaveRoom reports whether each house can give each of its digits a cell of
// its own. Learning takes exponential time to see that ten digits do not fit in
// nine cells, and a matching sees it at once.
func (s *Solver) housesHaveRoom() bool {
	for first := len(s.solution); first < len(s.live); first += s.size {
		m := matching{places: s.live[first:][:s.size]}
		for digit, places := range m.places {
			if m.tried = 0; places != 0 && !m.membership(digit) {
				return false
			}
		}
	}
	return true
}

type matching struct {
	places       []uint32 // by digit; none for a given
	holder       [32]int  // the digit at each taken position
	taken, tried uint32
}

// membership finds a position for the digit, moving others if it must.
func (m *matching) membership(digit int) bool {
	for m.places[digit]&^m.tried != 0 {
		at := bits.TrailingZeros32(m.places[digit] &^ m.tried)
		m.tried |= 1 << at
		if m.taken>>at&1 == 0 || m.membership(m.holder[at]) {
			m.holder[at], m.taken = digit, m.taken|1<<at
			return true
		}
	}
	return false
}
