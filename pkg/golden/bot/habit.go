package bot

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// habitRounds is how many of the latest rounds decide which anchor fits best.
	habitRounds = 64
	// Errors below this share of the golden point count as exact.
	exactEnough = 1.0 / 4096
)

// A habit explains one of a rival's numbers as following an anchor, such as the
// last golden point or the mean of several.
type habit struct {
	played   []float64
	judged   []int // the latest rounds that have a number
	forecast series
	typical  float64 // the geometric mean size of the misses
	surprise float64 // the bits it takes to describe the forecast's errors
}

// A study holds what is common to the habits of all rivals.
type study struct {
	*game
	*past
	effort
	rng        *rand.Rand
	common     []roundSet
	level      series
	anchors    []series
	regressors []series
	scale      series // the size of recent golden points, never zero
}

func newStudy(g *game, p *past, work effort, rng *rand.Rand) *study {
	s := &study{game: g, past: p, effort: work, rng: rng, common: p.commonLikenesses()}
	last, second := p.lagged(1), p.lagged(2)
	trend := p.series(func(i int) float64 { return mul(last[i], ratio(last[i], second[i])) })
	three, five, ten := p.average(3), p.average(5), p.average(10)
	s.scale = p.series(func(i int) float64 { return max(math.Abs(three[i]), math.Abs(last[i]), 1e-300) })
	s.level = p.series(func(i int) float64 { return math.Abs(ten[i]) })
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
		if other, less := fit(sorted); less+float64(len(habits[0].judged))*sortBits < surprise {
			return other
		}
	}
	return habits
}

// habit finds the anchor, or the blend of anchors, that best explains played.
func (s *study) habit(played []float64) habit {
	blank := habit{played: played}
	for round := s.now - 1; round >= 0 && len(blank.judged) < habitRounds; round-- {
		if !missing(played[round]) {
			blank.judged = append(blank.judged, round)
		}
	}
	if len(blank.judged) == 0 {
		return s.judge(blank, s.scale)
	}
	own := s.repeated(played, 1)
	var best habit
	for i, anchor := range append(slices.Clip(s.anchors), own) {
		h := s.follow(blank, anchor)
		if i == 1 {
			h.surprise -= constBits
		}
		if i == 0 || h.surprise < best.surprise {
			best = h
		}
	}
	if blend, ok := s.blend(best, append(slices.Clip(s.regressors), own)); ok && blend.surprise < best.surprise {
		return blend
	}
	return best
}

const sortBits = 0.5
const constBits = 0
const ratioRounds = 21

// follow is the habit of playing a steady multiple of the anchor.
func (s *study) follow(h habit, anchor series) habit {
	ratios := make([]float64, 0, ratioRounds)
	for _, round := range h.judged[:min(len(h.judged), ratioRounds)] {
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
		sizes[i] = math.Abs(s.miss(h, round))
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
func (s *study) miss(h habit, round int) float64 {
	return ratio(h.played[round]-h.forecast[round], s.scale[round])
}

// misses returns each round's miss, repeating the last where there is no number.
func (s *study) misses(h habit) []float64 {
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
func (s *study) carry(h habit, round int) float64 {
	x, then, now := h.played[round], h.forecast[round], h.forecast[s.now]
	if s.low < 0 || then == 0 {
		return x + now - then
	}
	return mul(now, x/then)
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
