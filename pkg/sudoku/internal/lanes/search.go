// Package lanes solves up to 256 sudokus at once, one in each bit of a vector.
//
// Generated circuits do what is the same for every puzzle. The code here does
// what is not: it loads puzzles and reads out their solutions.
// README.md has the layout.
package lanes

import (
	"iter"
	"math/bits"
	"sync"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// A Job is a puzzle for one lane.
type Job struct {
	ID        int
	Puzzle    *scalar.Grid    // must not change until the job is done
	Solutions *[2]scalar.Grid // receives the first two solutions, unless nil
}

// A Queue supplies jobs and takes their outcomes.
type Queue interface {
	// Next returns a job, or false if none is waiting.
	Next() (Job, bool)
	// Done reports the number of solutions found. It may queue one more job.
	Done(id, solutions int)
}

// A lane guesses only at cells, which can take forever on a sparse grid whose
// flaw is in the places left for a digit. So after 2^failureBits failures it
// hands its puzzle to the scalar solver. Such a search goes far deeper than a
// proper puzzle does, so a failure counts 4 more times from a depth of 8, and 32
// more times from a depth of 16.
const failureBits = 10

// A step costs the same however few lanes are busy, so the scalar solver is
// quicker for the last few puzzles.
const stragglers = 8

type lane struct {
	Job
	found       int
	triedScalar bool
}

type search struct {
	state  // first, for its alignment
	kernel *Kernel
	queue  Queue
	limit  int

	busy     plane
	failures [failureBits]plane
	lanes    [planeWords][64]lane
}

// A search that has ended has wiped its lanes, and is as good as new.
var searches = sync.Pool{New: func() any {
	s := new(search)
	for w := range planeWords {
		s.lowParts[0][w], s.lowParts[1][w], s.lowParts[2][w] = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	}
	return s
}}

// Run searches for up to limit solutions of every job in the queue. What it
// finds for a puzzle does not depend on the other jobs.
func (k *Kernel) Run(queue Queue, limit int) {
	s := searches.Get().(*search)
	s.kernel, s.queue, s.limit = k, queue, limit
	for w := range k.words {
		s.vacant[w] = ^uint64(0)
	}
	for s.refill(); s.busy != (plane{}); s.refill() {
		s.step()
	}
	s.queue, s.vacant = nil, plane{}
	searches.Put(s)
}

// each yields the lanes of a set, as a word of a plane and a bit in it.
func each(set *plane) iter.Seq2[uint, uint] {
	return func(yield func(w, bit uint) bool) {
		for w := range uint(planeWords) {
			for word := set[w]; word != 0; word &= word - 1 {
				if !yield(w, uint(bits.TrailingZeros64(word))%64) {
					return
				}
			}
		}
	}
}

// refill gives each vacant lane a job, while there are any.
func (s *search) refill() {
	s.fresh = plane{}
	for w, bit := range each(&s.vacant) {
		job, ok := s.queue.Next()
		for ok && !s.write(w, 1<<bit, job.Puzzle) {
			s.queue.Done(job.ID, 0)
			job, ok = s.queue.Next()
		}
		if !ok {
			break
		}
		s.lanes[w][bit] = lane{Job: job}
		s.busy[w] |= 1 << bit
		s.fresh[w] |= 1 << bit
	}
	if s.fresh != (plane{}) {
		s.kernel.admit(&s.state)
	}
}

// step propagates, and then guesses, backtracks or ends the job in each
// lane that has come to a stop.
func (s *search) step() {
	s.alive = s.busy
	s.unfinished, s.progress, s.anyPair, s.anyFew = plane{}, plane{}, plane{}, plane{}
	s.kernel.propagate(&s.state)

	atLimit := s.collect()
	s.finishStragglers(&atLimit)
	var givenUp plane
	for w := range s.kernel.words {
		givenUp[w] = s.decide(w, atLimit[w])
	}
	s.finish(&givenUp)
	if s.guessing != (plane{}) {
		s.bestPeers, s.offered = [len(s.bestPeers)]plane{}, [len(s.offered)]plane{}
		s.kernel.choose(&s.state)
	}
	s.frames = s.greatestDepth() + 1
	s.kernel.steer(&s.state)
}

// collect counts and reads out solutions. It returns the lanes at their limit.
func (s *search) collect() (atLimit plane) {
	var solved plane
	for w := range solved {
		solved[w] = s.alive[w] &^ s.unfinished[w]
	}
	encoded := false
	for w, bit := range each(&solved) {
		l := &s.lanes[w][bit]
		if l.Solutions != nil && l.found < len(l.Solutions) {
			if !encoded {
				s.kernel.encode(&s.state)
				encoded = true
			}
			s.read(w, bit, &l.Solutions[l.found])
		}
		if l.found++; l.found == s.limit {
			atLimit[w] |= 1 << bit
		}
	}
	return atLimit
}

// finishStragglers solves the last few puzzles with the scalar solver. One that has several
// solutions stays in its lane, which alone decides those that are shown.
func (s *search) finishStragglers(atLimit *plane) {
	busy := 0
	for _, word := range s.busy {
		busy += bits.OnesCount64(word)
	}
	if busy > stragglers {
		return
	}
	for w, bit := range each(&s.alive) {
		l := &s.lanes[w][bit]
		if l.triedScalar || atLimit[w]>>bit&1 == 1 {
			continue
		}
		l.triedScalar = true
		var solutions [2]scalar.Grid
		if found := scalar.Solve(l.Puzzle, 2, &solutions); found < 2 {
			if l.found = found; l.Solutions != nil {
				*l.Solutions = solutions
			}
			s.alive[w] &^= 1 << bit
			atLimit[w] |= 1 << bit
		}
	}
}

// decide sorts the lanes of one word into guessing, backtracking and vacant. It
// returns those that are vacant because they failed too often or filled their stack.
func (s *search) decide(w int, atLimit uint64) (givenUp uint64) {
	searching := s.alive[w] & s.unfinished[w]
	stuck, ended := searching&^s.progress[w], s.busy[w]&^searching

	var from [depthBits + 1]uint64 // from[k] is the lanes at a depth of 2^k or more
	deepest := stuck
	for k := depthBits - 1; k >= 0; k-- {
		from[k], deepest = from[k+1]|s.depth[k][w], deepest&s.depth[k][w]
	}
	back := ended & from[0] &^ atLimit
	over := ended &^ back
	givenUp = deepest | increment(s.failures[:], w, back) |
		increment(s.failures[2:], w, back&from[3]) | increment(s.failures[5:], w, back&from[4])

	s.guessing[w], s.backtracking[w], s.vacant[w] = stuck&^givenUp, back&^givenUp, over|givenUp
	s.busy[w] &^= s.vacant[w]
	for k := range s.failures {
		s.failures[k][w] &= s.busy[w]
	}
	return givenUp
}

// increment adds one to a counter in some lanes, and returns those that overflow.
func increment(counter []plane, w int, lanes uint64) uint64 {
	for k := range counter {
		counter[k][w], lanes = counter[k][w]^lanes, counter[k][w]&lanes
	}
	return lanes
}

// finish reports the jobs of the vacant lanes.
func (s *search) finish(givenUp *plane) {
	for w, bit := range each(&s.vacant) {
		l := &s.lanes[w][bit]
		if givenUp[w]>>bit&1 == 1 {
			l.found = scalar.Solve(l.Puzzle, s.limit, l.Solutions)
		}
		s.queue.Done(l.ID, l.found)
		l.Job = Job{}
	}
}

func (s *search) greatestDepth() (greatest int) {
	for w := range s.kernel.words {
		depth, lanes := 0, s.busy[w]
		for k := depthBits - 1; k >= 0; k-- {
			if deeper := lanes & s.depth[k][w]; deeper != 0 {
				depth, lanes = depth|1<<k, deeper
			}
		}
		greatest = max(greatest, depth)
	}
	return greatest
}
