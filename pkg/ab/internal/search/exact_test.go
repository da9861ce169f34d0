package search

import (
	"testing"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// Scoring every guess against a large set takes seconds, which would overrun a budget.
func TestProverStopsInsideALargeSet(t *testing.T) {
	rules := space.Rules{Length: 4, Symbols: 11, Repeats: true}
	at := start(rules)
	p := newProver(rules, len(at.codes))
	for _, allowed := range []int{0, 3, 20} {
		asked, last, longest := 0, 0, 0
		p.reset(at.group, func() bool {
			asked, last, longest = asked+1, p.work, max(longest, p.work-last)
			return asked <= allowed
		})
		plan := p.improve(0, at.codes, 10*len(at.codes))
		if most := 4 * manyCodes * len(at.codes) / 64; plan != nil || !p.stopped || max(longest, p.work-last) > most {
			t.Errorf("stopped after %d steps: plan %v, work %d between steps and %d after the last; want at most %d", allowed, plan, longest, p.work-last, most)
		}
	}
}
