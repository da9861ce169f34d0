package bot

import (
	"math"
	"math/rand/v2"
)

// A seed must give the same move everywhere, but some processors fuse a product
// with the sum that follows it, and math.Log, math.Exp and rand.NormFloat64 vary
// with the platform. This package uses the functions below instead.

// mul returns a × b, rounded before anything is added to it.
func mul(a, b float64) float64 { return float64(a * b) }

// between returns the point that lies the given share of the way from a to b.
func between(a, b, share float64) float64 { return a + mul(b-a, share) }

// log2 is within 0.0002 of the binary logarithm of a positive, normal x.
func log2(x float64) float64 {
	const fractionBits, bias = 52, 1023
	bits := math.Float64bits(x)
	f := math.Float64frombits(bits&(1<<fractionBits-1)|bias<<fractionBits) - 1
	bend := 0.43807325 + mul(f, mul(f, 0.08030730)-0.23669342)
	return float64(int(bits>>fractionBits)-bias) + f + mul(mul(f, 1-f), bend)
}

// exp2 is within 0.4% of 2 to the power x.
func exp2(x float64) float64 {
	whole := math.Floor(max(min(x, 1000), -1000))
	f := min(max(x-whole, 0), 1)
	return math.Ldexp(1+f-mul(mul(f, 1-f), 0.34), int(whole))
}

// normal draws from a nearly normal distribution with mean 0 and deviation 1.
func normal(rng *rand.Rand) float64 {
	const part = 1<<16 - 1
	u := rng.Uint64()
	sum := u&part + u>>16&part + u>>32&part + u>>48
	return mul(float64(sum)-2*part, 1.7320508/part)
}
