package logic

import "github.com/numgames/numgames/pkg/sudoku"

// A Subset is the reason for pairs, triples and quads: some cells of Unit must
// share out some digits. A naked subset's Cells have no other candidates; a
// hidden one's Digits have no other places.
type Subset struct {
	Unit   sudoku.Unit
	Cells  []sudoku.Cell
	Digits []sudoku.Digit
	Hidden bool
}

// A subset is a Subset as the searches see it.
type subset struct {
	unit   int
	cells  board
	digits set
	hidden bool
}

func (s subset) export() Subset {
	return Subset{Unit: unit(s.unit), Cells: s.cells.cells(), Digits: s.digits.digits(), Hidden: s.hidden}
}

func (p *Position) subsetStep(technique Technique, rating Rating, s subset) *Step {
	return &Step{Technique: technique, Rating: rating, Pattern: p.candidates(s.cells, s.digits), Reason: s.export()}
}

func (p *Position) nakedSubset(size int) (step *Step) {
	technique := [...]Technique{2: NakedPair, NakedTriple, NakedQuad}[size]
	rating := [...]Rating{2: 30, 36, 50}[size]
	for u := 0; u < unitCount && step == nil; u++ {
		// With fewer blanks, the other cells make a smaller hidden subset.
		if p.blanksIn(u) < 2*size {
			continue
		}
		marks := p.marksIn(u)
		choice{&marks, size, size}.each(0, func(places, digits set) bool {
			cells := p.cellsAt(u, places)
			if targets := p.candidates(p.area[u].without(cells), digits); targets != nil {
				step = p.subsetStep(technique, rating, subset{unit: u, cells: cells, digits: digits})
				step.Eliminate = targets
			}
			return step != nil
		})
	}
	return step
}

func (p *Position) hiddenSubset(size int) (step *Step) {
	technique := [...]Technique{2: HiddenPair, HiddenTriple, HiddenQuad}[size]
	rating := [...]Rating{2: 34, 40, 54}[size]
	for u := 0; u < unitCount && step == nil; u++ {
		// With fewer blanks, the other cells make a naked subset that is no larger.
		if p.blanksIn(u) <= 2*size {
			continue
		}
		choice{&p.places[u], size, size}.each(0, func(digits, places set) bool {
			cells := p.cellsAt(u, places)
			if targets := p.candidates(cells, ^digits); targets != nil {
				step = p.subsetStep(technique, rating, subset{u, cells, digits, true})
				step.Eliminate = targets
			}
			return step != nil
		})
	}
	return step
}

// directHiddenSubset finds a hidden subset that leaves another digit one place
// in the same unit.
func (p *Position) directHiddenSubset(size int) (step *Step) {
	technique := [...]Technique{2: DirectHiddenPair, DirectHiddenTriple}[size]
	rating := [...]Rating{2: 20, 25}[size]
	for u := 0; u < unitCount && step == nil; u++ {
		if p.blanksIn(u) <= size {
			continue
		}
		choice{&p.places[u], size, size}.each(0, func(digits, places set) bool {
			for d, others := range &p.places[u] {
				if left := others &^ places; left.single() {
					step = p.subsetStep(technique, rating, subset{u, p.cellsAt(u, places), digits, true})
					step.Place = []Candidate{candidate(int(p.cellsOf[u][left.first()]), d)}
					return true
				}
			}
			return false
		})
	}
	return step
}
