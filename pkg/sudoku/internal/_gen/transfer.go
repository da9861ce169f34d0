package main

// Go reads and writes a lane's grid as five words of sixteen cells, in packed.
// Transposing 64 such words turns them into 64 planes: the four bits of each
// cell's digit. Byte i of a word holds its cells i and i+8.

// admit gives each fresh lane its puzzle. A blank is open, with every candidate.
func admit(r *routine) {
	r.loop(5, func(word index) {
		transposeBytes(r, word)
		r.loop(8, func(i index) {
			bits := packed.number(64*word+8*i, 8)
			transpose(bits, 1)
			r.setNumber(packed, 64*word+8*i, bits)
			admitCell(r, 16*word+i, packed.number(64*word+8*i, 4))
			admitCell(r, 16*word+i+8, packed.number(64*word+8*i+4, 4))
		})
	})
	admitCell(r, 80, lastCell.number(0, 4))
}

func admitCell(r *routine, cell index, digit number) {
	isFresh, high := fresh.get(0), or(digit[2], digit[3])
	odd, even := and(isFresh, digit[0]), andNot(isFresh, digit[0])
	blank := andNot(andNot(even, digit[1]), high)
	r.set(isOpen.at(cell), or(blank, open(cell)))
	remainders := []*signal{andNot(even, digit[1]), or(blank, andNot(odd, digit[1])), or(blank, and(even, digit[1])), or(blank, and(odd, digit[1]))}
	quotients := []*signal{andNot(isFresh, high), or(blank, digit[2]), or(blank, digit[3])}
	for d := range index(9) {
		matches := and(remainders[(d+1)%4], quotients[(d+1)/4])
		r.set(cells.at(81*d+cell), or(matches, cells.get(81*d+cell)))
	}
}

// encode packs the first 80 cells of every lane. Only that of a solved lane makes sense.
func encode(r *routine) {
	r.loop(5, func(word index) {
		r.loop(8, func(i index) {
			bits := append(digitIn(16*word+i), digitIn(16*word+i+8)...)
			transpose(bits, 1)
			r.setNumber(packed, 64*word+8*i, bits)
		})
		transposeBytes(r, word)
	})
}

// digitIn returns the digit in a filled cell.
func digitIn(cell index) (digit number) {
	for k := range 4 {
		var having []*signal
		for d := range index(9) {
			if (d+1)>>k&1 == 1 {
				having = append(having, cells.get(81*d+cell))
			}
		}
		digit = append(digit, or(having[0], having[1:]...))
	}
	return digit
}

// transposeBytes does the half of a 64×64 transposition that moves whole bytes.
func transposeBytes(r *routine, word index) {
	r.loop(8, func(i index) {
		rows := make(number, 8)
		for n := range index(8) {
			rows[n] = packed.get(64*word + 8*n + i)
		}
		transpose(rows, 8)
		for n := range index(8) {
			r.set(packed.at(64*word+8*n+i), rows[n])
		}
	})
}

// transpose treats eight rows as 8×8 matrices of elements of the given number of
// bits, and swaps element i of row j with element j of row i.
func transpose(rows number, elementBits uint8) {
	for apart := 1; apart < 8; apart *= 2 {
		bits := elementBits * uint8(apart)
		for i := range rows {
			if i&apart == 0 {
				rows[i], rows[i+apart] = swapHalves(rows[i], rows[i+apart], bits)
			}
		}
	}
}

// swapHalves cuts two rows into pieces of some bits, and swaps the odd pieces of
// the first with the even pieces of the second.
func swapHalves(a, b *signal, bits uint8) (*signal, *signal) {
	even := ^uint64(0) / (1<<bits + 1)
	if compiling.hasPick() {
		return pick(constant(even), a, shift(shiftLeft, b, bits)), pick(constant(even), shift(shiftRight, a, bits), b)
	}
	change := and(xor(shift(shiftRight, a, bits), b), constant(even))
	return xor(a, shift(shiftLeft, change, bits)), xor(b, change)
}
