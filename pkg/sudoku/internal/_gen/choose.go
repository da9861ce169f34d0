package main

// choose finds the cell to guess: of those with the fewest candidates (two,
// three, or more), the first that sees the most open cells. It leaves that cell
// marked in better, and its candidates in offered.
func choose(r *routine) {
	r.loop(3, func(band index) { countNearPeers(r, band) })
	r.loop(9, func(col index) { countFarPeers(r, col) })
	r.loop(3, func(band index) {
		r.loop(3, func(row index) {
			r.loop(3, func(stack index) { rankTriad(r, band, row, stack) })
		})
	})
	keepLastBetter(r)
	r.loop(9, func(row index) { offerCandidates(r, row) })
}

func countNearPeers(r *routine, band index) {
	for i := range index(9) {
		first := 27*band + 3*i
		r.setNumber(openAcross, 2*i, count(open(first), open(first+1), open(first+2)))
		top := 27*band + i
		r.setNumber(openDown, 2*(9*band+i), count(open(top), open(top+9), open(top+18)))
	}
	triad := func(row, stack index) number { return openAcross.number(2*(3*row+stack%3), 2) }
	for stack := range index(3) {
		r.setNumber(openBox, 0, add(add(triad(0, stack), triad(1, stack)), triad(2, stack)))
		for row := range index(3) {
			restOfRow := add(triad(row, stack+1), triad(row, stack+2))
			r.setNumber(nearPeers, 4*(9*band+3*row+stack), add(openBox.number(0, 4), restOfRow)[:4]) // at most 15
		}
	}
}

func countFarPeers(r *routine, col index) {
	triad := func(band index) number { return openDown.number(2*(9*(band%3)+col), 2) }
	for band := range index(3) {
		r.setNumber(farPeers, 3*(9*band+col), add(triad(band+1), triad(band+2)))
	}
}

// rankTriad marks those of three cells that beat every cell before them.
func rankTriad(r *routine, band, row, stack index) {
	best := bestPeers.number(0, bestPeers.planes)
	for i := range index(3) {
		col := 3*stack + i
		cell := 27*band + 9*row + col
		peers := add(nearPeers.number(4*(9*band+3*row+stack), 4), farPeers.number(3*(9*band+col), 3))

		greater := andNot(peers[0], best[0])
		differs := number{xor(peers[0], best[0])}
		for k := 1; k < len(peers); k++ {
			differs = append(differs, xor(peers[k], best[k]))
			greater = or(andNot(greater, differs[k]), and(differs[k], peers[k]))
		}
		lastResort := or(andNot(open(cell), anyFew.get(0)), few.get(cell))
		wins := and(greater, or(andNot(lastResort, anyPair.get(0)), pair.get(cell)))
		r.set(better.at(cell), wins)
		for k := range best {
			best[k] = xor(best[k], and(differs[k], wins))
		}
		r.setNumber(bestPeers, 0, best)
	}
}

// keepLastBetter leaves only the last mark, which is on the best cell.
func keepLastBetter(r *routine) {
	later := better.get(80)
	for cell := index(79); cell >= 0; cell-- {
		marked := better.get(cell)
		r.set(better.at(cell), andNot(marked, later))
		later = or(later, marked)
	}
}

func offerCandidates(r *routine, row index) {
	chosen := better.number(9*row, 9)
	for d := range index(9) {
		found := offered.get(d)
		for col, mark := range chosen {
			found = or(found, and(mark, cells.get(81*d+9*row+index(col))))
		}
		r.set(offered.at(d), found)
	}
}
