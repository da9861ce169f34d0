package lanes

import (
	"sync"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// Count returns the number of solutions of a puzzle, or limit if it has that
// many or more. It splits the puzzle into parts, which are the same puzzle with
// more givens, and shares them among the lanes of some goroutines.
func (k *Kernel) Count(puzzle *scalar.Grid, limit, goroutines int) int {
	shared := newSharedCount(puzzle, limit, goroutines)
	var workers sync.WaitGroup
	for range goroutines - 1 {
		workers.Go(func() { k.count(shared) })
	}
	k.count(shared)
	workers.Wait()
	return int(min(shared.total.Load(), shared.limit))
}

// A tally is how far a lane has got with its part.
type tally struct {
	found        int64
	foundAtSplit int64
	emptied      uint // the guesses up to this depth have given their other digits away
}

// A counter is one goroutine's share of a Count.
type counter[P plane] struct {
	*search[P]
	shared  *sharedCount
	given   [maxLanes]scalar.Grid // the part of each lane
	tallies [maxLanes]tally
	parts   []scalar.Grid // split off, and not yet shared

	admitting delay
	steps     int
	encoded   bool // the encode circuit has run in this step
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
	if len(s.parts) == 0 && !s.admitting.over(vacant, busy) {
		return true
	}
	s.parts = s.shared.exchange(s.parts, vacant, busy == 0)
	for l := range each(&s.vacant) {
		if len(s.parts) == 0 {
			break
		}
		last := len(s.parts) - 1
		s.given[l], s.tallies[l], s.parts = s.parts[last], tally{}, s.parts[:last]
		s.write(l, &s.given[l])
	}
	s.start()
	return size(&s.busy) > 0
}

// step counts the solutions that a step finds, and takes parts off lanes where needed.
func (s *counter[P]) step() {
	var stop, hold P
	s.steps++
	s.encoded = false
	solved := s.propagate()
	for w := range len(solved) {
		s.clearFailures(w, solved[w])
	}
	for l := range each(&solved) {
		s.tallies[l].found++
	}
	if s.shared.total.Add(int64(size(&solved))) >= s.shared.limit {
		stop = s.busy
	} else if s.shared.wanted.Load() {
		s.splitBusiest()
	}
	_, gaveUp := s.decide(&stop, &hold)
	for l := range each(&gaveUp) {
		s.handOver(l)
	}
	s.steer()
}

// For about as many steps as it takes to fill the lanes, any lane may be split.
// After that it must find solutions first: a part that has none must stay in one
// lane, and fail there often enough to give up.
const fillingSteps = 45

// splitBusiest takes parts off the lanes that have found most solutions since
// they last gave any, and so are likely to have most left.
//
// The threshold falls while too few lanes reach it, and rises otherwise. All the
// goroutines share it, so none cuts up small parts while another has large ones.
func (s *counter[P]) splitBusiest() {
	const lowestThreshold = 8 // below it, a split costs more than it saves
	lanes, threshold := 64*len(s.busy), max(s.shared.threshold.Load(), lowestThreshold)
	needed := threshold
	if s.steps < fillingSteps {
		needed = 0
	}
	for l := range each(&s.busy) {
		t := &s.tallies[l]
		if t.found-t.foundAtSplit < needed || len(s.parts) >= lanes/4 {
			continue
		}
		// The earlier half of its guesses lead to the larger parts.
		if depth := number(l, s.depth[:], depthBits, 1); depth > t.emptied {
			s.split(l, t.emptied+max((depth-t.emptied)/2, 1))
		}
	}
	change := threshold/8 + 1
	if len(s.parts) < lanes/64 {
		change = -change
	}
	s.shared.threshold.Store(threshold + change)
}

// handOver finishes the work of a lane that gives up. Package scalar counts its
// part if that has few solutions; otherwise all that is left goes back as parts.
func (s *counter[P]) handOver(l lane) {
	const many = 256
	if s.tallies[l] == (tally{}) {
		if found := scalar.Solve(&s.given[l], many, nil); found < many {
			s.shared.total.Add(int64(found))
			return
		}
	}
	depth := number(l, s.depth[:], depthBits, 1)
	if board := s.split(l, depth+1); s.alive[l.word()]&s.unfinished[l.word()]&l.bit() != 0 {
		s.parts = append(s.parts, board)
	}
}
