package cdcl

import (
	"cmp"
	"slices"
)

// A clause lies in the arena as its length, its glue, the conflict at which it
// last helped, and its literals. The first two literals are watched.
const (
	lengthField = iota
	glueField   // how many decision levels it spanned when learned; fewer is better
	usedField
	headerLength
)

// permanent is the glue of a clause that is part of the problem, and forgotten
// that of one about to be dropped.
const permanent, forgotten = 0, -1

// The limits on learned clauses keep propagation quick and memory small.
const (
	firstClauseLimit = 2000
	clauseLimitStep  = 300
	lastClauseLimit  = 30000
	arenaLimit       = 4 << 20 // literals
	// agePerGlue is how many conflicts without use count as much against a clause
	// as one more level.
	agePerGlue = 300
)

// A watch asks that a clause be visited when a literal turns false.
type watch struct {
	clause  int32
	blocker literal // if this is true, there is no need
}

type clauses struct {
	arena   []literal
	watches [][]watch // by literal
	limit   int       // on count
	count   int       // how many clauses the arena has
}

func (c *clauses) reset(variables int) {
	c.arena, c.count, c.limit = c.arena[:0], 0, firstClauseLimit
	c.watches = slices.Grow(c.watches[:0], 2*variables)[:2*variables]
	for l := range c.watches {
		c.watches[l] = c.watches[l][:0]
	}
}

func (c *clauses) clause(at int) []literal {
	return c.arena[at+headerLength:][:c.arena[at+lengthField]]
}

// add stores a clause and returns its offset.
func (c *clauses) add(clause []literal, glue, now int) int {
	at := len(c.arena)
	c.arena = append(append(c.arena, literal(len(clause)), literal(glue), literal(now)), clause...)
	c.count++
	c.watch(at)
	return at
}

func (c *clauses) watch(at int) {
	if clause := c.clause(at); len(clause) > 1 {
		c.watches[clause[0]] = append(c.watches[clause[0]], watch{int32(at), clause[1]})
		c.watches[clause[1]] = append(c.watches[clause[1]], watch{int32(at), clause[0]})
	}
}

// visitWatches finds another literal to watch in each clause that watched the
// false one, or else makes its last literal true.
func (s *Solver) visitWatches(falsified literal) bool {
	watches, values := s.watches[falsified], s.values
	kept := 0
visiting:
	for i, w := range watches {
		if values[w.blocker] != isTrue {
			clause := s.clause(int(w.clause))
			w.blocker = clause[0] ^ clause[1] ^ falsified
			if values[w.blocker] != isTrue {
				clause[0], clause[1] = w.blocker, falsified
				for j := 2; j < len(clause); j++ {
					if l := clause[j]; values[l] != isFalse {
						clause[1], clause[j] = l, falsified
						s.watches[l] = append(s.watches[l], w)
						continue visiting
					}
				}
				if !s.imply(w.blocker, byClause.with(int(w.clause))) {
					s.watches[falsified] = append(watches[:kept], watches[i:]...)
					return false
				}
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[falsified] = watches[:kept]
	return true
}

func (c *clauses) tooManyClauses() bool { return c.count > c.limit || len(c.arena) > arenaLimit }

// forget drops the less useful half of the clauses, except those that are
// reasons on the trail and the permanent ones.
func (s *Solver) forget() {
	s.limit = min(s.limit+clauseLimitStep, lastClauseLimit)
	var offsets []int
	for at := 0; at < len(s.arena); at += headerLength + len(s.clause(at)) {
		offsets = append(offsets, at)
	}
	ranked := slices.Clone(offsets)
	cost := func(at int) int {
		return int(s.arena[at+glueField])*agePerGlue + s.conflicts - int(s.arena[at+usedField])
	}
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(cmp.Compare(cost(a), cost(b)), cmp.Compare(b, a)) })
	for _, at := range ranked[len(ranked)/2:] {
		if s.arena[at+glueField] != permanent && s.implication(at) == nil {
			s.arena[at+glueField] = forgotten
		}
	}
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	end := 0
	for _, at := range offsets {
		if s.arena[at+glueField] == forgotten {
			s.count--
			continue
		}
		if implied := s.implication(at); implied != nil {
			implied.reason = byClause.with(end)
		}
		length := copy(s.arena[end:], s.arena[at:at+headerLength+len(s.clause(at))])
		s.watch(end)
		end += length
	}
	s.arena = s.arena[:end]
}

// implication returns the origin that has the clause as its reason, or nil.
func (s *Solver) implication(at int) *origin {
	first := s.clause(at)[0]
	if from := &s.origins[first.variable()]; s.values[first] == isTrue && from.reason == byClause.with(at) {
		return from
	}
	return nil
}
