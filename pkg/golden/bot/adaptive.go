package bot

import (
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/golden"
)

// An effort bounds the work of one move. The more players there are, the less
// is spent on each, so that a move takes about the same time in any game.
type effort struct {
	rounds    int  // finished rounds that are read
	thorough  bool // more models are tried, which pays only in a small game
	paths     int  // searches for similar rounds, per player
	moves     int  // guesses at each player's move
	scenarios int  // guesses at the whole round
}

func effortFor(players int) effort {
	share := func(total, fewest, most int) int { return min(max(total/max(players, 1), fewest), most) }
	return effort{
		rounds:    share(3600, 12, maxRounds),
		thorough:  players <= 26,
		paths:     share(200, 1, 12),
		moves:     share(6000, 24, 400),
		scenarios: share(20000, options, 1600),
	}
}

// A game is the rules as floats.
type game struct {
	golden.Rules
	factor    float64
	low, high float64 // the lowest and highest legal numbers
}

func newGame(rules golden.Rules) *game {
	return &game{
		Rules:  rules,
		factor: rules.Factor.Float64(),
		low:    rules.Clamp(rules.Min.Float64()).Float64(),
		high:   rules.Clamp(rules.Max.Float64()).Float64(),
	}
}

// clamp returns the nearest legal number, taking NaN as too low.
func (g *game) clamp(x float64) float64 {
	switch {
	case x > g.high:
		return g.high
	case x > g.low:
		return x
	}
	return g.low
}

// reflect turns a number that is past an end of the range back from that end.
func (g *game) reflect(x float64) float64 { return 2*g.clamp(x) - x }

// playAdaptive simulates the coming round many times, and plays what scores most on average.
func playAdaptive(v View, rng *rand.Rand) []golden.Number {
	g := newGame(v.Rules)
	scenarios := drawScenarios(g, v, rng)
	return g.toDecimals(g.bestResponse(scenarios), scenarios, v.Self == "")
}
