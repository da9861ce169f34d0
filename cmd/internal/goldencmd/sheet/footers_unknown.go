package sheet

import (
	"math"
	"slices"

	"github.com/numgames/numgames/pkg/golden"
)

// A footer whose label is not in the vocabulary shows only by its number, which
// is a statistic of the rows above. A player can hit one by chance, so the
// evidence is weighed: one hint is mentioned, and two refuse the row.
const (
	hint  = 1
	doubt = 2 * hint
)

// A likeness says how a row compares with the entries in all but its name and numbers.
type likeness uint8

const (
	unremarkable  likeness = iota
	likeEntries            // it has a list number, a student ID or a time
	unlikeEntries          // it lacks those of the others, or stands below a blank line
)

// A suspect is a row at the foot of a round whose number is a statistic of the rows above.
type suspect struct {
	Row
	round *Round
	index int
}

func doubtLastRows(rounds []*labelledRound, opts Options, reading *Reading) {
	var suspects []suspect
	evidence, cleared := map[string]int{}, map[string]bool{} // by name, over all the rounds
	for _, round := range rounds {
		above, foot := splitFoot(round.Round)
		var run []suspect
		for _, s := range foot {
			weight := weigh(s, above, opts)
			if weight > 0 {
				run = append(run, s)
				evidence[s.Name] += weight
				continue
			}
			for _, player := range append(run, s) { // no footer stands above a player
				cleared[player.Name] = true
				above = appendNumbers(above, player.Row)
			}
			run = nil
		}
		suspects = append(suspects, run...)
	}
	for _, s := range suspects {
		switch {
		case cleared[s.Name] && s.Name != "":
		case evidence[s.Name] < doubt:
			reading.Lookalikes.add(s.Line, s.Name)
		case s.Name == "":
			s.round.rows[s.index].skipped = true
			reading.Footers.add(s.Line, s.Numbers[0].String())
		default:
			s.round.fail(s.index, &Error{Fault: FooterOrEntry})
		}
	}
}

// splitFoot returns the last few rows of a round, and the numbers above them.
func splitFoot(round *Round) (above []float64, foot []suspect) {
	const mostFooters = 4
	for i, row := range round.indexed() {
		if foot = append(foot, suspect{row, round, i}); len(foot) > mostFooters {
			above, foot = appendNumbers(above, foot[0].Row), slices.Delete(foot, 0, 1)
		}
	}
	return above, foot
}

func appendNumbers(numbers []float64, row Row) []float64 {
	for _, n := range row.Numbers {
		numbers = append(numbers, n.Float64())
	}
	return numbers
}

// weigh returns the evidence that a row sums up the numbers above it.
func weigh(s suspect, above []float64, opts Options) (weight int) {
	var t tally
	t.add(above...)
	like := s.round.rows[s.index].likeness
	if len(s.Numbers) == 0 || t.count < 3 || t.lowest == t.highest || like == likeEntries || opts.Players[golden.NameKey(s.Name)] {
		return 0
	}
	n := s.Numbers[0]
	x := n.Float64()
	rounded := t.gives(meanStat, n, opts.Rules) || t.gives(goldenStat, n, opts.Rules)
	exact := t.gives(sumStat, n, opts.Rules) || math.Abs(x*float64(t.count)-t.sum) <= 1e-9*math.Abs(t.sum)
	finer := decimals(n) > 1 || decimals(n) == 1 && !slices.ContainsFunc(above, func(y float64) bool { return y != math.Trunc(y) })
	// A class that has converged repeats its mean and its median.
	switch popular := count(above, func(y float64) bool { return y == x }) > 1; {
	case slices.Contains(quartiles, golden.NameKey(s.Name)) && t.gives(otherStat, n, opts.Rules):
		return doubt
	case popular:
		return 0
	case rounded && finer, exact && !opts.Anonymous && !hasDigit(s.Name):
		weight = doubt
	case rounded, exact, t.gives(countStat, n, opts.Rules), x == median(above):
		weight = hint
	default:
		return 0
	}
	if like == unlikeEntries || s.Name == "" || slices.ContainsFunc(footerWords[:], newTitle(s.Name).has) && !newTitle(s.Name).is(alsoNames) {
		weight += hint
	}
	return weight
}

func median(numbers []float64) float64 {
	slices.Sort(numbers)
	return (numbers[(len(numbers)-1)/2] + numbers[len(numbers)/2]) / 2
}
