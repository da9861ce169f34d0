// Package lanes solves up to 256 sudokus at once, one in each bit of a vector.
//
// Generated circuits do what is the same for every puzzle. The code here does
// what is not: it loads puzzles, keeps each lane's guesses and reads out the
// solutions. README.md has the layout.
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

const (
	maxDepth = 1<<depthBits - 1

	// A lane guesses only at cells, which can take for ever on a sparse grid
	// whose flaw is in the places left for a digit. Such a search fails again
	// and again far deeper than a proper puzzle goes, so deep failures use up
	// the lane's patience sooner. The scalar solver then starts afresh.
	patience    = 1024
	deepSearch  = 16
	deepFailure = 32
)

// A guess is a cell, the digit now in it, and the digits still to try.
type guess struct {
	cell, digit uint8
	untried     uint16
}

type lane struct {
	Job
	found    int
	patience int
	depth    int
	latest   guess
	guesses  [maxDepth]guess
}

type search struct {
	state  // first, for its alignment
	kernel *Kernel
	queue  Queue
	limit  int
	busy   plane
	lanes  [planeWords][64]lane
}

var searches = sync.Pool{New: func() any { return new(search) }}

// Run searches for up to limit solutions of every job in the queue. What it
// finds for a puzzle does not depend on the other jobs.
func (k *Kernel) Run(queue Queue, limit int) {
	s := searches.Get().(*search)
	s.kernel, s.queue, s.limit = k, queue, limit
	s.reset, s.vacant = plane{}, plane{}
	for w := range k.words {
		s.vacant[w] = ^uint64(0)
	}
	s.moveDepth(plane{}, plane{})
	for s.refill(); s.busy != (plane{}); s.refill() {
		s.step()
	}
	s.queue = nil
	searches.Put(s)
}

// each yields the lanes of a set, as a word of a plane and a bit in it.
func each(set *plane) iter.Seq2[int, int] {
	return func(yield func(w, bit int) bool) {
		for w := range planeWords {
			for word := set[w]; word != 0; word &= word - 1 {
				if !yield(w, bits.TrailingZeros64(word)&63) {
					return
				}
			}
		}
	}
}

// step makes one pass, and then guesses or backtracks in the lanes that need it.
func (s *search) step() {
	s.alive = s.busy
	s.unfinished, s.progress, s.anyPair, s.anyFew = plane{}, plane{}, plane{}, plane{}
	s.kernel.propagate(&s.state)

	var solved, stuck plane
	for w := range planeWords {
		solved[w] = s.alive[w] &^ s.unfinished[w]
		stuck[w] = s.alive[w] & s.unfinished[w] &^ s.progress[w]
		s.reset[w] = s.busy[w]&^s.alive[w] | solved[w]
	}
	s.vacant = plane{}
	s.collect(&solved)
	s.guess(&stuck)
	exhausted := s.backtrack()
	s.moveDepth(stuck, exhausted)

	// The guessed cells were left open until now, to get the new depth.
	for w := range planeWords {
		stuck[w] |= s.reset[w]
	}
	for w, bit := range each(&stuck) {
		s.cells[s.lanes[w][bit].latest.cell][w] &^= 1 << bit
	}
}

// collect counts and reads out the solutions.
func (s *search) collect(solved *plane) {
	encoded := false
	for w, bit := range each(solved) {
		l := &s.lanes[w][bit]
		if l.Solutions != nil && l.found < len(l.Solutions) {
			if !encoded {
				s.kernel.encode(&s.state)
				encoded = true
			}
			s.read(w, bit, &l.Solutions[l.found])
		}
		l.found++
	}
}

// guess tries the lowest candidate of the chosen cell in each stuck lane.
func (s *search) guess(stuck *plane) {
	if *stuck == (plane{}) {
		return
	}
	clear(s.bestPeers[:])
	s.kernel.choose(&s.state)
	for w, bit := range each(stuck) {
		l := &s.lanes[w][bit]
		if l.depth == maxDepth {
			stuck[w] &^= 1 << bit
			s.handOver(w, bit)
			continue
		}
		cell := s.chosenCell(w, bit)
		l.guesses[l.depth] = guess{cell: cell, untried: s.takeCandidates(w, bit, cell)}
		l.depth++
		s.tryNext(w, bit)
	}
}

// backtrack moves each lane marked for a reset on to its next untried digit,
// or ends its job. It returns the lanes whose guess has no digit after that.
func (s *search) backtrack() (exhausted plane) {
	for w, bit := range each(&s.reset) {
		l := &s.lanes[w][bit]
		if l.depth == 0 || l.found == s.limit {
			s.finish(w, bit)
			continue
		}
		if l.patience--; l.depth >= deepSearch {
			l.patience -= deepFailure
		}
		if l.patience < 0 {
			s.handOver(w, bit)
			continue
		}
		wrong := l.guesses[l.depth-1]
		s.cells[81*int(wrong.digit)+int(wrong.cell)][w] &^= 1 << bit
		s.tryNext(w, bit)
		if l.latest.untried == 0 {
			l.depth--
			exhausted[w] |= 1 << bit
		}
	}
	return exhausted
}

// tryNext puts the next digit of a lane's last guess into its emptied cell.
func (s *search) tryNext(w, bit int) {
	l := &s.lanes[w][bit]
	g := l.guesses[l.depth-1]
	g.digit = uint8(bits.TrailingZeros16(g.untried))
	g.untried &= g.untried - 1
	l.guesses[l.depth-1], l.latest = g, g
	s.cells[81*int(g.digit)+int(g.cell)][w] |= 1 << bit
}

// moveDepth adds one to the depth of some lanes, takes one from others, zeroes
// it in the vacant ones, and brings the cells into line.
func (s *search) moveDepth(deeper, shallower plane) {
	for w := range planeWords {
		carry, borrow := deeper[w], shallower[w]
		for k := range depthBits {
			old := s.depth[k][w]
			s.nextDepth[k][w] = (old ^ (carry | borrow)) &^ s.vacant[w]
			carry, borrow = carry&old, borrow&^old
		}
	}
	s.kernel.rewind(&s.state)
	s.depth = s.nextDepth
}

// handOver ends a lane's job with the answer of the scalar solver.
func (s *search) handOver(w, bit int) {
	l := &s.lanes[w][bit]
	if l.Solutions != nil {
		*l.Solutions = [2]scalar.Grid{}
	}
	l.found = scalar.Solve(l.Puzzle, s.limit, l.Solutions)
	s.finish(w, bit)
}

func (s *search) finish(w, bit int) {
	l := &s.lanes[w][bit]
	s.queue.Done(l.ID, l.found)
	l.Job = Job{}
	s.busy[w] &^= 1 << bit
	s.reset[w] &^= 1 << bit
	s.vacant[w] |= 1 << bit
}

// refill gives each vacant lane a job, while there are any.
func (s *search) refill() {
	wiped := false
	for w, bit := range each(&s.vacant) {
		job, ok := s.queue.Next()
		if !ok {
			return
		}
		if !wiped {
			s.kernel.wipe(&s.state)
			wiped = true
		}
		l := &s.lanes[w][bit]
		l.Job, l.found, l.depth, l.patience = job, 0, 0, patience
		s.write(w, bit, job.Puzzle)
		s.busy[w] |= 1 << bit
		s.reset[w] |= 1 << bit
	}
}
