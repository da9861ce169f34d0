package cdcl

import "math/bits"

// restartUnit is the number of conflicts in the shortest run between restarts.
const restartUnit = 100

// Search passes each solution to job.Found, once.
func (s *Solver) Search(job Job) {
	s.Job = job
	defer func() { s.Job = Job{} }()
	if !s.load() || !s.orderUnusedDigits() {
		return
	}
	// Levels up to floor record which branches have been searched to the end, so
	// no jump or restart may undo them. That replaces a clause for each solution.
	floor := 0
	for s.nextBranchEnd(floor) && len(s.levels) > 0 {
		floor = len(s.levels) - 1
		last := s.literals[s.levels[floor]]
		s.backtrack(floor)
		s.assign(last.not(), decided)
	}
}

// nextBranchEnd searches until it has reported a solution, or has refuted the
// level floor. It returns false if the job is to end.
func (s *Solver) nextBranchEnd(floor int) bool {
	restarts, restartAt := 1, s.conflicts+restartUnit
	for {
		if !s.propagate() {
			if s.conflicts++; !s.DeadEnd() {
				return false
			}
			if len(s.levels) == floor {
				return true
			}
			s.learn(floor)
			continue
		}
		if s.conflicts >= restartAt {
			restarts++
			restartAt = s.conflicts + restartUnit*luby(restarts)
			if s.backtrack(floor); !s.housesHaveRoom() {
				return true
			}
		}
		if s.tooManyClauses() {
			s.forget()
		}
		cell, ok := s.chooseCell()
		if !ok {
			return s.report()
		}
		s.decide(cell)
	}
}

// learn turns the conflict into a clause, and jumps back to where it first applies.
func (s *Solver) learn(floor int) {
	level, glue := s.analyze()
	s.backtrack(max(level, floor))
	s.assign(s.learned[0], byClause.with(s.add(s.learned, glue, s.conflicts)))
	s.age()
}

func (s *Solver) report() bool {
	for c, digits := range s.live[:len(s.solution)] {
		if digits != 0 {
			s.solution[c] = uint8(bits.Len32(digits))
		}
	}
	return s.reportRenamings(s.unused)
}

// luby returns term i, from 1, of the sequence 1 1 2 1 1 2 4 1 1 2 …
func luby(i int) int {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(uint(i))-1) - 1
	}
	return (i + 1) / 2
}
