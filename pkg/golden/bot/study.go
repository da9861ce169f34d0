package bot

import (
	"math"
	"math/rand/v2"
)

// A study is what the forecasts of all the rivals have in common.
type study struct {
	*game
	*past
	effort
	rng *rand.Rand

	constant   series   // the anchor of those who ignore the golden point
	anchors    []series // what else players are known to follow
	regressors []series // what a blend is made of, besides a player's own last number
	scale      series   // the size of the last few golden points, never zero
	perScale   series   // its reciprocal
	level      series   // the size of the last ten
	likenesses []roundSet
}

func newStudy(g *game, p *past, work effort, rng *rand.Rand) *study {
	s := &study{game: g, past: p, effort: work, rng: rng, likenesses: p.commonLikenesses()}
	last, second := p.lagged(1), p.lagged(2)
	trend := p.series(func(i int) float64 { return mul(last[i], ratio(last[i], second[i])) })
	three, five, ten := p.average(3), p.average(5), p.average(10)
	s.scale = p.series(func(i int) float64 { return max(math.Abs(three[i]), math.Abs(last[i]), 1e-300) })
	s.perScale = p.series(func(i int) float64 { return 1 / s.scale[i] })
	s.level = p.series(func(i int) float64 { return math.Abs(ten[i]) })
	s.constant = filled(p.now+1, s.scale[p.now])
	s.anchors = []series{last, trend, three, ten}
	if work.thorough {
		s.anchors = append(s.anchors, second, p.average(2), p.average(4), five, p.average(20), p.smoothed(0.5), p.smoothed(0.2))
	}
	s.regressors = []series{s.constant, last, second, p.lagged(3), five, ten, trend}
	return s
}
