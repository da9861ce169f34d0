package bot

import "math/rand/v2"

const (
	// fewestAlike is the fewest rounds that a likeness may leave.
	fewestAlike = 3
	// mostLikenesses is how many may narrow the rounds in turn.
	mostLikenesses = 4
	// oddsPerBit softens the choice among likenesses, which overlap.
	oddsPerBit = 0.7
	// halfWeightAge is the age at which a round counts half.
	halfWeightAge = 100
)

// A sieve finds the past rounds that say most about one rival's next move. It
// narrows the rounds by one likeness after another, favouring those that
// separate the targets, as a regression tree would on the branch that
// leads to the coming round.
type sieve struct {
	likenesses []roundSet
	targets    [][]float64            // what is to be predicted, by round
	bits       float64                // what a likeness must save to be as likely as stopping
	odds       map[roundSet][]float64 // of each likeness, and lastly of stopping
}

// relevance returns a weight for each finished round, averaged over several
// random ways of narrowing those in start.
func (s *sieve) relevance(start roundSet, paths int, rng *rand.Rand) []float64 {
	weights := make([]float64, len(s.targets[0]))
	s.odds = map[roundSet][]float64{}
	for range paths {
		rounds, share := start, 1.0
		for range mostLikenesses {
			choice := pickWeighted(s.oddsWithin(rounds), rng)
			if choice == len(s.likenesses) {
				break
			}
			alike := rounds.and(s.likenesses[choice])
			kept := share / float64(1+alike.size()) // in case the likeness is chance
			shareOut(weights, rounds, kept)
			rounds, share = alike, share-kept
		}
		shareOut(weights, rounds, share)
	}
	return weights
}

// shareOut divides an amount of weight among the rounds, giving more to recent ones.
func shareOut(weights []float64, rounds roundSet, amount float64) {
	recency := func(round int) float64 { return 1 / (halfWeightAge + float64(len(weights)-round)) }
	var sum float64
	for round := range rounds.all() {
		sum += recency(round)
	}
	for round := range rounds.all() {
		weights[round] += mul(amount/sum, recency(round))
	}
}

func (s *sieve) oddsWithin(rounds roundSet) []float64 {
	if odds, known := s.odds[rounds]; known {
		return odds
	}
	odds := make([]float64, len(s.likenesses)+1)
	for _, target := range s.targets {
		s.addSavings(odds, rounds, target)
	}
	odds[len(s.likenesses)] = s.bits
	most := 0.0
	for _, bits := range odds {
		most = max(most, bits)
	}
	for i, bits := range odds {
		if bits > 0 {
			odds[i] = exp2(mul(bits-most, oddsPerBit))
		}
	}
	s.odds[rounds] = odds
	return odds
}

// addSavings adds the bits that each likeness saves in describing a target,
// when the rounds that have it get a mean of their own.
func (s *sieve) addSavings(savings []float64, rounds roundSet, target []float64) {
	var sum, squares float64
	for round := range rounds.all() {
		sum += target[round]
		squares += mul(target[round], target[round])
	}
	n := float64(rounds.size())
	variation := squares - mul(sum, sum/n)
	if variation < mul(n, exactEnough*exactEnough) {
		return
	}
	for i, likeness := range s.likenesses {
		alike := rounds.and(likeness)
		k := float64(alike.size())
		if k < fewestAlike || k == n {
			continue
		}
		excess := -mul(k, sum/n)
		for round := range alike.all() {
			excess += target[round]
		}
		explained := mul(mul(excess, excess), n/mul(k, n-k)) / variation
		savings[i] += max(mul(-(n-2)/2, log2(max(1-explained, 0.01))), 0)
	}
}
