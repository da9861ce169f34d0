package sliced

import (
	"math/bits"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// A CostTable gives the cost of each group of codes that a guess leaves with the same
// reply. The code that equals the guess costs nothing.
type CostTable struct {
	rules   space.Rules
	costs   []int64
	fewest  int               // matches that two codes can have
	replies [len(tally{})]int // by matches: how many numbers of bulls there are, a win aside
	floors  [len(tally{})][BlockSize + 1]int64
}

// NewCostTable charges costs[n] for a group of n codes. The costs must start at 0, be
// convex, and reach as far as the largest set to be evaluated.
func NewCostTable(rules space.Rules, costs []int64) *CostTable {
	t := &CostTable{rules: rules, costs: costs, fewest: fewestMatches(rules)}
	for matches := t.fewest; matches <= rules.Length; matches++ {
		t.replies[matches] = replies(rules, matches)
		for n := range min(len(costs), BlockSize+1) {
			t.floors[matches][n] = t.spread(matches, n)
		}
	}
	return t
}

// Replies returns how many replies, other than the win, the rules allow at most.
func Replies(rules space.Rules) int {
	count := 0
	for matches := fewestMatches(rules); matches <= rules.Length; matches++ {
		count += replies(rules, matches)
	}
	return max(count, 1)
}

func fewestMatches(rules space.Rules) int {
	if rules.Repeats {
		return 0
	}
	return max(0, 2*rules.Length-rules.Symbols)
}

func replies(rules space.Rules, matches int) int {
	if matches == rules.Length {
		return matches - 1 // all bulls is the win, and no reply has a lone cow
	}
	return matches + 1
}

// floor returns the least cost of n codes with the same number of matches.
func (t *CostTable) floor(matches, n int) int64 {
	if n <= BlockSize {
		return t.floors[matches][n]
	}
	return t.spread(matches, n)
}

// spread divides the codes evenly among their replies, which convexity makes cheapest.
func (t *CostTable) spread(matches, n int) int64 {
	if matches == t.rules.Length {
		n-- // one may be hit
	}
	groups := t.replies[matches]
	if n <= 0 || groups == 0 {
		return 0
	}
	size, larger := n/groups, n%groups
	cost := int64(groups-larger) * t.costs[size]
	if larger > 0 {
		cost += int64(larger) * t.costs[size+1]
	}
	return cost
}

// sum evaluates the members of one block, grouped by their bulls.
func (t *CostTable) sum(members uint64, byBulls []uint64) (cost int64) {
	costs := t.costs
	for _, codes := range byBulls {
		cost += costs[bits.OnesCount64(members&codes)]
	}
	return cost
}
