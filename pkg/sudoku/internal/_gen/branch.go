package main

// The state of package simd. A plane is a set of cells on each of two boards.
// A set is four 32-bit words: one for each band, and one unused. Bit 10*row+col
// of a word is a cell; the spare bit above each row catches carries.
var (
	fork layout

	places   = fork.add("places", 9, "[digit-1]: where the digit can go")
	filled   = fork.add("filled", 1, "the cells with one candidate")
	guess    = fork.add("guess", 1, "the cell to branch on, if any")
	pairs    = fork.add("pairs", 1, "the cells with two candidates")
	triples  = fork.add("triples", 1, "the cells with three candidates")
	conflict = fork.add("conflict", 1, "not empty if the board has no solution")
	alone    = fork.add("alone", 9, "[digit-1]: its places that are the only one in their row")
	again    = fork.add("again", 1, "not empty if the board needs another pass")
)

const (
	rowBits   = 10
	firstCol  = 1 | 1<<rowBits | 1<<(2*rowBits)
	wholeRow  = 0o777
	boxStarts = 0o111 * firstCol
)

// bands returns a constant with the same word for each band.
func bands(word uint64) *signal { return constant(word<<32|word, word) }

func arithmetic(g gate, a, b *signal) *signal { return &signal{gate: g, a: a, b: b} }

// moved shifts each band up by some bits, or down if that is negative.
func moved(a *signal, bits int) *signal {
	switch {
	case bits > 0:
		return shift(shiftLeft32, a, uint8(bits))
	case bits < 0:
		return shift(shiftRight32, a, uint8(-bits))
	}
	return a
}

// nextBand gives each band the word of the band below, in a cycle.
func nextBand(a *signal) *signal { return shift(shuffle32, a, 0b11_00_10_01) }

// nextRow does the same for the rows of a band. It leaves junk in bits 30 and 31.
func nextRow(a *signal) *signal { return or(moved(a, -rowBits), moved(a, 2*rowBits)) }

// nextBox does the same for the boxes of a row, and clears any junk.
func nextBox(a *signal) *signal {
	return or(and(moved(a, -3), bands(0o077*firstCol)), and(moved(a, 6), bands(0o700*firstCol)))
}

// nextColumn does the same for the columns of a box.
func nextColumn(a *signal) *signal {
	return or(and(moved(a, -1), bands(0o333*firstCol)), and(moved(a, 2), bands(0o444*firstCol)))
}

// wholeRows returns the rows that have any of the cells.
func wholeRows(cells *signal) *signal {
	carries := and(arithmetic(add32, cells, bands(wholeRow*firstCol)), bands((wholeRow+1)*firstCol))
	return arithmetic(subtract32, carries, moved(carries, -9))
}

// completable is matrix.completes for 3×3 matrices that down and right rotate.
func completable(m *signal, down, right func(*signal) *signal) *signal {
	below := down(m)
	return right(down(or(and(m, right(below)), and(below, right(m)))))
}

// branch puts the lowest candidate of the guessed cell on the first board, and
// takes it off the second. It then applies singles and locked candidates to both
// until a pass fills no cell.
func branch(r *routine) {
	var lower *signal
	for d := range index(9) {
		here := and(places.get(d), guess.get(0))
		lowest := here
		if d == 0 {
			lower = here
		} else {
			lowest, lower = andNot(here, lower), or(lower, here)
		}
		firstBoard := constant(^uint64(0), ^uint64(0), 0, 0)
		r.set(places.at(d), xor(places.get(d), xor(and(here, firstBoard), lowest)))
	}
	r.repeat(again, func() {
		for group := range index(3) {
			placeSingles(r, 3*group)
		}
		for group := range index(3) {
			lockBands(r, 3*group)
		}
		for group := range index(3) {
			lockStacks(r, 3*group)
		}
		findSingles(r)
	})
	odd, _, twoOrThree := classify(places.number(0, 9))
	r.set(pairs.at(0), andNot(twoOrThree, odd))
	r.set(triples.at(0), and(twoOrThree, odd))
}

// placeSingles clears the rest of the row where a digit fills a cell. The locks
// then clear its box and column. This and the locks take three digits at a time.
func placeSingles(r *routine, first index) {
	for d := first; d < first+3; d++ {
		own := and(places.get(d), filled.get(0))
		r.set(places.at(d), or(andNot(places.get(d), wholeRows(own)), own))
	}
}

// lockBands keeps the row triads that a digit can use. Each triad is three bits
// wide, so one word holds the triads of all three digits.
func lockBands(r *routine, first index) {
	var triads [3]*signal
	for n := range triads {
		x := places.get(first + index(n))
		triads[n] = and(or(moved(x, n), moved(x, n-1), moved(x, n-2)), bands(boxStarts<<n))
	}
	usable := completable(or(triads[0], triads[1:]...), nextRow, nextBox)
	for n := range triads {
		starts, d := and(moved(usable, -n), bands(boxStarts)), first+index(n)
		r.set(places.at(d), and(places.get(d), arithmetic(subtract32, moved(starts, 3), starts)))
	}
}

// lockStacks does the same for column triads, with a digit in each row of the word.
func lockStacks(r *routine, first index) {
	var triads [3]*signal
	for n := range triads {
		x := places.get(first + index(n))
		triads[n] = and(or(moved(x, n*rowBits), moved(x, (n-1)*rowBits), moved(x, (n-2)*rowBits)), bands(wholeRow<<(n*rowBits)))
	}
	usable := completable(or(triads[0], triads[1:]...), nextBand, nextColumn)
	for n := range triads {
		columns, d := and(moved(usable, -n*rowBits), bands(wholeRow)), first+index(n)
		r.set(places.at(d), and(places.get(d), arithmetic(multiply32, columns, bands(firstCol))))
	}
}

// findSingles gives each cell to the digit that has no other place in its row,
// counts the candidates, and decides whether to go on.
func findSingles(r *routine) {
	var own [9]*signal
	for d := range index(9) {
		x := places.get(d)
		allButLowest := and(x, arithmetic(subtract32, x, bands(firstCol)))
		r.set(alone.at(d), andNot(x, wholeRows(allButLowest)))
		own[d] = alone.get(d)
	}
	taken := or(or(own[0], own[1:3]...), or(own[3], own[4:6]...), or(own[6], own[7:]...))
	for d := range index(9) {
		r.set(places.at(d), or(andNot(places.get(d), taken), alone.get(d)))
	}
	once, twice := tallyCandidates()
	single := andNot(once, twice)
	// A cell has no digit, two digits need it, or its digit fills another in the row.
	r.set(conflict.at(0), or(andNot(bands(wholeRow*firstCol), once), and(taken, twice), andNot(filled.get(0), taken)))

	isSet := func(a *signal) *signal { return arithmetic(minimum32, a, bands(1)) }
	dead := isSet(conflict.get(0))
	dead = or(dead, nextBand(dead), shift(shuffle32, dead, 0b11_01_00_10))
	r.set(again.at(0), andNot(isSet(andNot(single, filled.get(0))), dead))
	r.set(filled.at(0), single)
}

func tallyCandidates() (once, twice *signal) {
	var some, several [3]*signal
	for n := range index(3) {
		some[n], several[n] = tally(places.get(3*n), places.get(3*n+1), places.get(3*n+2))
	}
	once, twoGroups := tally(some[0], some[1], some[2])
	return once, or(several[0], several[1], several[2], twoGroups)
}
