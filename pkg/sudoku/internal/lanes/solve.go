package lanes

import (
	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
	"github.com/numgames/numgames/pkg/sudoku/internal/simd"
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

type runningJob struct {
	Job
	found      int
	triedAlone bool
}

// stragglers returns how many puzzles are quicker to solve one at a time, since a
// step costs the same however few lanes are busy.
func (s *solver[P]) stragglers() int { return min(4*len(s.busy), 16) }

// A delay puts off the admit or encode circuit, which costs about an eighth of a
// step, until the lanes that wait for it have lost as much by waiting.
type delay struct{ lostLaneSteps int }

func (d *delay) over(waiting, working int) bool {
	if d.lostLaneSteps += waiting; d.lostLaneSteps < working/8 {
		return false
	}
	d.lostLaneSteps = 0
	return true
}

type solver[P plane] struct {
	*search[P]
	queue               Queue
	limit               int
	admitting, encoding delay
}

func (c *circuits[P]) Solve(queue Queue, limit int) {
	s := solver[P]{search: c.newSearch(), queue: queue, limit: limit}
	var none P
	for s.refill(); s.busy != none; s.refill() {
		s.step()
	}
	c.idle.Put(s.search)
}

// refill gives each vacant lane a job, while there are any.
func (s *solver[P]) refill() {
	if !s.admitting.over(size(&s.vacant), size(&s.busy)) {
		return
	}
	for l := range each(&s.vacant) {
		job, ok := s.queue.Next()
		for ok && !s.write(l, job.Puzzle) {
			s.queue.Done(job.ID, 0)
			job, ok = s.queue.Next()
		}
		if !ok {
			break
		}
		s.jobs[l] = runningJob{Job: job}
	}
	s.start()
}

func (s *solver[P]) step() {
	var stop, hold P
	solved := s.propagate()
	busy, waiting := size(&s.busy), size(&solved)
	if s.encoding.over(waiting, busy-waiting) {
		s.collect(&solved, &stop)
	} else {
		hold = solved
	}
	if busy <= s.stragglers() {
		s.finishStragglers(&stop, &solved)
	}
	ended, gaveUp := s.decide(&stop, &hold)
	s.steer()
	for l := range each(&gaveUp) {
		job := &s.jobs[l]
		job.found = scalar.Solve(job.Puzzle, s.limit, job.Solutions)
	}
	for l := range each(&ended) {
		job := &s.jobs[l]
		s.queue.Done(job.ID, job.found)
		job.Job = Job{}
	}
}

// collect counts and reads out solutions, and stops the lanes that reach the limit.
func (s *solver[P]) collect(solved, stop *P) {
	encoded := false
	for l := range each(solved) {
		job := &s.jobs[l]
		if job.Solutions != nil && job.found < len(job.Solutions) {
			if !encoded {
				s.circuits.encode(&s.state)
				encoded = true
			}
			s.read(l, &job.Solutions[job.found])
		}
		job.found++
		var atLimit uint64 // set apart from the store, so that it needs no branch
		if job.found == s.limit {
			atLimit = 1
		}
		(*stop)[l.word()] |= atLimit << (l % 64)
	}
}

// finishStragglers solves the last few puzzles one at a time. One that has
// several solutions stays in its lane, which alone decides those that are shown.
func (s *solver[P]) finishStragglers(stop, solved *P) {
	for l := range each(&s.busy) {
		job := &s.jobs[l]
		if job.triedAlone || (*solved)[l.word()]&l.bit() != 0 {
			continue
		}
		job.triedAlone = true
		var solutions [2]scalar.Grid
		found := simd.Solve(job.Puzzle, 2, &solutions)
		if found == 2 && job.Solutions != nil {
			continue
		}
		if job.found = min(found, s.limit); job.Solutions != nil {
			*job.Solutions = solutions
		}
		(*stop)[l.word()] |= l.bit()
	}
}
