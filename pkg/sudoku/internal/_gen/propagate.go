package main

// propagate makes two passes of hidden singles, naked singles and locked
// candidates; after one, too few lanes have stopped to pay for steering.
// It never takes the digit from a filled cell, even in a contradiction, so that
// backtracking has only to reopen cells.
func propagate(r *routine) {
	r.loop(9, func(row index) {
		for col := range index(9) {
			r.set(free.at(9*row+col), open(9*row+col))
		}
	})
	pass{routine: r, first: true}.describe()
	pass{routine: r}.describe()
}

// Only the second pass reports where each lane stands: a contradiction that the
// first meets is still there.
type pass struct {
	*routine
	first bool
}

func (r pass) describe() {
	r.loop(9, func(d index) {
		digit := 81 * d
		r.loop(3, func(band index) {
			for stack := range index(3) {
				r.clearBox(digit, band, stack)
			}
			r.lockRows(digit, band)
		})
		r.loop(3, func(stack index) { r.lockColumns(digit, stack) })
		if !r.first {
			r.requireRows()
		}
	})
	r.loop(81, r.settleCell)
}

// boxCells lists the cells of a box in reading order.
func boxCells(band, stack index) (box [9]index) {
	for i := range index(9) {
		box[i] = 27*band + 3*stack + 9*(i/3) + i%3
	}
	return box
}

// clearBox takes a digit out of the cells that other digits have taken, and out
// of the whole box if it is placed there. Locking then clears its row and column.
func (r pass) clearBox(digit, band, stack index) {
	box := boxCells(band, stack)
	var opens, filled, left [9]*signal
	for i, cell := range box {
		opens[i] = open(cell)
		filled[i] = andNot(cells.get(digit+cell), opens[i])
	}
	done := or(filled[0], filled[1:]...)
	r.set(placed.at(3*band+stack), done)
	for i, cell := range box {
		if allowed := andNot(free.get(cell), done); compiling.ternaries == onlyPick {
			left[i] = pick(allowed, cells.get(digit+cell), filled[i])
		} else {
			left[i] = andNot(cells.get(digit+cell), andNot(opens[i], allowed))
		}
		r.set(cells.at(digit+cell), left[i])
		if i%3 == 2 {
			r.set(across.at(9*band+index(i-2)+stack), or(left[i-2], left[i-1], left[i]))
		}
	}
}

// A matrix tells in which of the nine triads of a band or stack a digit can go.
type matrix func(box, line index) *signal

// completes reports whether, with the digit in this triad, the other two boxes
// can take it in the other two lines.
func (m matrix) completes(box, line index) *signal {
	box1, box2, line1, line2 := (box+1)%3, (box+2)%3, (line+1)%3, (line+2)%3
	return or(and(m(box1, line1), m(box2, line2)), and(m(box1, line2), m(box2, line1)))
}

// lockRows finds the row triads of a band that the digit can use, and from
// those, the column triads that still hold it.
func (r pass) lockRows(digit, band index) {
	var triads [9]*signal
	for i := range triads {
		triads[i] = across.get(9*band + index(i))
	}
	rows := matrix(func(stack, row index) *signal { return triads[3*row+stack] })
	for stack := range index(3) {
		var usable [3]*signal
		done := placed.get(3*band + stack)
		for row := range index(3) {
			usable[row] = or(rows.completes(stack, row), done)
			r.set(keep.at(9*band+3*row+stack), usable[row])
		}
		box := boxCells(band, stack)
		for col := range index(3) {
			in := func(row index) *signal { return and(usable[row], cells.get(digit+box[3*row+col])) }
			r.set(down.at(9*band+3*stack+col), or(in(0), in(1), in(2)))
		}
	}
}

// lockColumns does the same for the columns of a stack, and applies both locks.
func (r pass) lockColumns(digit, stack index) {
	columns := matrix(func(band, col index) *signal { return down.get(9*band + 3*stack + col) })
	for band := range index(3) {
		var fits, usable [3]*signal
		done := placed.get(3*band + stack)
		for col := range index(3) {
			fits[col] = columns.completes(band, col)
			usable[col] = or(fits[col], done)
		}
		if band == 0 && !r.first {
			through := func(col index) *signal { return and(fits[col], columns(band, col)) }
			r.require(alive, or(through(0), through(1), through(2)))
		}
		crowded := r.narrowBox(digit, band, stack, usable)
		if !r.first {
			r.include(unfinished, crowded)
			r.set(alive.at(0), andNot(alive.get(0), and(crowded, done)))
		}
		for _, cell := range boxCells(band, stack) {
			hiddenSingle := andNot(cells.get(digit+cell), crowded)
			r.set(free.at(cell), andNot(free.get(cell), hiddenSingle))
		}
	}
}

// narrowBox keeps the digit in the usable rows and columns of a box, and
// reports whether it has two places left there.
func (r pass) narrowBox(digit, band, stack index, usableColumn [3]*signal) *signal {
	box := boxCells(band, stack)
	var once, twice [3]*signal
	for row := range index(3) {
		triad := 9*band + 3*row + stack
		var left [3]*signal
		usableRow := keep.get(triad)
		for col := range index(3) {
			cell := digit + box[3*row+col]
			left[col] = and(usableRow, usableColumn[col], cells.get(cell))
			r.set(cells.at(cell), left[col])
		}
		once[row], twice[row] = tally(left[0], left[1], left[2])
		if !r.first {
			r.set(across.at(triad), once[row])
		}
	}
	_, twoRows := tally(once[0], once[1], once[2])
	return or(twice[0], twice[1], twice[2], twoRows)
}

// requireRows ends the lanes in which some row has no place for the digit.
// Without it, a grid with a broken row could pass for a solution.
func (r pass) requireRows() {
	var rows [9]*signal
	for row := range index(9) {
		rows[row] = or(across.get(3*row), across.get(3*row+1), across.get(3*row+2))
	}
	r.require(alive, and(rows[0], rows[1:]...))
}

// settleCell gives a cell to the hidden single that took it, and counts its
// candidates. Digits after the taker have left the cell already, so the taker
// is its highest candidate.
func (r pass) settleCell(cell index) {
	untaken, seen := free.get(cell), cells.get(8*81+cell)
	left, repeats := []*signal{seen}, []*signal{}
	for d := index(7); d >= 0; d-- {
		candidate := andNot(cells.get(81*d+cell), andNot(seen, untaken))
		r.set(cells.at(81*d+cell), candidate)
		left, repeats, seen = append(left, candidate), append(repeats, and(seen, candidate)), or(seen, candidate)
	}
	if r.first {
		several := or(repeats[0], repeats[1:]...)
		r.set(isOpen.at(cell), several)
		r.set(free.at(cell), several)
		return
	}
	r.require(alive, seen)
	odd, several, twoOrThree := classify(left)
	two := andNot(twoOrThree, odd)
	r.include(progress, andNot(open(cell), several))
	r.set(isOpen.at(cell), several)
	r.set(few.at(cell), twoOrThree)
	r.include(anyFew, twoOrThree)
	r.set(pair.at(cell), two)
	r.include(anyPair, two)
}

// classify counts a cell's nine candidates.
func classify(candidates []*signal) (odd, several, twoOrThree *signal) {
	a, b, c := count(candidates[:3]...), count(candidates[3:6]...), count(candidates[6:]...)
	units := count(a[0], b[0], c[0])
	oneCarry, twoCarries := tally(a[1], b[1], c[1])
	return units[0], or(oneCarry, units[1]), andNot(xor(oneCarry, units[1]), twoCarries)
}
