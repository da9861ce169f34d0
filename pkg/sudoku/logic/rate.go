package logic

import "github.com/numgames/numgames/pkg/sudoku"

// A finder searches for one technique.
type finder struct {
	minRating Rating                            // no step from this finder or a later one rates lower
	find      func(p *Position, size int) *Step // nil if there is nothing to find
	size      int                               // for a search that comes in sizes
}

// finders are in the order in which Sukaku Explainer tries them. Direct claiming
// (1.9) is missing because, wherever it applies, so does direct pointing.
var finders = [...]finder{
	{10, (*Position).hiddenSingle, 0},
	{17, (*Position).directPointing, 0},
	{20, (*Position).directHiddenSubset, 2},
	{23, (*Position).nakedSingle, 0},
	{25, (*Position).directHiddenSubset, 3},
	{26, (*Position).pointing, 0},
	{28, (*Position).claiming, 0},
	{30, (*Position).nakedSubset, 2},
	{32, (*Position).fish, 2},
	{34, (*Position).hiddenSubset, 2},
	{36, (*Position).nakedSubset, 3},
	{38, (*Position).fish, 3},
	{40, (*Position).hiddenSubset, 3},
	{40, (*Position).strongLinks, 2},
	{42, (*Position).pivotWing, 2},
	{44, (*Position).pivotWing, 3},
	{45, (*Position).uniqueLoop, 0},
	{50, (*Position).nakedSubset, 4},
	{52, (*Position).fish, 4},
	{54, (*Position).hiddenSubset, 4},
	{54, (*Position).strongLinks, 3},
	{55, (*Position).largeWing, 4},
	{56, (*Position).bug, 0},
	{58, (*Position).strongLinks, 4},
	{62, (*Position).largeWing, 5},
	{62, (*Position).alignedPair, 0},
	{65, (*Position).largeWing, 6},
	{65, (*Position).alternatingChain, 0},
	{75, (*Position).largeWing, 7},
	{75, (*Position).alignedTriple, 0},
	{75, (*Position).nishio, 0},
	{80, (*Position).forcingChains, 0},
	{85, (*Position).dynamicChains, 0},
}

// beyondChainsRating is the lowest rating of the techniques that this package lacks.
const beyondChainsRating Rating = 90

// firstStep tries finders[from:] in order and returns the first step found. It
// skips those whose steps all rate above limit.
func (p *Position) firstStep(from int, limit Rating) *Step {
	for _, f := range finders[from:] {
		if f.minRating > limit || p.open.empty() {
			break
		}
		if step := f.find(p, f.size); step != nil {
			return step
		}
	}
	return nil
}

// A Grade is how hard a puzzle is: its hardest step, when the easiest step is
// always the one taken. A full grid has the zero Grade.
type Grade struct {
	Rating    Rating
	Technique Technique // of the first step with that rating
	// LowerBound is set when the puzzle needs a technique that this package lacks.
	// Its true rating is then Rating or more, and Technique is empty.
	LowerBound bool
}

// Rate grades a puzzle. The error is a [*NotUniqueError].
func Rate(puzzle sudoku.Grid) (Grade, error) {
	p, err := NewPosition(puzzle)
	if err != nil {
		return Grade{}, err
	}
	grade, solved := p.solveUpTo(MaxRating)
	if !solved {
		return Grade{Rating: max(grade.Rating, beyondChainsRating), LowerBound: true}, nil
	}
	return grade, nil
}

// solveUpTo takes steps until the grid is full or the next one would rate above
// limit. It returns the grade of the steps that it took.
func (p *Position) solveUpTo(limit Rating) (grade Grade, solved bool) {
	for {
		from := 0
		if grade.Rating >= boxSingleRating && p.fillSingles(grade.Rating) {
			from = 1
		}
		step := p.firstStep(from, limit)
		if step == nil || step.Rating > limit {
			return grade, p.open.empty()
		}
		if step.Rating > grade.Rating {
			grade = Grade{Rating: step.Rating, Technique: step.Technique}
		}
		p.Apply(*step)
	}
}
