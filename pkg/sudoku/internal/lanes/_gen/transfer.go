package main

// admit opens the cells of new puzzles that were given no digit, with every candidate.
func admit(r *routine) {
	r.loop(81, func(cell index) {
		var planes [10]*signal
		for d := range index(10) {
			planes[d] = cells.get(81*d + cell)
		}
		blank := andNot(fresh.get(0), or(planes[1], planes[2:]...))
		for d, plane := range planes {
			r.set(cells.at(81*index(d)+cell), or(blank, plane))
		}
	})
}

// encode writes the digits in binary, and regroups them so that a lane's can
// be read eight at a time. In each word of solution[32*row+8*bit+n], byte c
// holds that bit of column c for the lanes 8n to 8n+7 of the word.
func encode(r *routine) {
	r.loop(9, func(row index) {
		for k := range index(4) {
			var words [8]*signal
			for col := range words {
				words[col] = digitBit(9*row+index(col), k)
			}
			transposeBytes(&words)
			r.setNumber(solution, 32*row+8*k, words[:])
		}
	})
}

// digitBit returns bit k of the digit in a filled cell.
func digitBit(cell, k index) *signal {
	var digits []*signal
	for d := index(1); d <= 9; d++ {
		if d>>k&1 == 1 {
			digits = append(digits, cells.get(81*d+cell))
		}
	}
	return or(digits[0], digits[1:]...)
}

// transposeBytes swaps byte i of word j with byte j of word i.
func transposeBytes(words *[8]*signal) {
	for stage := range index(3) {
		apart, bits := 1<<stage, uint8(8<<stage)
		for i := range words {
			if i&apart == 0 {
				low, high := words[i], words[i+apart]
				change := and(xor(shift(shiftRight, low, bits), high), lowParts.get(stage))
				words[i], words[i+apart] = xor(low, shift(shiftLeft, change, bits)), xor(high, change)
			}
		}
	}
}
