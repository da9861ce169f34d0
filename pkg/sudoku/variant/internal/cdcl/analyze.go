package cdcl

// A mark is what the analysis of a conflict knows of a variable.
type mark uint8

const (
	unmarked mark = iota
	implied       // it is in the clause, or follows from those that are
	needed        // it does not follow from them
)

type analysis struct {
	conflict  conflict
	conflicts int
	learned   []literal // the clause being learned
	marks     []mark    // by variable
	marked    []variable
	causes    []literal // a stack of the false literals of reasons
	levelSeen []int     // by level, the last conflict whose clause had it
}

func (a *analysis) reset(variables int) {
	a.conflicts = 0
	a.marks, a.levelSeen = zeroed(a.marks, variables), zeroed(a.levelSeen, variables+1)
}

// pushCauses adds to s.causes the false literals by which a reason settles v.
func (s *Solver) pushCauses(v variable, why reason) {
	switch why.kind() {
	case byRival:
		s.causes = append(s.causes, variable(why.index()).fails())
	case byChoice:
		for positions := s.all[why.index()]; positions != 0; positions &= positions - 1 {
			if other := s.member(why.index(), positions); other != v {
				s.causes = append(s.causes, other.holds())
			}
		}
	case byClause:
		for _, l := range s.clause(why.index()) {
			if l.variable() != v {
				s.causes = append(s.causes, l)
			}
		}
	}
}

func (s *Solver) mark(v variable, m mark) {
	s.marks[v], s.marked = m, append(s.marked, v)
}

// analyze resolves the conflict back to its first unique implication point. It
// leaves the clause in s.learned, with the literal of this level first and the
// next latest second. It returns the level of the second, and the glue.
func (s *Solver) analyze() (level, glue int) {
	s.learned, s.causes = append(s.learned[:0], 0), append(s.causes[:0], s.conflict.literal)
	v, why := s.conflict.literal.variable(), s.conflict.reason
	unresolved, at := 0, len(s.literals)
	for {
		if why.kind() == byClause {
			s.arena[why.index()+usedField] = literal(s.conflicts)
		}
		s.pushCauses(v, why)
		for _, l := range s.causes {
			cause := l.variable()
			level := int(s.origins[cause].level)
			if s.marks[cause] != unmarked || level == 0 {
				continue
			}
			s.mark(cause, implied)
			s.bump(cause)
			if level == len(s.levels) {
				unresolved++
			} else {
				s.learned = append(s.learned, l)
				s.levelSeen[level] = s.conflicts
			}
		}
		s.causes = s.causes[:0]
		at--
		for s.marks[s.literals[at].variable()] == unmarked {
			at--
		}
		v = s.literals[at].variable()
		why = s.origins[v].reason
		if unresolved--; unresolved == 0 {
			break
		}
	}
	s.learned[0] = s.literals[at].not()
	return s.shorten()
}

// shorten drops the literals that follow from the others.
func (s *Solver) shorten() (level, glue int) {
	kept := 1
	for _, l := range s.learned[1:] {
		if !s.follows(l.variable(), 0) {
			s.learned[kept] = l
			kept++
		}
	}
	s.learned, glue = s.learned[:kept], 1
	for i := 1; i < kept; i++ {
		at := int(s.origins[s.learned[i].variable()].level)
		if s.levelSeen[at] != 0 {
			s.levelSeen[at] = 0
			glue++
		}
		if at > level {
			level, s.learned[1], s.learned[i] = at, s.learned[i], s.learned[1]
		}
	}
	for _, v := range s.marked {
		s.marks[v] = unmarked
	}
	s.marked = s.marked[:0]
	return level, glue
}

// follows reports whether every cause of v is in the clause, or follows from it.
func (s *Solver) follows(v variable, depth int) bool {
	const deepest = 100
	from := s.origins[v]
	if from.reason == decided || s.levelSeen[from.level] != s.conflicts || depth > deepest {
		return false
	}
	start, ok := len(s.causes), true
	s.pushCauses(v, from.reason)
	for i, end := start, len(s.causes); ok && i < end; i++ {
		cause := s.causes[i].variable()
		if s.origins[cause].level == 0 {
			continue
		}
		if s.marks[cause] == unmarked {
			if s.follows(cause, depth+1) {
				s.mark(cause, implied)
			} else {
				s.mark(cause, needed)
			}
		}
		ok = s.marks[cause] == implied
	}
	s.causes = s.causes[:start]
	return ok
}
