package logic

// A strayMemo remembers the strays of a digit until its candidates change.
type strayMemo struct{ of, strays board }

// strays returns the candidates of a digit that belong to no way of placing it
// once in every unit. A technique that looks at one digit can eliminate nothing
// else, and most digits have none, so this spares most of those searches.
func (p *Position) strays(d int) board {
	memo := &p.strayMemo[d]
	if cells := p.boards[d]; memo.of != cells {
		var rows set
		for row := range 9 {
			if p.places[firstRow+row][d] != 0 {
				rows |= only(row)
			}
		}
		*memo = strayMemo{of: cells}
		for unproven := cells; !unproven.empty(); {
			c := unproven.first()
			layout, ok := p.layOut(cells.without(p.peers[c]), rows&^only(c/9))
			if !ok {
				memo.strays = memo.strays.or(at(c))
			}
			unproven = unproven.rest().without(layout)
		}
	}
	return memo.strays
}

// layOut picks one of the cells in each of the rows, with no two in one unit.
func (g *geometry) layOut(cells board, rows set) (layout board, ok bool) {
	if rows == 0 {
		return board{}, true
	}
	for c := range cells.and(g.area[firstRow+rows.first()]).all() {
		if layout, ok := g.layOut(cells.without(g.peers[c]), rows&(rows-1)); ok {
			return layout.or(at(c)), true
		}
	}
	return board{}, false
}
