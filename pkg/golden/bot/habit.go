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
	multipleRounds = 21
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
	forecast series
	typical  float64 // the geometric mean size of the misses
	surprise float64 // the bits that it takes to describe them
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
	if sorted, differs := r.sorted(); differs {
		// Sorting hides up to a bit a round, so it must earn some back.
		if other, less := explain(sorted); less+float64(len(numbers[0][0].judged))/2 < surprise {
			return other
		}
	}
	return numbers
}

func (s *study) explain(played []float64) explanation {
	blank := habit{played: played}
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
	for _, round := range h.judged[:min(len(h.judged), multipleRounds)] {
		ratios = append(ratios, h.played[round]/anchor[round])
	}
	multiple := median(ratios)
	if math.IsNaN(multiple) || math.IsInf(multiple, 0) {
		multiple = 1
	}
	forecast := make(series, len(anchor))
	for i, a := range anchor {
		forecast[i] = s.clamp(mul(multiple, a))
	}
	return s.judge(h, forecast)
}

// judge gives the habit a forecast, and scores its misses as Cauchy errors, so
// that being exact most of the time counts for more than a few wild misses.
func (s *study) judge(h habit, forecast series) habit {
	h.forecast, h.surprise = forecast, 0
	var sizes [habitRounds]float64
	var logs float64
	for i, round := range h.judged {
		sizes[i] = math.Abs(s.miss(&h, round))
		logs += log2(exactEnough/2 + sizes[i])
	}
	logs /= float64(max(len(h.judged), 1))
	h.typical = exp2(logs)
	for _, size := range sizes[:len(h.judged)] {
		h.surprise += log2(mul(h.typical, h.typical)+mul(size, size)) - logs
	}
	return h
}

// miss is how far a number was from its forecast, as a share of the golden point.
func (s *study) miss(h *habit, round int) float64 {
	return ratio(h.played[round]-h.forecast[round], s.scale[round])
}

// misses returns each round's miss in proportion to the forecast, repeating the
// last where there is no number.
func (s *study) misses(h *habit) []float64 {
	misses, last := make([]float64, s.now), 0.0
	for i, x := range h.played {
		if !missing(x) {
			last = ratio(x-h.forecast[i], max(s.level[i], math.Abs(h.forecast[i])))
		}
		misses[i] = last
	}
	return misses
}

// carry returns what the number of a past round would be if it were played now:
// as far from the present forecast as it was from its own.
func (s *study) carry(h *habit, round int) float64 {
	x, then, now := h.played[round], h.forecast[round], h.forecast[s.now]
	if s.low < 0 || then == 0 {
		return x + now - then
	}
	return mul(now, x/then)
}

// isFavourite reports whether a round's number recurs, though the forecast differed.
func (h *habit) isFavourite(round int) bool {
	const reach = 12
	for i := max(round-reach, 0); i < min(round+reach, len(h.played)); i++ {
		if h.played[i] == h.played[round] && h.forecast[i] != h.forecast[round] {
			return true
		}
	}
	return false
}
