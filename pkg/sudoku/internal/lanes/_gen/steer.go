package main

// rewind reopens, in the lanes that backtrack, the cells filled since the last
// guess. It then stamps every open cell with the new depth, which the cell
// keeps once it is filled.
func rewind(r *routine) {
	r.loop(81, func(cell index) {
		var stamp, differs [depthBits]*signal
		for k := range index(depthBits) {
			stamp[k] = level.get(81*k + cell)
			differs[k] = xor(stamp[k], depth.get(k))
		}
		undone := andNot(reset.get(0), or(differs[0], differs[1:]...))
		nowOpen := or(undone, open(cell))
		r.set(cells.at(cell), nowOpen)
		restamp := or(nowOpen, vacant.get(0))
		for k := range index(depthBits) {
			r.set(level.at(81*k+cell), pick(restamp, nextDepth.get(k), stamp[k]))
		}
	})
}

// encode writes each cell's digit in binary, which is quicker to read out.
func encode(r *routine) {
	r.loop(81, func(cell index) {
		var withBit [4][]*signal
		for d := index(1); d <= 9; d++ {
			candidate := cells.get(81*d + cell)
			for k := range withBit {
				if d>>k&1 == 1 {
					withBit[k] = append(withBit[k], candidate)
				}
			}
		}
		for k, digits := range withBit {
			r.set(value.at(4*cell+index(k)), or(digits[0], digits[1:]...))
		}
	})
}

// wipe empties the vacant lanes.
func wipe(r *routine) {
	r.loop(cells.planes/27, func(band index) {
		lanes := vacant.get(0)
		for i := range index(27) {
			r.set(cells.at(27*band+i), andNot(cells.get(27*band+i), lanes))
		}
	})
}
