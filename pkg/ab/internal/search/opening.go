package search

import (
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// OpeningLimits says how much work goes into each position of an opening.
type OpeningLimits struct {
	Forecasts int // at most; a position gets fewer the fewer codes it has
	Playouts  int
}

const (
	codesPerForecast = 800
	fewestForecasts  = 8
)

// Opening returns the first guesses of a game too large to plan in full. It ends where
// a Chooser can play out all the codes. Its plans have no totals.
func Opening(rules space.Rules, limits OpeningLimits) *Plan {
	p := newPlanner(rules, rules.Size(), func() bool { return true })
	var open func(at position) *Plan
	open = func(at position) *Plan {
		plan := &Plan{Guess: p.open(at, limits)}
		for _, cell := range Split(rules, at.codes, plan.Guess) {
			if len(cell.Codes) > sampleCodes {
				plan.add(cell.Reply, open(at.next(plan.Guess, cell.Codes)))
			}
		}
		return plan
	}
	return open(start(rules))
}

// open chooses among guesses that overlap the earlier ones in different ways.
func (p *planner) open(at position, limits OpeningLimits) space.Code {
	forecasts := min(max(len(at.codes)/codesPerForecast, fewestForecasts), limits.Forecasts)
	width := max(forecasts/2, limits.Playouts)
	guesses := p.promising(at, true, request{tries: 3000 + 100*width, width: width, earlier: at.earlier})
	if len(guesses) > 1 && forecasts > 0 {
		guesses = p.rankByForecast(at.codes, guesses, forecasts)
	}
	if guesses = guesses[:min(len(guesses), limits.Playouts)]; len(guesses) == 1 {
		return guesses[0]
	}
	return p.lookAhead(at.codes, guesses, nil).Guess
}
