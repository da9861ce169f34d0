package logic

// An overlayCache remembers the result of [Position.impossible] until the digit's candidates change.
type overlayCache struct{ of, impossible board }

// impossible returns the candidates of a digit that are in no complete layout of
// that digit (the pattern overlay method). Single-digit techniques can eliminate
// only these, and most digits have none, so most of those searches are skipped.
func (p *Position) impossible(d int) board {
	memo := &p.overlayCache[d]
	if cells := p.boards[d]; memo.of != cells {
		var rows set
		for row := range 9 {
			if p.places[firstRow+row][d] != 0 {
				rows |= only(row)
			}
		}
		*memo = overlayCache{of: cells, impossible: memo.impossible.and(cells)}
		cells = cells.without(memo.impossible) // what was impossible still is
		for unproven := cells; !unproven.empty(); {
			c := unproven.first()
			layout, ok := p.findLayout(cells.without(p.peers[c]), rows&^only(c/9))
			if !ok {
				memo.impossible = memo.impossible.or(at(c))
			}
			unproven = unproven.rest().without(layout)
		}
	}
	return memo.impossible
}

// findLayout picks one of the cells in each of the rows, with no two in one unit.
func (g *geometry) findLayout(cells board, rows set) (layout board, ok bool) {
	if rows == 0 {
		return board{}, true
	}
	for c := range cells.and(g.area[firstRow+rows.first()]).all() {
		if layout, ok := g.findLayout(cells.without(g.peers[c]), rows&(rows-1)); ok {
			return layout.or(at(c)), true
		}
	}
	return board{}, false
}
