package sudoku

import (
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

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
func RandomGrid(rng *rand.Rand) (g Grid) {
	*g.raw() = scalar.Fill(rng)
	return g
}
