package bot

import (
	"math"

	"github.com/numgames/numgames/pkg/golden"
)

// goneAfter is how many rounds in a row a player misses before we stop expecting them.
const goneAfter = 5

// A past is the finished rounds as floats. They are indexed from 0, and the
// coming round has index now.
type past struct {
	now    int
	golden []float64 // by round
	before float64   // stands for the golden points before round 0
	rivals []rival
}

// A rival is what another player has played.
type rival struct {
	joined int                          // the first round played
	played [golden.MaxNumbers][]float64 // by number and round; NaN where missing
}

func newPast(g *game, rounds []golden.Round, self string) *past {
	p := &past{now: len(rounds), golden: make([]float64, len(rounds)), before: opening(g.Rules)}
	for i := range rounds {
		p.golden[i] = rounds[i].Golden.Float64()
	}
	if p.now > 0 && rounds[0].Number > 1 {
		p.before = p.golden[0]
	}
	indexes := p.addRivals(latest(rounds, goneAfter), self)
	for i := range rounds {
		for _, player := range rounds[i].Players {
			if index, expected := indexes[player.Name]; expected {
				p.rivals[index].record(g, i, player.Numbers)
			}
		}
	}
	return p
}

// addRivals adds everyone in the rounds but self, and returns their indexes by name.
func (p *past) addRivals(rounds []golden.Round, self string) map[string]int {
	indexes := map[string]int{}
	for i := range rounds {
		for _, player := range rounds[i].Players {
			if _, known := indexes[player.Name]; known || player.Name == self {
				continue
			}
			indexes[player.Name] = len(p.rivals)
			p.rivals = append(p.rivals, rival{
				joined: p.now - 1,
				played: [...][]float64{filled(p.now, math.NaN()), filled(p.now, math.NaN())},
			})
		}
	}
	return indexes
}

func (r *rival) record(g *game, round int, numbers []golden.Number) {
	r.joined = min(r.joined, round)
	for i, n := range numbers[:min(len(numbers), g.Numbers)] {
		r.played[i][round] = g.clamp(n.Float64())
	}
}

// only returns the rival as if absent from all but the given rounds.
func (r rival) only(rounds roundSet) rival {
	for n, played := range r.played {
		r.played[n] = filled(len(played), math.NaN())
		for round := range rounds.all() {
			r.played[n][round] = played[round]
		}
	}
	return r
}

// sorted returns the rival with the lower number first in every round, and
// whether that is a different order for only some of the rounds.
func (r rival) sorted() (rival, bool) {
	first, second := r.played[0], r.played[1]
	lower, upper := make([]float64, len(first)), make([]float64, len(first))
	var rising, falling bool
	for i := range first {
		lower[i], upper[i] = first[i], second[i]
		if first[i] > second[i] {
			lower[i], upper[i], falling = second[i], first[i], true
		}
		rising = rising || first[i] < second[i]
	}
	return rival{r.joined, [...][]float64{lower, upper}}, rising && falling
}

// ago returns the golden point so many rounds before the given one.
func (p *past) ago(round, rounds int) float64 {
	if round < rounds {
		return p.before
	}
	return p.golden[round-rounds]
}

// A series has a value for each finished round and for the coming one, worked
// out from what was known before that round.
type series []float64

func (p *past) series(value func(round int) float64) series {
	s := make(series, p.now+1)
	for round := range s {
		s[round] = value(round)
	}
	return s
}

func (p *past) lagged(rounds int) series {
	return p.series(func(round int) float64 { return p.ago(round, rounds) })
}

// average is the mean of up to so many of the latest golden points.
func (p *past) average(rounds int) series {
	return p.series(func(round int) float64 {
		if round == 0 {
			return p.before
		}
		return mean(latest(p.golden[:round], rounds))
	})
}

// smoothed moves the given share of the way to each new golden point.
func (p *past) smoothed(share float64) series {
	level := p.before
	return p.series(func(round int) float64 {
		level = between(level, p.ago(round, 1), share)
		return level
	})
}

// repeated is the number that a player last played.
func (p *past) repeated(played []float64) series {
	last := math.NaN()
	return p.series(func(round int) float64 {
		if round > 0 && !missing(played[round-1]) {
			last = played[round-1]
		}
		if missing(last) {
			return p.ago(round, 1)
		}
		return last
	})
}

func missing(x float64) bool { return math.IsNaN(x) }
