package bot

import "math/rand/v2"

const (
	// minLeafRounds is the fewest rounds that a condition may leave.
	minLeafRounds = 3
	// maxDepth is the most conditions that are applied one after another.
	maxDepth = 4
	// oddsPerBit is the log2 odds that a condition gains for each bit that it
	// saves. It is below 1 because conditions overlap.
	oddsPerBit = 0.7
	// halfWeightAge is the age at which a round counts half.
	halfWeightAge = 100
)

// A tree weighs the past rounds by how much they say about a rival's next move.
// It is a randomised regression tree, of which only the branch that holds the
// coming round is grown: each step keeps the rounds that meet one more condition.
type tree struct {
	conditions []roundSet
	targets    [][]float64            // what is to be predicted, by round
	stopBits   float64                // the bits that a condition must save to be as likely a choice as stopping
	odds       map[roundSet][]float64 // of each condition, and lastly of stopping
}

// weights returns a weight for each round in start, summed over several random paths down the tree.
func (t *tree) weights(start roundSet, paths int, rng *rand.Rand) []float64 {
	weights := make([]float64, len(t.targets[0]))
	t.odds = map[roundSet][]float64{}
	for range paths {
		rounds, share := start, 1.0
		for range maxDepth {
			choice := pickWeighted(t.oddsWithin(rounds), rng)
			if choice == len(t.conditions) {
				break
			}
			matching := rounds.and(t.conditions[choice])
			kept := share / float64(1+matching.size()) // stays with the parent, in case the condition fits by chance
			distribute(weights, rounds, kept)
			rounds, share = matching, share-kept
		}
		distribute(weights, rounds, share)
	}
	return weights
}

// distribute divides an amount of weight among the rounds, giving more to recent ones.
func distribute(weights []float64, rounds roundSet, amount float64) {
	recency := func(round int) float64 { return 1 / (halfWeightAge + float64(len(weights)-round)) }
	var sum float64
	for round := range rounds.all() {
		sum += recency(round)
	}
	for round := range rounds.all() {
		weights[round] += mul(amount/sum, recency(round))
	}
}

func (t *tree) oddsWithin(rounds roundSet) []float64 {
	if odds, known := t.odds[rounds]; known {
		return odds
	}
	odds := make([]float64, len(t.conditions)+1)
	for _, target := range t.targets {
		t.addSavings(odds, rounds, target)
	}
	odds[len(t.conditions)] = t.stopBits
	most := 0.0
	for _, bits := range odds {
		most = max(most, bits)
	}
	for i, bits := range odds {
		if bits > 0 {
			odds[i] = exp2(mul(bits-most, oddsPerBit))
		}
	}
	t.odds[rounds] = odds
	return odds
}

// addSavings adds the bits that each condition saves in describing a target,
// when the rounds that have it get a mean of their own.
func (t *tree) addSavings(savings []float64, rounds roundSet, target []float64) {
	var sum, squares float64
	for round := range rounds.all() {
		sum += target[round]
		squares += mul(target[round], target[round])
	}
	n := float64(rounds.size())
	variation := squares - mul(sum, sum/n)
	if variation < mul(n, exactMiss*exactMiss) {
		return
	}
	for i, condition := range t.conditions {
		matching := rounds.and(condition)
		k := float64(matching.size())
		if k < minLeafRounds || k == n {
			continue
		}
		excess := -mul(k, sum/n)
		for round := range matching.all() {
			excess += target[round]
		}
		explained := mul(mul(excess, excess), n/mul(k, n-k)) / variation
		savings[i] += max(mul(-(n-2)/2, log2(max(1-explained, 0.01))), 0)
	}
}
