package lanes

// A lane guesses only at cells, which can take forever on a sparse grid whose
// flaw is in the places left for a digit. So it gives up after 2^failureBits
// failures. Such a search goes far deeper than a proper puzzle does, so a failure
// counts 4 more times from a depth of 8, and 32 more times from a depth of 16.
const failureBits = 10

// A search is a depth-first search in every lane.
type search[P plane] struct {
	state[P] // first, for its alignment
	circuits *circuits[P]

	busy     P
	failures [failureBits]P
	jobs     [maxLanes]runningJob // for a solver; here, so that the pool keeps them too
}

func (c *circuits[P]) newSearch() *search[P] {
	s, ok := c.idle.Get().(*search[P])
	if !ok {
		s = &search[P]{circuits: c}
	}
	for w := range len(s.vacant) {
		s.vacant[w] = ^uint64(0)
	}
	return s
}

// start admits the puzzles that have been written since the last call.
func (s *search[P]) start() {
	var none P
	if s.fresh == none {
		return
	}
	s.circuits.admit(&s.state)
	for w := range len(none) {
		s.busy[w] |= s.fresh[w]
	}
	s.fresh = none
}

// propagate starts a step. It returns the lanes that hold a solution.
func (s *search[P]) propagate() (solved P) {
	var none P
	s.alive = s.busy
	s.unfinished, s.progress, s.anyPair, s.anyFew = none, none, none, none
	s.circuits.propagate(&s.state)
	for w := range len(solved) {
		solved[w] = s.alive[w] &^ s.unfinished[w]
	}
	return solved
}

// decide finds what each lane does next: go on, guess, backtrack or end. The
// lanes in stop end at once, and the solved lanes in hold stay as they are. It
// returns the lanes that end, and those of them that give up.
func (s *search[P]) decide(stop, hold *P) (ended, gaveUp P) {
	for w := range len(ended) {
		ended[w], gaveUp[w] = s.decideWord(w, (*stop)[w], (*hold)[w])
	}
	return ended, gaveUp
}

// steer ends a step by doing what decide found.
func (s *search[P]) steer() {
	var none P
	if s.guessing != none {
		clear(s.bestPeers[:])
		clear(s.offered[:])
		s.circuits.choose(&s.state)
	}
	s.frames = s.greatestDepth() + 1
	s.circuits.steer(&s.state)
}

func (s *search[P]) decideWord(w int, stop, hold uint64) (ended, gaveUp uint64) {
	searching := s.alive[w] & s.unfinished[w] &^ stop
	stuck, atLeaf := searching&^s.progress[w], s.busy[w]&^searching&^hold

	var from [depthBits + 1]uint64 // from[k] is the lanes at a depth of 2^k or more
	stackFull := stuck
	for k := depthBits - 1; k >= 0; k-- {
		from[k], stackFull = from[k+1]|s.depth[k][w], stackFull&s.depth[k][w]
	}
	back := atLeaf & from[0] &^ stop
	gaveUp = stackFull | s.addFailures(w, back, back&from[3], back&from[4])
	ended = atLeaf&^back | gaveUp

	s.busy[w] &^= ended
	s.guessing[w], s.backtracking[w], s.vacant[w] = stuck&^gaveUp, back&^gaveUp, ^s.busy[w]
	s.clearFailures(w, ended)
	return ended, gaveUp
}

// addFailures adds 1, 4 and 32 to the failures of some lanes, and returns those
// that overflow.
func (s *search[P]) addFailures(w int, ones, fours, thirtyTwos uint64) (carry uint64) {
	if ones == 0 {
		return 0
	}
	for k, added := range [failureBits]uint64{0: ones, 2: fours, 5: thirtyTwos} {
		old := s.failures[k][w]
		s.failures[k][w], carry = old^added^carry, old&added|(old^added)&carry
	}
	return carry
}

func (s *search[P]) clearFailures(w int, lanes uint64) {
	for k := range failureBits {
		s.failures[k][w] &^= lanes
	}
}

func (s *search[P]) greatestDepth() (greatest int) {
	deepest := s.busy
	for k := depthBits - 1; k >= 0; k-- {
		var deeper, none P
		for w := range len(deeper) {
			deeper[w] = deepest[w] & s.depth[k][w]
		}
		if deeper != none {
			greatest, deepest = greatest|1<<k, deeper
		}
	}
	return greatest
}
