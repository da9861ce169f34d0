package sudoku

import "math/rand/v2"

// NewRand returns the random source of puzzle number index under a seed.
// Sources of different numbers are independent, so a job can start anywhere.
func NewRand(seed, index uint64) *rand.Rand {
	return rand.New(rand.NewPCG(mix(seed), mix(mix(seed)+index)))
}

// mix is the SplitMix64 finaliser: nearby inputs give unrelated outputs.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// RandomGrid returns a random full grid.
func RandomGrid(rng *rand.Rand) Grid {
	var g Grid
	for box := range 3 {
		for i, d := range rng.Perm(9) {
			g[30*box+9*(i/3)+i%3] = Digit(d + 1)
		}
	}
	return Solve(g).Solutions[0]
}

// Dig blanks the cells of each grid, in a random order and following the
// symmetry, until no more can go without letting in a second solution. Each
// grid must have exactly one solution to begin with. Digging sixty or so in one
// call is several times faster than digging them one by one.
func Dig(grids []Grid, symmetry Symmetry, rng *rand.Rand) {
	for i := range grids {
		for _, first := range rng.Perm(81) {
			g := grids[i]
			for c := Cell(first); g[c] != 0; c = symmetry.Image(c) {
				g[c] = 0
			}
			if g != grids[i] && Count(g, 2) == 1 {
				grids[i] = g
			}
		}
	}
}
