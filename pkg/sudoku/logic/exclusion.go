package logic

import (
	"slices"

	"github.com/numgames/numgames/pkg/sudoku"
)

// An Exclusion is the reason for aligned pair and triple exclusion. DeadEnds
// are all the legal ways of filling Cells that use an eliminated candidate.
type Exclusion struct {
	Cells    []sudoku.Cell
	DeadEnds []DeadEnd
}

// A DeadEnd is a way of filling some cells that leaves Emptied no candidate.
type DeadEnd struct {
	Filling []Candidate
	Emptied sudoku.Cell
}

func (p *Position) alignedPair(int) *Step {
	pairs := p.pairs()
	for rest := p.open; !rest.empty(); rest = rest.rest() {
		a := rest.first()
		near := pairs.and(p.peers[a])
		if near.count() < 2 {
			continue
		}
		for b := range rest.rest().all() {
			if excluders := near.and(p.peers[b]); excluders.count() >= 2 {
				if step := p.exclude(AlignedPair, 62, []int{a, b}, excluders); step != nil {
					return step
				}
			}
		}
	}
	return nil
}

func (p *Position) alignedTriple(int) *Step {
	small := p.open.without(p.moreThan(3))
	for rest := p.open; !rest.empty(); rest = rest.rest() {
		a := rest.first()
		for later := rest.rest(); !later.empty(); later = later.rest() {
			b := later.first()
			near := small.and(p.peers[a]).and(p.peers[b])
			if near.count() < 2 {
				continue
			}
			for c := range later.rest().all() {
				excluders := near.and(p.peers[c])
				// The scale wants one of the three to have few candidates and to see another.
				if excluders.count() < 2 || !small.and(at(a).or(at(b)).or(at(c))).meets(p.peers[a].or(p.peers[b]).or(p.peers[c])) {
					continue
				}
				if step := p.exclude(AlignedTriple, 75, []int{a, b, c}, excluders); step != nil {
					return step
				}
			}
		}
	}
	return nil
}

// exclude eliminates the candidates of cells that are in no possible filling.
func (p *Position) exclude(technique Technique, rating Rating, cells []int, excluders board) *Step {
	f := filling{Position: p, cells: cells}
	var digits set
	for _, c := range cells {
		digits |= p.marks[c]
	}
	// A cell can exclude a filling only if the filling can take all its candidates.
	for c := range excluders.all() {
		if p.marks[c]&^digits == 0 {
			f.excluders = f.excluders.or(at(c))
		}
	}
	if f.excluders.empty() {
		return nil
	}
	f.try(0, 0)
	var targets []Candidate
	var group board
	for i, c := range cells {
		group = group.or(at(c))
		if f.possible[i] != p.marks[c] {
			targets = append(targets, p.candidates(at(c), ^f.possible[i])...)
		}
	}
	if targets == nil {
		return nil
	}
	reason := Exclusion{Cells: group.cells(), DeadEnds: f.deadEnds(nil, 0, targets)}
	for _, end := range reason.DeadEnds {
		group = group.or(at(int(end.Emptied)))
	}
	return &Step{Technique: technique, Rating: rating, Eliminate: targets, Pattern: p.candidates(group, nine), Reason: reason}
}

// A filling goes through the ways of giving two or three cells a digit each.
type filling struct {
	*Position
	cells     []int
	excluders board
	chosen    [3]set
	possible  [3]set // by cell, the digits seen in a filling that works
}

// legal returns the digits that the nth cell may take after those before it.
func (f *filling) legal(n int) set {
	c := f.cells[n]
	digits := f.marks[c]
	for i, earlier := range f.cells[:n] {
		if f.peers[c].has(earlier) {
			digits &^= f.chosen[i]
		}
	}
	return digits
}

// try fills the cells from the nth on, and reports whether it can.
func (f *filling) try(n int, taken set) bool {
	allowed := f.legal(n)
	for w := range f.excluders.all() {
		if left := f.marks[w] &^ taken; left.single() {
			allowed &^= left
		}
	}
	if n+1 < len(f.cells) {
		for d := range allowed.all() {
			if f.chosen[n] = only(d); !f.try(n+1, taken|only(d)) {
				allowed &^= only(d)
			}
		}
	}
	f.possible[n] |= allowed
	return allowed != 0
}

// deadEnds lists the legal fillings that extend a partial one and use a target.
func (f *filling) deadEnds(partial []Candidate, taken set, targets []Candidate) (ends []DeadEnd) {
	if n := len(partial); n < len(f.cells) {
		for d := range f.legal(n).all() {
			f.chosen[n] = only(d)
			longer := append(slices.Clip(partial), candidate(f.cells[n], d))
			ends = append(ends, f.deadEnds(longer, taken|only(d), targets)...)
		}
		return ends
	}
	if slices.ContainsFunc(partial, func(c Candidate) bool { return slices.Contains(targets, c) }) {
		for w := range f.excluders.all() {
			if f.marks[w]&^taken == 0 {
				return []DeadEnd{{Filling: partial, Emptied: sudoku.Cell(w)}}
			}
		}
	}
	return nil
}
