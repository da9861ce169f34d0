package logic

import "github.com/numgames/numgames/pkg/sudoku"

// A Single is the reason for a digit that has one place left in Unit. For a
// naked single, a cell with one digit left, Unit is zero.
type Single struct {
	Unit sudoku.Unit
}

const (
	lastValueRating   Rating = 10
	boxSingleRating   Rating = 12
	lineSingleRating  Rating = 15
	nakedSingleRating Rating = 23
)

func (p *Position) hiddenSingle(int) *Step {
	for u := range unitCount {
		if blanks := p.open.and(p.area[u]); blanks.count() == 1 {
			c := blanks.first()
			return placing(LastValue, lastValueRating, c, p.marks[c].first(), Single{unit(u)})
		}
	}
	for u := range unitCount {
		for d, places := range &p.places[u] {
			if !places.single() {
				continue
			}
			rating := lineSingleRating
			if u < firstColumn {
				rating = boxSingleRating
			}
			return placing(HiddenSingle, rating, int(p.cellsOf[u][places.first()]), d, Single{unit(u)})
		}
	}
	return nil
}

func (p *Position) nakedSingle(int) *Step {
	for c := range p.open.without(p.moreThan(1)).all() {
		return placing(NakedSingle, nakedSingleRating, c, p.marks[c].first(), Single{})
	}
	return nil
}

func placing(technique Technique, rating Rating, c, d int, reason Reason) *Step {
	return &Step{Technique: technique, Rating: rating, Place: []Candidate{candidate(c, d)}, Reason: reason}
}

// fillSingles places every single that rates no more than limit, without making
// steps of them: in whatever order they are taken, the same position results.
// It reports whether that leaves no hidden single of any kind.
func (p *Position) fillSingles(limit Rating) bool {
	units := firstColumn
	if limit >= lineSingleRating {
		units = unitCount
	}
	for before := (board{}); before != p.open; {
		before = p.open
		if limit >= nakedSingleRating {
			for c := range p.open.without(p.moreThan(1)).all() {
				p.place(c, p.marks[c].first())
			}
		}
		for u := range units {
			for d := range 9 {
				if places := p.places[u][d]; places.single() {
					p.place(int(p.cellsOf[u][places.first()]), d)
				}
			}
		}
	}
	return units == unitCount
}
