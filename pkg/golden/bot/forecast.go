package bot

import (
	"math"
	"math/rand/v2"
)

const (
	// A push is this many times the recent golden points, and at least a
	// twentieth of the highest number.
	pushFactor, pushFloor = 3, 20
	// blurShare is how far a carried number is blurred, as a share of the typical
	// miss, so that chance gaps between past numbers are not taken for real ones.
	blurShare = 0.5
	// The bits that a likeness must save before it is as likely to matter as not:
	// about what the best of many useless ones saves by chance.
	modeBits, missBits = 12, 16
)

// A forecast is a rival's equally likely moves in the coming round.
type forecast []move

// A move is a guess at a rival's numbers, NaN where missing, and how unsure each is.
type move struct{ numbers, blur pair }

// A mode is a kind of move. Players have different habits in each.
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
	s := newStudy(g, p, work, rng)
	forecasts := make([]forecast, len(p.rivals))
	for i, r := range p.rivals {
		forecasts[i] = s.forecast(r)
	}
	return forecasts
}

// forecast first finds how likely the rival is to be in each mode, and then
// what they would play in it.
func (s *study) forecast(r rival) forecast {
	history := s.modesOf(r)
	picks := s.pickModes(r, history)
	moves := make(forecast, 0, s.moves)
	for m, count := range picks {
		switch {
		case count == 0:
		case mode(m) == absent:
			for range count {
				moves = append(moves, move{numbers: pair{math.NaN(), math.NaN()}})
			}
		default:
			rounds := s.where(func(round int) bool { return history[round] == mode(m) })
			moves = append(moves, s.movesLike(r, rounds, count)...)
		}
	}
	return moves
}

func (s *study) modesOf(r rival) []mode {
	history := make([]mode, s.now)
	for round := range history {
		first, second := r.played[0][round], r.played[1][round]
		limit := max(pushFactor*s.level[round], s.high/pushFloor)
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
func (s *study) pickModes(r rival, history []mode) (picks [modes]int) {
	pushes, absences := make([]float64, s.now), make([]float64, s.now)
	for round, m := range history {
		pushes[round], absences[round] = float64(oneIf(m == pushing)), float64(oneIf(m == absent))
	}
	sv := sieve{likenesses: append(s.modeLikenesses(history), s.likenesses...), targets: [][]float64{pushes, absences}, bits: modeBits}
	weights := sv.relevance(s.where(func(round int) bool { return round >= r.joined }), s.paths, s.rng)
	for _, round := range spread(weights, s.moves, s.rng) {
		picks[history[round]]++
	}
	return picks
}

// movesLike carries what the rival played in some of the rounds to the coming one.
func (s *study) movesLike(r rival, rounds roundSet, count int) forecast {
	numbers := s.explainRival(r.only(rounds))
	sv := sieve{bits: missBits}
	for _, e := range numbers {
		sv.targets = append(sv.targets, s.misses(&e[0]))
	}
	if s.thorough {
		sv.likenesses = append(s.missLikenesses(sv.targets), s.likenesses...)
	}
	picks := spread(sv.relevance(rounds, s.paths, s.rng), count, s.rng)

	moves := make(forecast, count)
	for n, e := range numbers {
		var blur float64
		if e[0].typical > exactEnough {
			blur = mul(mul(blurShare, e[0].typical), s.scale[s.now])
		}
		beliefs := e.beliefs()
		for i, round := range picks {
			h := &e[pickWeighted(beliefs, s.rng)]
			if x := h.played[round]; missing(x) || h.isFavourite(round) {
				moves[i].numbers[n] = x
			} else {
				moves[i].numbers[n], moves[i].blur[n] = s.carry(h, round), blur
			}
		}
	}
	return moves
}
