package cdcl

// A value is what is known of a literal.
type value int8

const (
	unknown value = 0
	isTrue  value = 1
	isFalse value = -1
)

// A reason says why a literal is true. Its low two bits give its kind, and the
// rest an index.
type reason int32

const (
	decided  reason = iota // or known before the search
	byRival                // this variable of the same choice holds
	byChoice               // the rest of this choice fails
	byClause               // the rest of the clause at this offset is false
)

func (r reason) kind() reason          { return r & 3 }
func (r reason) index() int            { return int(r >> 2) }
func (r reason) with(index int) reason { return r | reason(index)<<2 }

type origin struct {
	level  int32
	reason reason
}

// A trail is the true literals in the order that they were found.
type trail struct {
	literals   []literal
	propagated int      // how many have been followed up
	levels     []int    // where each decision stands in literals
	values     []value  // by literal
	origins    []origin // by variable
}

func (t *trail) reset(variables int) {
	t.literals, t.propagated, t.levels = t.literals[:0], 0, t.levels[:0]
	t.values, t.origins = zeroed(t.values, 2*variables), zeroed(t.origins, variables)
}

func (t *trail) assign(l literal, why reason) {
	t.values[l], t.values[l.not()] = isTrue, isFalse
	t.origins[l.variable()] = origin{int32(len(t.levels)), why}
	t.literals = append(t.literals, l)
}

// A conflict is a literal that is false, and a reason for it to be true.
type conflict struct {
	literal literal
	reason  reason
}

// propagate follows up the new literals of the trail. It returns false at a conflict.
func (s *Solver) propagate() bool {
	for s.propagated < len(s.literals) {
		l := s.literals[s.propagated]
		s.propagated++
		if l.denies() && !s.strike(l.variable()) || !l.denies() && !s.denyRivals(l.variable()) {
			return false
		}
		if len(s.watches[l.not()]) > 0 && !s.visitWatches(l.not()) {
			return false
		}
	}
	return true
}

// imply makes l true, unless it is false already.
func (s *Solver) imply(l literal, why reason) bool {
	switch s.values[l] {
	case unknown:
		s.assign(l, why)
	case isFalse:
		s.conflict = conflict{l, why}
		return false
	}
	return true
}

// denyRivals fails the other variables in each choice of v.
func (s *Solver) denyRivals(v variable) bool {
	in := &s.slots[v]
	for _, at := range in.of[:in.count] {
		for rivals := s.live[at.choice()] &^ at.bit(); rivals != 0; rivals &= rivals - 1 {
			if !s.imply(s.member(at.choice(), rivals).fails(), byRival.with(int(v))) {
				return false
			}
		}
	}
	return true
}

// strike takes v from its choices. The last variable of a choice must hold.
func (s *Solver) strike(v variable) bool {
	in := &s.slots[v]
	for _, at := range in.of[:in.count] {
		left := s.live[at.choice()] &^ at.bit()
		s.live[at.choice()] = left
		if atMostOne(left) {
			last := v
			if left != 0 {
				last = s.member(at.choice(), left)
			}
			if !s.imply(last.holds(), byChoice.with(at.choice())) {
				return false
			}
		}
	}
	return true
}

// backtrack undoes all but the given number of decisions.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	keep := s.levels[level]
	for _, l := range s.literals[keep:] {
		s.values[l], s.values[l.not()] = unknown, unknown
		if !l.denies() {
			continue
		}
		in := &s.slots[l.variable()]
		for _, at := range in.of[:in.count] {
			s.live[at.choice()] |= at.bit()
		}
	}
	s.literals, s.propagated, s.levels = s.literals[:keep], keep, s.levels[:level]
}
