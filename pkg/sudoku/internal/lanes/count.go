package lanes

import (
	"math/bits"
	"sync"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// Count returns the number of solutions of a puzzle, or limit if it has that
// many or more. It splits the puzzle into parts, which are the same puzzle with
// more givens, and shares them among the lanes of some goroutines.
func (k *Kernel) Count(puzzle *scalar.Grid, limit, goroutines int) int {
	shared := &sharedCount{limit: int64(limit), goroutines: goroutines, working: goroutines}
	shared.changed.L = &shared.mu
	shared.parts = []scalar.Grid{*puzzle}
	var workers sync.WaitGroup
	for range goroutines - 1 {
		workers.Go(func() { k.count(shared) })
	}
	k.count(shared)
	workers.Wait()
	return int(min(shared.total.Load(), shared.limit))
}

// A counter is one goroutine's share of a Count.
type counter[P plane] struct {
	*search[P]
	shared *sharedCount
	given  [maxLanes]scalar.Grid // the part of each lane
	found  [maxLanes]int         // the solutions of that part so far
	parts  []scalar.Grid         // split off, and not yet shared

	admitting  delay
	needsParts bool // many lanes are vacant, and no part is left for them
}

func (c *circuits[P]) count(shared *sharedCount) {
	s := &counter[P]{search: c.newSearch(), shared: shared}
	for s.refill() {
		s.step()
	}
	c.idle.Put(s.search)
}

// refill gives parts to the vacant lanes. It returns false when the count is over.
func (s *counter[P]) refill() bool {
	busy, vacant := size(&s.busy), size(&s.vacant)
	s.needsParts = false
	if len(s.parts) == 0 && !s.admitting.over(vacant, busy) {
		return true
	}
	s.parts = s.shared.exchange(s.parts, vacant, busy == 0)
	s.needsParts = vacant-len(s.parts) > (busy+vacant)/4
	for l := range each(&s.vacant) {
		if len(s.parts) == 0 {
			break
		}
		last := len(s.parts) - 1
		s.given[l], s.found[l], s.parts = s.parts[last], 0, s.parts[:last]
		s.write(l, &s.given[l])
	}
	s.start()
	return size(&s.busy) > 0
}

// step counts the solutions that a step finds, and splits lanes where needed.
func (s *counter[P]) step() {
	var stop, hold P
	solved := s.propagate()
	for w := range len(solved) {
		s.clearFailures(w, solved[w])
	}
	for l := range each(&solved) {
		s.found[l]++
	}
	if s.shared.total.Add(int64(size(&solved))) >= s.shared.limit {
		stop = s.busy
	} else if s.needsParts || s.shared.wanted.Load() {
		s.splitBusiest(&solved, &stop)
	}
	_, gaveUp := s.decide(&stop, &hold)
	for l := range each(&gaveUp) {
		if s.found[l] > 0 || !s.countAlone(&s.given[l]) {
			s.split(l, false)
		}
	}
	s.steer()
}

// countAlone counts a part with package scalar, unless it has many solutions.
func (s *counter[P]) countAlone(part *scalar.Grid) bool {
	const many = 256
	found := scalar.Solve(part, many, nil)
	if found < many {
		s.shared.total.Add(int64(found))
	}
	return found < many
}

// splitBusiest splits and stops the lanes that have found most, which are likely
// to have most left. A lane that has found nothing is never split, so that one
// whose part has no solution fails often enough to give up.
func (s *counter[P]) splitBusiest(solved, stop *P) {
	most := 1
	for l := range each(&s.busy) {
		most = max(most, s.found[l])
	}
	wanted := max(size(&s.vacant), size(&s.busy)/4)
	for l := range each(&s.busy) {
		if 2*s.found[l] >= most && len(s.parts) < wanted {
			s.split(l, (*solved)[l.word()]&l.bit() != 0)
			(*stop)[l.word()] |= l.bit()
		}
	}
}

// split turns all that a lane has still to search into parts: one for each digit
// on its stack, and one for its board, unless that is a solution.
func (s *counter[P]) split(l lane, solved bool) {
	w, shift := l.word()%uint(len(s.busy)), l%64
	number := func(planes []P, count, stride int) (n uint) {
		for k := range count {
			n |= uint(planes[k*stride][w]>>shift&1) << k
		}
		return n
	}
	depth := number(s.depth[:], depthBits, 1)
	var levels [81]uint8
	var guesses [1 << depthBits]uint8 // the cell of the guess at each depth
	board := s.given[l]
	for cell := range board {
		if board[cell] != 0 || number(s.open[cell:], 1, 1) == 1 {
			continue
		}
		board[cell] = uint8(bits.Len(number(s.cells[cell:], 9, 81)))
		levels[cell] = uint8(number(s.level[cell:], bits.Len(depth), 81))
		if number(s.guessed[cell:], 1, 1) == 1 {
			guesses[levels[cell]] = uint8(cell)
		}
	}
	if !solved {
		s.parts = append(s.parts, board)
	}
	for level := depth; level > 0; level-- {
		for cell := range board {
			if uint(levels[cell]) == level {
				board[cell] = 0
			}
		}
		for digits := number(s.stack[9*(depth-level):], 9, 1); digits != 0; digits &= digits - 1 {
			s.parts = append(s.parts, board)
			s.parts[len(s.parts)-1][guesses[level]] = uint8(bits.TrailingZeros(digits) + 1)
		}
	}
}
