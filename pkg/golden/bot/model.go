package bot

import (
	"cmp"
	"math"
	"slices"
)

const (
	// modelRounds is how many of a rival's latest numbers a model is evaluated on.
	modelRounds = 64
	// multipleRounds is how many of those numbers are used to fit its multiple.
	multipleRounds = 15
	// Misses below this share of the golden point count as exact.
	exactMiss = 1.0 / 4096
	// constantBits is taken off the cost of the constant model, so that a player
	// who picks at random is not matched to a predictor that fits by chance.
	constantBits = 8
	// weightPerBit is the log2 probability that a model loses for each bit that it
	// costs more than the best. It is well below 1 because the models are fitted
	// and compared on the same rounds.
	weightPerBit = 0.12
)

// A model predicts one of a rival's numbers as a multiple of a predictor: for
// example, 0.9 times the last golden point.
type model struct {
	played      []float64
	fitted      []int // the latest rounds that have a number
	predictor   series
	multiple    float64
	typicalMiss float64 // the geometric mean size of the misses
	bits        float64 // the cost of describing the misses; lower is better
}

func (f *forecaster) expected(m *model, round int) float64 {
	return f.clamp(mul(m.multiple, m.predictor[round]))
}

// candidates are the models fitted to one of a rival's numbers, the best first.
type candidates []model

func (c candidates) probabilities() []float64 {
	probabilities := make([]float64, len(c))
	for i, m := range c {
		probabilities[i] = exp2(mul(c[0].bits-m.bits, weightPerBit))
	}
	return probabilities
}

// fitRival fits models to each of a rival's numbers. Some players shuffle their
// two, so it also tries them in rising order, and keeps the better fit.
func (f *forecaster) fitRival(r rival) []candidates {
	fit := func(r rival) (numbers []candidates, bits float64) {
		for _, played := range r.played[:f.Numbers] {
			c := f.fit(played)
			numbers, bits = append(numbers, c), bits+c[0].bits
		}
		return numbers, bits
	}
	numbers, bits := fit(r)
	if !f.thorough {
		return numbers
	}
	if sorted, differs := r.sorted(); differs {
		// Sorting makes even random numbers look regular, so it is charged half a bit a round.
		if other, otherBits := fit(sorted); otherBits+float64(len(numbers[0][0].fitted)/2) < bits {
			return other
		}
	}
	return numbers
}

func (f *forecaster) fit(played []float64) candidates {
	blank := model{played: played, fitted: make([]int, 0, min(f.now, modelRounds))}
	for round := f.now - 1; round >= 0 && len(blank.fitted) < modelRounds; round-- {
		if !missing(played[round]) {
			blank.fitted = append(blank.fitted, round)
		}
	}
	own := f.repeated(played)
	models := make(candidates, 0, len(f.predictors)+3)
	for _, predictor := range f.predictors {
		models = append(models, f.fitMultiple(blank, predictor))
	}
	steady := f.fitMultiple(blank, f.constant)
	steady.bits -= float64(min(len(blank.fitted)-1, constantBits))
	models = append(models, steady, f.fitMultiple(blank, own))

	byBits := func(a, b model) int { return cmp.Compare(a.bits, b.bits) }
	if combined, ok := f.regress(slices.MinFunc(models, byBits), append(slices.Clip(f.regressors), own)); ok {
		models = append(models, combined)
	}
	slices.SortStableFunc(models, byBits)
	return models
}

// fitMultiple fits a multiple of the predictor, by the median ratio.
func (f *forecaster) fitMultiple(m model, predictor series) model {
	ratios := make([]float64, 0, multipleRounds)
	for _, round := range m.fitted[:min(len(m.fitted), multipleRounds, f.rounds/3)] {
		ratios = append(ratios, m.played[round]/predictor[round])
	}
	multiple := median(ratios)
	if math.IsNaN(multiple) || math.IsInf(multiple, 0) {
		multiple = 1
	}
	return f.evaluate(m, predictor, multiple)
}

// evaluate completes a model and works out its cost in bits. Misses are taken as
// Cauchy errors, so that being exact most of the time outweighs a few wild ones.
func (f *forecaster) evaluate(m model, predictor series, multiple float64) model {
	m.predictor, m.multiple = predictor, multiple
	var space [modelRounds]float64
	sizes := space[:len(m.fitted)]
	for i, round := range m.fitted {
		sizes[i] = f.miss(&m, round)
	}
	logs := sumOfLogs(sizes, exactMiss/2)
	m.typicalMiss = exp2(logs / float64(max(len(sizes), 1)))
	for i, size := range sizes {
		sizes[i] = mul(size, size)
	}
	m.bits = sumOfLogs(sizes, mul(m.typicalMiss, m.typicalMiss)) - logs
	return m
}

// miss is how far a number was from its forecast, as a share of the golden point.
func (f *forecaster) miss(m *model, round int) float64 {
	if size := mul(math.Abs(m.played[round]-f.expected(m, round)), f.perScale[round]); size < largestRatio {
		return size
	}
	return largestRatio
}

// misses returns each round's miss in proportion to the forecast, repeating the
// last where there is no number.
func (f *forecaster) misses(m *model) []float64 {
	misses, last := make([]float64, f.now), 0.0
	for i, x := range m.played {
		if !missing(x) {
			expected := f.expected(m, i)
			last = ratio(x-expected, max(f.level[i], math.Abs(expected)))
		}
		misses[i] = last
	}
	return misses
}

// rescale moves a past round's number to the present: if it was 10% above the
// model's prediction then, the result is 10% above the prediction now.
func (f *forecaster) rescale(m *model, round int) float64 {
	x, then, now := m.played[round], f.expected(m, round), f.expected(m, f.now)
	if f.low < 0 || then == 0 {
		return x + now - then
	}
	return mul(now, x/then)
}

// isRepeatedValue reports whether the rival played the same number in a nearby
// round although the predictor differed. Such a number is not rescaled.
func (m *model) isRepeatedValue(round int) bool {
	const reach = 12
	for i := max(round-reach, 0); i < min(round+reach, len(m.played)); i++ {
		if m.played[i] == m.played[round] && m.predictor[i] != m.predictor[round] {
			return true
		}
	}
	return false
}
