package bot

import (
	"math"
	"math/rand/v2"
)

// A forecaster predicts rivals, and holds the series that serve for all of them.
type forecaster struct {
	*game
	*past
	effort
	rng *rand.Rand

	constant   series   // the predictor of those who ignore the golden point
	predictors []series // the other series that players are known to follow
	regressors []series // the inputs of a regression, besides a player's own last number
	scale      series   // the size of the last few golden points, never zero
	perScale   series   // its reciprocal
	level      series   // the size of the last ten
	conditions []roundSet
}

func newForecaster(g *game, p *past, work effort, rng *rand.Rand) *forecaster {
	f := &forecaster{game: g, past: p, effort: work, rng: rng, conditions: p.commonConditions()}
	last, second := p.lagged(1), p.lagged(2)
	trend := p.series(func(i int) float64 { return mul(last[i], ratio(last[i], second[i])) })
	three, five, ten := p.average(3), p.average(5), p.average(10)
	f.scale = p.series(func(i int) float64 { return max(math.Abs(three[i]), math.Abs(last[i]), 1e-300) })
	f.perScale = p.series(func(i int) float64 { return 1 / f.scale[i] })
	f.level = p.series(func(i int) float64 { return math.Abs(ten[i]) })
	f.constant = filled(p.now+1, f.scale[p.now])
	f.predictors = []series{last, trend, three, ten}
	if work.thorough {
		f.predictors = append(f.predictors, second, p.average(2), p.average(4), five, p.average(20), p.smoothed(0.5), p.smoothed(0.2))
	}
	f.regressors = []series{f.constant, last, second, p.lagged(3), five, ten, trend}
	return f
}
