package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/sliced"
	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// Early in a long game, the guess with the most entropy is often not the best. A guess
// that partly repeats earlier ones yields a little less, but raises the yield of every
// later guess. Playouts are too slow there, so a forecast measures the yield of the next
// guess on a sample, and assumes that the gain carries on for a few more guesses.
const (
	forecastCodes  = 1 << 15 // the sample that is split
	followCodes    = 2048    // the sample of each cell
	followTries    = 1000    // spent on the guess for each cell
	neighbourTries = 12      // neighbours of a good guess that get a forecast
)

// rankByForecast makes forecasts for some guesses, and then for neighbours of the best, until
// it has about width of them. It returns the guesses, the best first.
func (p *planner) rankByForecast(codes, guesses []space.Code, width int) []space.Code {
	p.load(0, subsample(codes, forecastCodes))
	var moves []move
	seen, visited := map[space.Code]bool{}, map[space.Code]bool{}
	for {
		for _, guess := range guesses {
			seen[guess] = true
			moves = append(moves, move{guess, p.forecast(guess, len(codes))})
		}
		best := ranked(moves)
		i := slices.IndexFunc(best, func(guess space.Code) bool { return !visited[guess] })
		if i < 0 || len(moves) >= width {
			return best
		}
		visited[best[i]] = true
		guesses = p.neighbours(best[i], seen)
		guesses = guesses[:min(len(guesses), neighbourTries, width-len(moves))]
	}
}

// ranked sorts moves by cost and returns their guesses.
func ranked(moves []move) []space.Code {
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	guesses := make([]space.Code, len(moves))
	for i, m := range moves {
		guesses[i] = m.guess
	}
	return guesses
}

// neighbours returns the unseen guesses next to one, ranked by their estimates.
func (p *planner) neighbours(guess space.Code, seen map[space.Code]bool) []space.Code {
	set := &p.levels[0].set
	var moves []move
	for _, next := range slices.AppendSeq(slices.Collect(swaps(p.rules, &guess)), replacements(p.rules, &guess)) {
		if !seen[next] {
			set.FocusOn(next)
			moves = append(moves, move{next, set.Cost(next, math.MaxInt64)})
		}
	}
	return ranked(moves)
}

// forecast evaluates a guess on the sample loaded at depth 0, which stands for a number
// of codes. Only differences between forecasts mean anything.
func (p *planner) forecast(guess space.Code, codes int) (cost int64) {
	// lasting is how many guesses the gain carries on for, in thirds of a guess: one guess
	// for up to 1,023 codes, and one more each time the codes grow eightfold.
	const thirds = 3
	lasting := int64(max(thirds, bits.Len(uint(codes))-7))
	for _, cell := range p.split(0, guess) {
		sample := subsample(cell.Codes, followCodes)
		set := p.load(1, sample)
		next := p.shortlist(set, sample, request{tries: followTries, width: 1})[0]
		set.FocusOn(next.guess)
		saved := (set.CostByMatches()-next.cost)*lasting/thirds + symbolVariance(p.rules, set, len(sample))*3/4
		cost += p.likely[len(cell.Codes)] - saved*int64(len(cell.Codes))/int64(len(sample))
	}
	return cost
}

// symbolVariance sums, over the codes, the variance of whether each symbol is in the secret.
// A forecast discounts this uncertainty: later replies remove it faster than uncertainty
// about the order of the symbols.
func symbolVariance(rules space.Rules, set *sliced.Set, codes int) (sum int64) {
	for symbol := range rules.Symbols {
		holders := set.Holders(symbol)
		sum += int64(holders) * int64(codes-holders) * unit / int64(codes)
	}
	return sum
}
