package bot

import (
	"cmp"
	"math"
	"slices"
)

const (
	// habitRounds is how many of a rival's latest numbers a habit is judged on.
	habitRounds = 64
	// multipleRounds is how many of them settle its multiple of an anchor.
	multipleRounds = 15
	// Misses below this share of the golden point count as exact.
	exactEnough = 1.0 / 4096
	// constantBits is the head start of the simplest habit, so that a player who
	// picks at random is not taken to follow whichever anchor fits by chance.
	constantBits = 8
	// beliefPerBit is how fast a habit loses credit as it is more surprising than
	// the best. It is well below 1 because the best was picked on the same rounds.
	beliefPerBit = 0.12
)

// A habit explains one of a rival's numbers as following an anchor, such as the
// last golden point or the mean of several.
type habit struct {
	played   []float64
	judged   []int // the latest rounds that have a number
	anchor   series
	multiple float64
	typical  float64 // the geometric mean size of the misses
	surprise float64 // the bits that it takes to describe them
}

func (s *study) expected(h *habit, round int) float64 {
	return s.clamp(mul(h.multiple, h.anchor[round]))
}

// An explanation is the habits that may lie behind one of a rival's numbers,
// the least surprising first.
type explanation []habit

func (e explanation) beliefs() []float64 {
	beliefs := make([]float64, len(e))
	for i, h := range e {
		beliefs[i] = exp2(mul(e[0].surprise-h.surprise, beliefPerBit))
	}
	return beliefs
}

// explainRival explains each number in the order played or in rising order,
// whichever is the less surprising: some players shuffle theirs.
func (s *study) explainRival(r rival) []explanation {
	explain := func(r rival) (numbers []explanation, surprise float64) {
		for _, played := range r.played[:s.Numbers] {
			e := s.explain(played)
			numbers, surprise = append(numbers, e), surprise+e[0].surprise
		}
		return numbers, surprise
	}
	numbers, surprise := explain(r)
	if !s.thorough {
		return numbers
	}
	if sorted, differs := r.sorted(); differs {
		// Sorting hides up to a bit a round, so it must earn some back.
		if other, less := explain(sorted); less+float64(len(numbers[0][0].judged)/2) < surprise {
			return other
		}
	}
	return numbers
}

func (s *study) explain(played []float64) explanation {
	blank := habit{played: played, judged: make([]int, 0, min(s.now, habitRounds))}
	for round := s.now - 1; round >= 0 && len(blank.judged) < habitRounds; round-- {
		if !missing(played[round]) {
			blank.judged = append(blank.judged, round)
		}
	}
	own := s.repeated(played)
	habits := make(explanation, 0, len(s.anchors)+3)
	for _, anchor := range s.anchors {
		habits = append(habits, s.follow(blank, anchor))
	}
	steady := s.follow(blank, s.constant)
	steady.surprise -= float64(min(len(blank.judged)-1, constantBits))
	habits = append(habits, steady, s.follow(blank, own))

	bySurprise := func(a, b habit) int { return cmp.Compare(a.surprise, b.surprise) }
	if blend, ok := s.blend(slices.MinFunc(habits, bySurprise), append(slices.Clip(s.regressors), own)); ok {
		habits = append(habits, blend)
	}
	slices.SortStableFunc(habits, bySurprise)
	return habits
}

// follow is the habit of playing a steady multiple of the anchor.
func (s *study) follow(h habit, anchor series) habit {
	ratios := make([]float64, 0, multipleRounds)
	for _, round := range h.judged[:min(len(h.judged), multipleRounds, s.rounds/3)] {
		ratios = append(ratios, h.played[round]/anchor[round])
	}
	multiple := median(ratios)
	if math.IsNaN(multiple) || math.IsInf(multiple, 0) {
		multiple = 1
	}
	return s.judge(h, anchor, multiple)
}

// judge gives the habit a forecast, and scores its misses as Cauchy errors, so
// that being exact most of the time counts for more than a few wild misses.
func (s *study) judge(h habit, anchor series, multiple float64) habit {
	h.anchor, h.multiple = anchor, multiple
	var space [habitRounds]float64
	sizes := space[:len(h.judged)]
	for i, round := range h.judged {
		sizes[i] = s.miss(&h, round)
	}
	logs := sumOfLogs(sizes, exactEnough/2)
	h.typical = exp2(logs / float64(max(len(sizes), 1)))
	for i, size := range sizes {
		sizes[i] = mul(size, size)
	}
	h.surprise = sumOfLogs(sizes, mul(h.typical, h.typical)) - logs
	return h
}

// miss is how far a number was from its forecast, as a share of the golden point.
func (s *study) miss(h *habit, round int) float64 {
	if size := mul(math.Abs(h.played[round]-s.expected(h, round)), s.perScale[round]); size < largestRatio {
		return size
	}
	return largestRatio
}

// misses returns each round's miss in proportion to the forecast, repeating the
// last where there is no number.
func (s *study) misses(h *habit) []float64 {
	misses, last := make([]float64, s.now), 0.0
	for i, x := range h.played {
		if !missing(x) {
			expected := s.expected(h, i)
			last = ratio(x-expected, max(s.level[i], math.Abs(expected)))
		}
		misses[i] = last
	}
	return misses
}

// carry returns what the number of a past round would be if it were played now:
// as far from the present forecast as it was from its own.
func (s *study) carry(h *habit, round int) float64 {
	x, then, now := h.played[round], s.expected(h, round), s.expected(h, s.now)
	if s.low < 0 || then == 0 {
		return x + now - then
	}
	return mul(now, x/then)
}

// isFavourite reports whether a round's number recurs, though the anchor had moved.
func (h *habit) isFavourite(round int) bool {
	const reach = 12
	for i := max(round-reach, 0); i < min(round+reach, len(h.played)); i++ {
		if h.played[i] == h.played[round] && h.anchor[i] != h.anchor[round] {
			return true
		}
	}
	return false
}
