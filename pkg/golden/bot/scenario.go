package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// usualPlayers is the guess at the size of a game about which nothing is known.
const usualPlayers = 12

// A scenario is one guess at what the others will play in the coming round.
type scenario struct {
	numbers []float64 // sorted, and at least one
	sum     float64
	pull    float64 // what the golden point gains for each unit of the sum
	prize   float64 // the points for the nearest number
}

// drawScenarios returns equally likely scenarios. At first most come from a general
// model of people; with each finished round, more come from the rivals' own play.
func drawScenarios(g *game, v View, rng *rand.Rand) []scenario {
	players := v.Players
	if len(v.Recent) > 0 {
		players = 0
		for _, round := range latest(v.Recent, goneAfter) {
			players = max(players, len(round.Players))
		}
	}
	work := effortFor(players)
	rounds, self := latest(v.Recent, work.rounds), v.Self
	if self == "" {
		self = findSelf(rounds)
	}
	p := newPast(g, rounds, self)
	forecasts := forecastRivals(g, p, work, rng)
	if len(forecasts) > 0 {
		players = len(forecasts) + 1
	} else if players < 2 {
		players = usualPlayers
	}

	scenarios := make([]scenario, work.scenarios)
	size := (players - 1) * g.Numbers
	space := make([]float64, size*len(scenarios))
	for i := range scenarios {
		d := draft{numbers: space[i*size : i*size : (i+1)*size]}
		if len(forecasts) > 0 && rng.Float64() >= priorShare(p.now) {
			d.addRivals(g, forecasts, p.now, rng)
		}
		if d.players == 0 {
			d.addLevelK(g, p, players-1, rng)
		}
		scenarios[i] = d.finish(g)
	}
	return scenarios
}

// priorShare is the share of scenarios drawn from the general model after so many rounds.
func priorShare(rounds int) float64 { return 4 / float64(4+rounds*rounds) }

// A draft is a scenario in the making.
type draft struct {
	numbers []float64
	players int
}

func (d *draft) finish(g *game) scenario {
	slices.Sort(d.numbers)
	s := scenario{numbers: d.numbers, sum: total(d.numbers), prize: float64(g.Win)}
	s.pull = g.factor / float64(len(d.numbers)+g.Numbers)
	if g.MeanOverPlayers {
		s.pull = g.factor / float64(d.players+1)
	}
	if g.Win == golden.WinPlayers {
		s.prize = float64(d.players + 1)
	}
	return s
}

// addRivals draws a move for each rival. All are scaled by one random drift,
// which shrinks as rounds add up, because early forecasts tend to err together.
func (d *draft) addRivals(g *game, forecasts []forecast, rounds int, rng *rand.Rand) {
	const firstDrift = 0.3 // in doublings
	drift := exp2(mul(normal(rng), firstDrift/float64(rounds)))
	for _, moves := range forecasts {
		m, before := &moves[rng.IntN(len(moves))], len(d.numbers)
		for n, x := range m.numbers[:g.Numbers] {
			if missing(x) {
				continue
			}
			if m.noise[n] > 0 {
				x = g.reflect(mul(x, drift) + mul(m.noise[n], normal(rng)))
			}
			d.numbers = append(d.numbers, g.clamp(x))
		}
		if len(d.numbers) > before {
			d.players++
		}
	}
}
