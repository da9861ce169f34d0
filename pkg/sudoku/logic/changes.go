package logic

import (
	"iter"
	"math/bits"
)

// A unitSet holds units, one to a bit.
type unitSet uint32

const (
	allUnits unitSet = 1<<unitCount - 1
	allBoxes unitSet = 1<<firstColumn - 1
)

func (s unitSet) has(u int) bool { return s>>uint(u)&1 != 0 }

func (s unitSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(uint32(rest))) {
				return
			}
		}
	}
}

// changes says which units and which digits have lost candidates. A pattern
// that lies within one unit, or uses one digit, can be new only among these.
type changes struct {
	units  unitSet
	digits set
}

func (c changes) or(o changes) changes { return changes{c.units | o.units, c.digits | o.digits} }

// changedCells returns the cells that may have lost candidates: those whose three
// units all have.
func (p *Position) changedCells(c changes) board {
	cells := p.open
	for u := range (allUnits &^ c.units).all() {
		cells = cells.without(p.area[u])
	}
	return cells
}

// shareChanges passes the latest changes on to every finder.
func (p *Position) shareChanges() {
	for i := range p.unsearched {
		p.unsearched[i] = p.unsearched[i].or(p.latest)
	}
	p.latest = changes{}
}
