package logic

import "github.com/numgames/numgames/pkg/sudoku"

// A Wing is the reason for the XY-wing and the larger wings. Whichever digit Pivot
// holds, Digit ends up in Pivot or in one of Cells.
//
// In an XY-wing or XYZ-wing, Cells are the two pincers. In a larger wing they
// lie in one unit and have one digit more than there are cells. Pivot then holds
// Link or Digit, and sees every Link among them.
type Wing struct {
	Pivot sudoku.Cell
	Cells []sudoku.Cell
	Digit sudoku.Digit
	Link  sudoku.Digit // zero in an XY-wing or XYZ-wing
	// Double is set when Pivot sees every Digit among Cells as well. Then each
	// candidate digit of Cells is sure to be in the wing.
	Double bool
}

// pivotWing finds an XY-wing or an XYZ-wing, by the size of its pivot.
func (p *Position) pivotWing(size int) *Step {
	pairs := p.pairs()
	for pivot := range p.moreThan(size - 1).without(p.moreThan(size)).all() {
		for pincers := pairs.and(p.peers[pivot]); !pincers.empty(); pincers = pincers.rest() {
			a := pincers.first()
			if (p.marks[pivot] | p.marks[a]).count() != 3 {
				continue
			}
			for b := range pincers.rest().all() {
				if step := p.pincerStep(pivot, a, b); step != nil {
					return step
				}
			}
		}
	}
	return nil
}

func (p *Position) pincerStep(pivot, a, b int) *Step {
	shared := p.marks[a] & p.marks[b]
	if !shared.single() || p.marks[pivot]&^shared != p.marks[a]^p.marks[b] {
		return nil
	}
	z, pincers := shared.first(), at(a).or(at(b))
	wing := pincers.or(at(pivot))
	targets := p.candidates(p.seeingAll(wing, z), shared)
	if targets == nil {
		return nil
	}
	technique, rating := XYWing, Rating(42)
	if p.marks[pivot].has(z) {
		technique, rating = XYZWing, 44
	}
	return &Step{
		Technique: technique,
		Rating:    rating,
		Eliminate: targets,
		Pattern:   p.candidates(wing, nine),
		Reason:    Wing{Pivot: sudoku.Cell(pivot), Cells: pincers.cells(), Digit: digit(z)},
	}
}

// seeingAll returns the cells that lose d if one of cells is sure to hold it.
func (p *Position) seeingAll(cells board, d int) board {
	return p.boards[d].and(p.seeing(cells.and(p.boards[d])))
}

// An almostLocked set is some cells of a unit with one digit more than cells:
// take any digit away, and the cells must hold all the others.
type almostLocked struct {
	cells  board
	digits set
	seenBy [9]board // by digit, the candidates that see it wherever it is in the set
}

// largeWing finds a wing of size cells: an almost locked set and a pivot.
func (p *Position) largeWing(size int) (best *Step) {
	pairs := p.pairs()
	for u := range unitCount {
		if p.blanksIn(u) < size {
			continue
		}
		marks := p.marksIn(u)
		choice{&marks, size - 1, size}.each(0, func(places, digits set) bool {
			als := almostLocked{cells: p.cellsAt(u, places), digits: digits}
			var pivots board
			for d := range digits.all() {
				als.seenBy[d] = p.seeingAll(als.cells, d)
				pivots = pivots.or(als.seenBy[d])
			}
			for pivot := range pivots.and(pairs).without(als.cells).all() {
				if p.marks[pivot]&^digits == 0 {
					best = p.betterWing(best, &als, pivot)
				}
			}
			return false
		})
	}
	return best
}

// betterWing returns the step of the wing, if it improves on best, or else best.
func (p *Position) betterWing(best *Step, als *almostLocked, pivot int) *Step {
	x, z := p.marks[pivot].first(), p.marks[pivot].last()
	if !als.seenBy[x].has(pivot) {
		x, z = z, x
	}
	double, sure := als.seenBy[z].has(pivot), only(z)
	if double {
		sure = als.digits
	}
	var targets []Candidate
	for d := range sure.all() {
		seenBy := als.seenBy[d]
		if p.marks[pivot].has(d) {
			seenBy = seenBy.and(p.peers[pivot])
		}
		if !seenBy.empty() {
			targets = append(targets, p.candidates(seenBy, only(d))...)
		}
	}
	if targets == nil {
		return best
	}
	technique, rating := p.classifyWing(als.cells)
	if !improves(rating, len(targets), best) {
		return best
	}
	return &Step{
		Technique: technique,
		Rating:    rating,
		Eliminate: targets,
		Pattern:   p.candidates(als.cells.or(at(pivot)), nine),
		Reason:    Wing{Pivot: sudoku.Cell(pivot), Cells: als.cells.cells(), Digit: digit(z), Link: digit(x), Double: double},
	}
}

// classifyWing names and rates a wing. The scale rates it highest when
// its fullest cell has three candidates.
func (p *Position) classifyWing(cells board) (Technique, Rating) {
	fullest := 0
	for c := range cells.all() {
		fullest = max(fullest, p.marks[c].count())
	}
	discount := Rating(max(fullest-3, 3-fullest))
	switch cells.count() {
	case 3:
		return WXYZWing, 56 - discount
	case 4:
		return VWXYZWing, 64 - discount
	case 5:
		return UVWXYZWing, 66
	default:
		return TUVWXYZWing, 75
	}
}
