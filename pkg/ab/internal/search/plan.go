// Package search finds strategies that need few guesses in total: by local search
// and look-ahead in any game, and by exhaustive proof in small ones. All of its
// arithmetic is on integers, so every platform finds the same plan. See README.md.
package search

import "github.com/numgames/numgames/pkg/ab/internal/space"

// A Plan is a strategy for a set of codes. The nil Plan serves for one or two
// codes: guess them in turn.
type Plan struct {
	Guess    space.Code
	Total    int      // guesses over all the codes, the winning ones included
	Branches []Branch // for the replies that leave three codes or more
}

// A Branch is what a plan does after one reply.
type Branch struct {
	Reply space.Reply
	Plan  *Plan
}

// fewCodes is the most that the nil Plan serves.
const fewCodes = 2

// After returns the plan that follows a reply.
func (p *Plan) After(reply space.Reply) *Plan {
	for _, branch := range p.Branches {
		if branch.Reply == reply {
			return branch.Plan
		}
	}
	return nil
}

func (p *Plan) add(reply space.Reply, next *Plan) {
	p.Branches = append(p.Branches, Branch{reply, next})
	p.Total += next.Total
}

// unbeatable reports whether a plan is as good as any that does not start with one of
// its codes. Those few starts are always tried first.
func (p *Plan) unbeatable(codes int) bool {
	return p.Total <= 2*codes
}

// better returns the plan with the lower total, or the one that is not nil.
func better(a, b *Plan) *Plan {
	if a == nil || b != nil && b.Total < a.Total {
		return b
	}
	return a
}

// Worst returns the most guesses that the plan needs for any of its codes.
func (p *Plan) Worst(rules space.Rules, codes []space.Code) int {
	if p == nil {
		return len(codes)
	}
	worst := 0
	for _, cell := range Split(rules, codes, p.Guess) {
		worst = max(worst, p.After(cell.Reply).Worst(rules, cell.Codes))
	}
	return worst + 1
}

// perfectTotal is the total when the first guess is one of the codes and tells all
// the others apart. No plan does better.
func perfectTotal(codes int) int {
	return 2*codes - 1
}
