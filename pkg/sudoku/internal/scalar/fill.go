package scalar

import (
	"math/bits"
	"math/rand/v2"
)

// Fill returns a random full grid.
func Fill(rng *rand.Rand) Grid {
	t := sharedTables()
	for {
		// Boxes on the diagonal do not see each other.
		var seed Grid
		for box := range 3 {
			digits := [9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
			rng.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
			for i, digit := range digits {
				seed[30*box+9*(i/3)+i%3] = digit
			}
		}
		if b, _ := newBoard(&seed); b.propagate(t) && b.fill(t, rng) {
			return b.grid()
		}
	}
}

// fill gives each open cell in turn a random candidate. It seldom fails, so it
// leaves the caller to start again.
func (b *board) fill(t *tables, rng *rand.Rand) bool {
	for cell := range 81 {
		if b.open[cell/27]>>(cell%27)&1 == 0 {
			continue
		}
		digits := b.candidates(cell)
		for range rng.IntN(bits.OnesCount(digits)) {
			digits &= digits - 1
		}
		b.place(bits.TrailingZeros(digits), cell)
		if !b.propagate(t) {
			return false
		}
	}
	return true
}
