package main

// steer guesses in some lanes, backtracks in others and wipes the vacant ones.
func steer(r *routine) {
	takeTrial(r)
	r.loop(toDepth, func(frame index) { shiftFrame(r, frame) })
	moveDepth(r)
	r.loop(81, func(cell index) { steerCell(r, cell) })
	r.setNumber(depth, 0, nextDepth.number(0, depthBits))
}

// takeTrial takes the lowest digit of a new guess, or of what is left of the
// latest one. The rest are the frame to push, or replace the frame on top.
func takeTrial(r *routine) {
	pushes, backtracks := guessing.get(0), backtracking.get(0)
	changes := or(pushes, backtracks, vacant.get(0))
	lower := and(pushes, backtracks) // no lane does both
	anyLeft := lower
	for d := range index(9) {
		top := stack.get(d)
		untried := or(and(pushes, offered.get(d)), and(backtracks, top))
		left := and(untried, lower)
		lower, anyLeft = or(lower, untried), or(anyLeft, left)
		r.set(unwanted.at(d), andNot(changes, xor(untried, left)))
		r.set(above.at(d), left)
		r.set(stack.at(d), pick(backtracks, left, top))
	}
	r.set(exhausted.at(0), andNot(backtracks, anyLeft))
}

// shiftFrame pushes or pops. The whole stack moves, so its top is always frame 0.
func shiftFrame(r *routine, frame index) {
	pushes, pops := guessing.get(0), exhausted.get(0)
	moves := or(pushes, pops)
	for d := range index(9) {
		old := stack.get(9*frame + d)
		moved := or(and(pushes, above.get(d)), and(pops, stack.get(9*frame+9+d)))
		r.set(stack.at(9*frame+d), or(andNot(old, moves), moved))
		r.set(above.at(d), old)
	}
}

func moveDepth(r *routine) {
	carry, borrow := guessing.get(0), exhausted.get(0)
	for k, bit := range depth.number(0, depthBits) {
		r.set(nextDepth.at(index(k)), andNot(xor(bit, or(carry, borrow)), vacant.get(0)))
		carry, borrow = and(carry, bit), andNot(borrow, bit)
	}
}

// steerCell reopens the cell if the guess being undone led to it, and stamps it
// with the new depth if it is open: it keeps the stamp once it is filled. If it
// is the cell of the guess it gets the digit on trial, and any other open cell
// of a lane that backtracks gets every candidate again.
func steerCell(r *routine, cell index) {
	stamp := make(number, depthBits)
	var differs [depthBits]*signal
	for k := range index(depthBits) {
		stamp[k] = level.get(81*k + cell)
		differs[k] = xor(stamp[k], depth.get(k))
	}
	undone := andNot(backtracking.get(0), or(differs[0], differs[1:]...))
	unfilled, wiped := or(undone, open(cell)), vacant.get(0)
	restamp := or(unfilled, wiped)
	for k := range index(depthBits) {
		r.set(level.at(81*k+cell), pick(restamp, nextDepth.get(k), stamp[k]))
	}

	wasGuessed := guessed.get(cell)
	target := or(and(guessing.get(0), better.get(cell)), and(undone, wasGuessed))
	cleared := or(target, wiped)
	pending := andNot(target, exhausted.get(0))
	r.set(guessed.at(cell), or(andNot(wasGuessed, cleared), pending))
	r.set(isOpen.at(cell), andNot(unfilled, cleared))
	restored := and(unfilled, backtracking.get(0))
	for d := range index(9) {
		at := 81*d + cell
		r.set(cells.at(at), andNot(or(restored, cells.get(at)), and(cleared, unwanted.get(d))))
	}
}
