package bot

import (
	"math"
	"math/rand/v2"
)

const (
	// A push is this many times the recent golden points, and at least a
	// twentieth of the highest number.
	pushFactor, pushFloor = 3, 20
	// noiseShare is the noise added to a predicted number, as a share of the typical
	// miss. It fills the chance gaps between a rival's past numbers.
	noiseShare = 0.5
	// The stopBits of the trees for modes and for misses: about what the best of
	// many useless conditions saves by chance.
	modeBits, missBits = 12, 16
)

// A forecast is a rival's equally likely moves in the coming round.
type forecast []move

// A move is a guess at a rival's numbers, NaN where missing, with the standard deviation of each.
type move struct{ numbers, noise pair }

// A mode is a kind of move. Players have different models in each.
type mode int

const (
	aiming  mode = iota // every number is meant to win
	pushing             // a high number is meant to move the golden point
	absent
	modes
)

func forecastRivals(g *game, p *past, work effort, rng *rand.Rand) []forecast {
	if len(p.rivals) == 0 {
		return nil
	}
	f := newForecaster(g, p, work, rng)
	forecasts := make([]forecast, len(p.rivals))
	for i, r := range p.rivals {
		forecasts[i] = f.forecast(r)
	}
	return forecasts
}

// forecast first finds how likely the rival is to be in each mode, and then
// what they would play in it.
func (f *forecaster) forecast(r rival) forecast {
	history := f.modesOf(r)
	picks := f.pickModes(r, history)
	moves := make(forecast, 0, f.moves)
	for m, count := range picks {
		switch {
		case count == 0:
		case mode(m) == absent:
			for range count {
				moves = append(moves, move{numbers: pair{math.NaN(), math.NaN()}})
			}
		default:
			rounds := f.where(func(round int) bool { return history[round] == mode(m) })
			moves = append(moves, f.movesLike(r, rounds, count)...)
		}
	}
	return moves
}

func (f *forecaster) modesOf(r rival) []mode {
	history := make([]mode, f.now)
	for round := range history {
		first, second := r.played[0][round], r.played[1][round]
		limit := max(pushFactor*f.level[round], f.high/pushFloor)
		switch {
		case missing(first):
			history[round] = absent
		case first > limit || second > limit:
			history[round] = pushing
		}
	}
	return history
}

// pickModes shares out a forecast's moves among the modes.
func (f *forecaster) pickModes(r rival, history []mode) (picks [modes]int) {
	pushes, absences := make([]float64, f.now), make([]float64, f.now)
	for round, m := range history {
		pushes[round], absences[round] = float64(oneIf(m == pushing)), float64(oneIf(m == absent))
	}
	t := tree{conditions: append(f.modeConditions(history), f.conditions...), targets: [][]float64{pushes, absences}, stopBits: modeBits}
	weights := t.weights(f.where(func(round int) bool { return round >= r.joined }), f.paths, f.rng)
	for _, round := range resample(weights, f.moves, f.rng) {
		picks[history[round]]++
	}
	return picks
}

// movesLike draws moves from what the rival played in the given rounds, rescaled to the present.
func (f *forecaster) movesLike(r rival, rounds roundSet, count int) forecast {
	numbers := f.fitRival(r.only(rounds))
	t := tree{stopBits: missBits}
	for _, c := range numbers {
		t.targets = append(t.targets, f.misses(&c[0]))
	}
	if f.thorough {
		t.conditions = append(f.missConditions(t.targets), f.conditions...)
	}
	picks := resample(t.weights(rounds, f.paths, f.rng), count, f.rng)

	moves := make(forecast, count)
	for n, c := range numbers {
		var noise float64
		if c[0].typicalMiss > exactMiss {
			noise = mul(mul(noiseShare, c[0].typicalMiss), f.scale[f.now])
		}
		probabilities := c.probabilities()
		for i, round := range picks {
			fit := &c[pickWeighted(probabilities, f.rng)]
			if x := fit.played[round]; missing(x) || fit.isRepeatedValue(round) {
				moves[i].numbers[n] = x
			} else {
				moves[i].numbers[n], moves[i].noise[n] = f.rescale(fit, round), noise
			}
		}
	}
	return moves
}
