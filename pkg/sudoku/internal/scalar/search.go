package scalar

import "math/bits"

// firstRestart is the number of failures in a row after which a search starts
// again and branches with more care.
const firstRestart = 512

type search struct {
	*tables
	limit, found int
	solutions    *[2]Grid
	failures     int // since the last solution
	restartAfter int
	weights      *weights // nil in the first, quick attempt
}

// Solve counts the solutions of a puzzle, up to a limit of at least 1, and
// stores the first two unless solutions is nil.
func Solve(puzzle *Grid, limit int, solutions *[2]Grid) int {
	start, ok := newBoard(puzzle)
	if !ok {
		return 0
	}
	s := search{tables: sharedTables(), limit: limit, solutions: solutions}
	return s.run(start)
}

func (s *search) run(start board) int {
	for s.restartAfter = firstRestart; ; {
		b := start
		if s.explore(&b); s.failures <= s.restartAfter {
			return s.found
		}
		if s.weights == nil {
			s.weights = new(weights)
		}
		s.found, s.failures, s.restartAfter = 0, 0, 2*s.restartAfter
	}
}

// Enumerate yields the solutions of a puzzle in ascending order.
func Enumerate(puzzle *Grid, yield func(Grid) bool) {
	t, failures := sharedTables(), 0
	var explore func(b board) bool
	explore = func(b board) bool {
		if !b.propagate(t) {
			failures++
			return true
		}
		if b.solved() {
			failures = 0
			return yield(b.grid())
		}
		// Guessing in reading order can take forever to leave a dead end, so
		// after a run of failures, a better search looks ahead.
		if failures > 32 && (&search{tables: t, limit: 1}).run(b) == 0 {
			return true
		}
		cell := 0
		for cell = range eachCell(b.open) {
			break
		}
		for digits := b.candidates(cell); digits != 0; digits &= digits - 1 {
			next := b
			if next.place(bits.TrailingZeros(digits), cell); !explore(next) {
				return false
			}
		}
		return true
	}
	if start, ok := newBoard(puzzle); ok {
		explore(start)
	}
}

func (s *search) over() bool { return s.found == s.limit || s.failures > s.restartAfter }

// explore searches from b, which it uses up.
func (s *search) explore(b *board) {
	switch {
	case !b.propagate(s.tables):
		s.failures++
	case b.solved():
		if s.solutions != nil && s.found < len(s.solutions) {
			s.solutions[s.found] = b.grid()
		}
		s.found++
		s.failures = 0
	case s.weights != nil && (s.found == 0 || s.failures > 0): // the plain search is quicker while it keeps finding solutions
		s.branchOnWeights(b)
	default:
		cell := s.chooseCell(b)
		for digits := b.candidates(cell); digits != 0 && !s.over(); digits &= digits - 1 {
			next := *b
			next.place(bits.TrailingZeros(digits), cell)
			s.explore(&next)
		}
	}
}

// chooseCell returns, of the cells with the fewest candidates, the one that
// sees the most open cells.
func (s *search) chooseCell(b *board) int {
	choices := b.pairs
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = b.leastCandidates()
	}
	best := 0
	for cell := range eachCell(choices) {
		peers := &s.peers[cell]
		open := bits.OnesCount64(uint64(peers[0]&b.open[0])<<32|uint64(peers[1]&b.open[1])) +
			bits.OnesCount32(peers[2]&b.open[2])
		best = max(best, open<<8|cell)
	}
	return best & 0xff
}

// leastCandidates returns the open cells with three candidates, failing that
// four, failing that any number.
func (b *board) leastCandidates() [3]band {
	var upToThree, upToFour [3]band
	for i, open := range b.open {
		var one, two, three, four, five band
		for d := range b.places {
			cells := b.places[d][i]
			one, two, three, four, five = one|cells, two|one&cells, three|two&cells, four|three&cells, five|four&cells
		}
		upToThree[i], upToFour[i] = open&^four, open&^five
	}
	for _, cells := range [][3]band{upToThree, upToFour} {
		if cells != [3]band{} {
			return cells
		}
	}
	return b.open
}
