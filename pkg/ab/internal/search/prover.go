package search

import (
	"github.com/numgames/numgames/pkg/ab/internal/sliced"
	"github.com/numgames/numgames/pkg/ab/internal/space"
	"github.com/numgames/numgames/pkg/ab/internal/symmetry"
)

// boundShift packs two cost tables into one: a lower bound above this bit, by which
// guesses are ruled out, and an estimate below it, by which the rest are ordered.
const boundShift = 40

// A prover finds least totals by branch and bound over every legal guess.
type prover struct {
	rules    space.Rules
	families []family
	least    []int   // by number of codes
	likely   []int64 // the same
	table    *sliced.CostTable
	memo     memo
	frames   []*frame
	guesses  guessLimit

	work    int         // in blocks evaluated, roughly
	proceed func() bool // asked before each step that may be long
	stopped bool        // it said no; nothing is proven from then on
}

// A frame is the working memory for one depth of the search.
type frame struct {
	set   sliced.Set
	parts sliced.Partition
	moves []move
	cells []pending

	guess    space.Code     // the one being tried
	group    symmetry.Group // before that guess
	hasGroup bool
}

// newProver prepares for sets of up to most codes.
func newProver(rules space.Rules, most int) *prover {
	p := &prover{
		rules:    rules,
		families: families(rules),
		least:    leastTotals(rules, most+1),
		likely:   estimates(rules, most+1),
	}
	costs := make([]int64, len(p.least))
	for n := range costs {
		costs[n] = int64(p.least[n])<<boundShift + p.likely[n]
	}
	p.table = sliced.NewCostTable(rules, costs)
	return p
}

// reset forgets everything, and starts at a position with the given symmetries.
func (p *prover) reset(group symmetry.Group, proceed func() bool) {
	p.memo, p.work, p.proceed, p.stopped = memo{}, 0, proceed, false
	root := p.frame(0)
	root.group, root.hasGroup = group, true
}

// halt reports whether the search must stop.
func (p *prover) halt() bool {
	p.stopped = p.stopped || !p.proceed()
	return p.stopped
}

func (p *prover) frame(depth int) *frame {
	if depth == len(p.frames) {
		p.frames = append(p.frames, new(frame))
	}
	return p.frames[depth]
}

// play records the guess being tried at a depth.
func (p *prover) play(depth int, guess space.Code) {
	p.frame(depth).guess = guess
	p.frame(depth + 1).hasGroup = false
}

// groupAt works out the symmetries at a depth only when asked, which is seldom.
func (p *prover) groupAt(depth int) symmetry.Group {
	f := p.frames[depth]
	if !f.hasGroup {
		f.group, f.hasGroup = p.groupAt(depth-1).After(p.frames[depth-1].guess), true
	}
	return f.group
}

// improve returns the plan with the least total, or nil if that is not below limit. If
// the prover is stopped, it returns the best plan below limit that it has found, if any.
func (p *prover) improve(depth int, codes []space.Code, limit int) *Plan {
	best := p.solve(depth, codes, limit)
	if !best.exact || best.total >= limit {
		return nil
	}
	// What is left is to read the plan back, mostly from the memo.
	proceed, stopped := p.proceed, p.stopped
	p.proceed, p.stopped = func() bool { return true }, false
	plan := p.follow(depth, codes, best)
	p.proceed, p.stopped = proceed, stopped
	return plan
}

func (p *prover) follow(depth int, codes []space.Code, best result) *Plan {
	plan := newPlan(best.guess, len(codes))
	p.play(depth, best.guess)
	for _, cell := range Split(p.rules, codes, best.guess) {
		if len(cell.Codes) <= fewCodes {
			plan.addFew(len(cell.Codes))
		} else {
			plan.add(cell.Reply, p.follow(depth+1, cell.Codes, p.solve(depth+1, cell.Codes, best.total)))
		}
	}
	return plan
}

// A family is the legal guesses that are arrangements of one another.
type family struct {
	symbols sliced.Symbols
	used    uint64 // a bit for each of them
	guesses []space.Code
}

func families(rules space.Rules) []family {
	var all []family
	index := map[[space.MaxSymbols]uint8]int{}
	for guess := range rules.Candidates(nil) {
		var counts [space.MaxSymbols]uint8
		var used uint64
		for position := range rules.Length {
			counts[guess.At(position)]++
			used |= 1 << guess.At(position)
		}
		i, ok := index[counts]
		if !ok {
			i = len(all)
			index[counts] = i
			all = append(all, family{symbols: sliced.SymbolsOf(rules, guess), used: used})
		}
		all[i].guesses = append(all[i].guesses, guess)
	}
	return all
}
