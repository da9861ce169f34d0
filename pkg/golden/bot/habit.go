package bot

import (
	"math"
	"slices"
)

const (
	// habitRounds is how many of the latest rounds decide which anchor fits best.
	habitRounds = 64
	// Errors below this share of the golden point count as exact.
	exactEnough = 1.0 / 4096
	// A number this many times its forecast is a deliberate disturbance.
	disturbance = 3
)

// A habit explains one of a rival's numbers as following an anchor, such as the
// last golden point or the mean of several.
type habit struct {
	played   []float64
	forecast series
	surprise float64 // the bits it takes to describe the forecast's errors
}

// A study holds what is common to the habits of all rivals.
type study struct {
	*game
	*past
	anchors    []series
	regressors []series
	scale      series // the size of recent golden points, never zero
}

func newStudy(g *game, p *past) *study {
	s := &study{game: g, past: p}
	last, second := p.lagged(1), p.lagged(2)
	trend := p.series(func(i int) float64 { return mul(last[i], ratio(last[i], second[i])) })
	three, five, ten := p.average(3), p.average(5), p.average(10)
	s.scale = p.series(func(i int) float64 { return max(math.Abs(three[i]), math.Abs(last[i]), 1e-300) })
	constant := filled(p.now+1, s.scale[p.now])
	s.anchors = []series{
		last, constant, second, trend,
		p.average(2), three, p.average(4), five, ten, p.average(20),
		p.smoothed(0.5), p.smoothed(0.2),
	}
	s.regressors = []series{constant, last, second, p.lagged(3), five, ten, trend}
	return s
}

// habits explains a rival's numbers in the order played or in rising order,
// whichever is the less surprising: some players shuffle theirs.
func (s *study) habits(r rival) []habit {
	fit := func(r rival) (habits []habit, surprise float64) {
		for _, played := range r.played[:s.Numbers] {
			h := s.habit(played)
			habits, surprise = append(habits, h), surprise+h.surprise
		}
		return habits, surprise
	}
	habits, surprise := fit(r)
	if sorted, differs := r.sorted(); differs {
		// Sorting hides up to a bit a round, which it must earn back.
		if other, less := fit(sorted); less+float64(min(s.now-r.joined, habitRounds))/2 < surprise {
			return other
		}
	}
	return habits
}

// habit finds the anchor, or the blend of anchors, that best explains played.
func (s *study) habit(played []float64) habit {
	own := s.repeated(played, 1)
	best := habit{surprise: math.Inf(1)}
	for _, anchor := range append(slices.Clip(s.anchors), own) {
		if h := s.follow(played, anchor); h.surprise < best.surprise || best.played == nil {
			best = h
		}
	}
	if blend, ok := s.blend(best, append(slices.Clip(s.regressors), own)); ok && blend.surprise < best.surprise {
		return blend
	}
	return best
}

// follow is the habit of playing a steady multiple of the anchor.
func (s *study) follow(played []float64, anchor series) habit {
	ratios := make([]float64, 0, 15)
	for i := s.now - 1; i >= 0 && len(ratios) < cap(ratios); i-- {
		if !missing(played[i]) {
			ratios = append(ratios, played[i]/anchor[i])
		}
	}
	multiple := median(ratios)
	if math.IsNaN(multiple) || math.IsInf(multiple, 0) {
		multiple = 1
	}
	forecast := make(series, len(anchor))
	for i, a := range anchor {
		forecast[i] = s.clamp(mul(multiple, a))
	}
	return s.judge(played, forecast)
}

// judge scores a forecast by the logarithms of its errors, so that being exact
// most of the time counts for more than a few wild misses.
func (s *study) judge(played []float64, forecast series) habit {
	h := habit{played: played, forecast: forecast}
	for i := max(s.now-habitRounds, 0); i < s.now; i++ {
		if !missing(played[i]) {
			h.surprise += log2(exactEnough + ratio(math.Abs(played[i]-forecast[i]), s.scale[i]))
		}
	}
	return h
}

// misses returns how far each round's number was from its forecast, as a share
// of the golden point. A missing number counts as 0 played.
func (s *study) misses(h habit) []float64 {
	misses := make([]float64, s.now)
	for i, x := range h.played {
		if missing(x) {
			x = 0
		}
		misses[i] = ratio(x-h.forecast[i], max(s.scale[i], math.Abs(h.forecast[i])))
	}
	return misses
}

// typicalMiss is the median size of the latest misses.
func (s *study) typicalMiss(h habit) float64 {
	sizes := make([]float64, 0, habitRounds)
	for i := max(s.now-habitRounds, 0); i < s.now; i++ {
		if !missing(h.played[i]) {
			sizes = append(sizes, ratio(math.Abs(h.played[i]-h.forecast[i]), s.scale[i]))
		}
	}
	return median(sizes)
}

// carry returns what the number of a past round would be if it were played now:
// as far from the present forecast as it was from its own. Disturbances and
// favourite numbers do not follow the forecast, and stay as they were.
func (s *study) carry(h habit, round int) (x float64, fixed bool) {
	x, then, now := h.played[round], h.forecast[round], h.forecast[s.now]
	switch {
	case missing(x), s.isFavourite(h, round):
		return x, true
	case s.low < 0 || then == 0:
		return x + now - then, false
	case x > disturbance*then && x > disturbance*s.scale[round] && x > s.high/10:
		return x, true
	}
	return mul(now, x/then), false
}

// isFavourite reports whether a round's number recurs, though the forecast differed.
func (s *study) isFavourite(h habit, round int) bool {
	const reach = 12
	for i := max(round-reach, 0); i < min(round+reach, s.now); i++ {
		if h.played[i] == h.played[round] && h.forecast[i] != h.forecast[round] {
			return true
		}
	}
	return false
}
