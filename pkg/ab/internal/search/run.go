package search

import (
	"context"
	"errors"
	"slices"

	"github.com/numgames/numgames/pkg/ab/internal/space"
	"github.com/numgames/numgames/pkg/ab/internal/symmetry"
)

const (
	// smallSpace is the most codes for which a proof is worth starting at once.
	smallSpace = 10_000
	// provableSpace is the most legal guesses that a proof will go through.
	provableSpace = 200_000
	// playableCodes is the most that are played out, which takes 70 bytes for each.
	playableCodes = 250_000
	// diverseWidth is the most guesses played out for a large set.
	diverseWidth = 12
	// widening is the ratio of each pass's effort, or size of set, to the one before.
	widening = 4
)

// Limits says how far a search goes.
type Limits struct {
	Width int // the most guesses played out at one position
	Prove int // the most codes in a set whose plan is proven to be the best
}

// MaxLimits returns the limits of a search that proves all it can.
func MaxLimits(rules space.Rules) Limits {
	switch size := rules.Size(); {
	case size <= smallSpace:
		return Limits{Width: widening, Prove: size}
	case size <= provableSpace:
		return Limits{Width: 64, Prove: size}
	}
	return Limits{Width: 256}
}

// Progress is how far a search has come.
type Progress struct {
	Pass      int  // from 1
	Proving   bool // the pass is exhaustive
	Done      int  // codes that the pass has dealt with
	Positions int  // looked at so far, in all passes
	Total     int  // of the best plan so far, or 0
}

// A Result is the best plan that a search found.
type Result struct {
	Plan   *Plan
	Worst  int
	Proven bool // no plan has a lower total
}

type run struct {
	ctx      context.Context
	rules    space.Rules
	planner  *planner
	prover   *prover
	progress Progress
	report   func(Progress)
}

// Run searches for a plan for the whole game. Each pass improves on the last: first by
// playing out more guesses, then by proving the plans for larger and larger sets.
// Once ctx is done it returns its best, finishing a first plan with arbitrary guesses if the cause is
// a deadline. It fails only if it is cancelled before it has any plan.
func Run(ctx context.Context, rules space.Rules, limits Limits, report func(Progress)) (Result, error) {
	r := &run{ctx: ctx, rules: rules, report: report}
	first := start(rules)
	size := len(first.codes)
	if size <= fewCodes {
		return Result{&Plan{Guess: first.codes[0], Total: perfectTotal(size)}, size, true}, nil
	}
	r.planner = newPlanner(rules, min(size, playableCodes), r.proceed)

	var plan *Plan
	width := 1
	if size <= smallSpace {
		width = min(widening, limits.Width)
	}
	for ; plan == nil || width <= limits.Width && r.proceed(); width *= widening {
		r.begin(plan, false)
		if plan = r.improve(first, width, nil, plan); plan == nil {
			return Result{}, ctx.Err()
		}
	}
	proven := 0
	for most := 2 * unsortedCodes; proven < min(size, limits.Prove) && r.proceed(); most *= widening {
		r.begin(plan, true)
		if r.prover == nil {
			r.prover = newProver(rules, size)
			r.prover.reset(first.group, r.proceed)
		}
		most = min(most, limits.Prove)
		if plan = r.tighten(0, first.codes, plan, proven, most); !r.prover.stopped {
			proven = most
		}
	}
	return Result{plan, plan.Worst(rules, first.codes), proven >= size}, nil
}

func start(rules space.Rules) position {
	codes := slices.AppendSeq(make([]space.Code, 0, rules.Size()), rules.Candidates(nil))
	return position{codes: codes, group: symmetry.Start(rules)}
}

func (r *run) begin(plan *Plan, proving bool) {
	r.progress.Pass++
	r.progress.Proving, r.progress.Done = proving, 0
	if plan != nil {
		r.progress.Total = plan.Total
	}
	r.report(r.progress)
}

func (r *run) proceed() bool {
	if r.progress.Positions++; r.progress.Positions%64 == 0 {
		r.report(r.progress)
	}
	return r.ctx.Err() == nil
}

// improve returns a plan no worse than two others, either of which may be nil: one
// played out in this pass, and the one from the last pass. It returns nil if the
// search is cancelled and it has no plan.
func (r *run) improve(at position, width int, playout, last *Plan) *Plan {
	n := len(at.codes)
	known := better(last, playout)
	if known != nil && (known.unbeatable(n) || !r.proceed()) {
		r.progress.Done += n
		return known
	}
	if errors.Is(r.ctx.Err(), context.Canceled) {
		return known
	}
	playout = r.choose(at, width, playout)
	followed := &Plan{}
	if last != nil && last.Guess == playout.Guess {
		followed = last
	}
	plan := &Plan{Guess: playout.Guess, Total: n}
	done := r.progress.Done
	for _, cell := range Split(r.rules, at.codes, plan.Guess) {
		if len(cell.Codes) <= fewCodes {
			plan.Total += perfectTotal(len(cell.Codes))
			continue
		}
		next := r.improve(at.next(plan.Guess, cell.Codes), width, playout.After(cell.Reply), followed.After(cell.Reply))
		if next == nil {
			return known
		}
		plan.add(cell.Reply, next)
	}
	r.progress.Done = done + n
	return better(last, plan)
}

// choose returns a plan for a position, which may be no more than a guess.
func (r *run) choose(at position, width int, playout *Plan) *Plan {
	switch n := len(at.codes); {
	case !r.proceed():
		return &Plan{Guess: at.codes[n/2]}
	case width == 1 || n > playableCodes:
		return &Plan{Guess: r.planner.promising(at, true, playoutRequest(n*width))[0]}
	}
	req := request{tries: 100 * width, width: width}
	if len(at.codes) > sampleCodes { // in so large a set, similar guesses have nearly equal totals
		req.width, req.earlier = min(width, diverseWidth), at.earlier
	}
	return r.planner.lookAhead(at.codes, r.planner.promising(at, true, req), playout)
}

// tighten proves or replaces the plans for sets of up to most codes, given that those
// for sets of up to proven codes are the best already.
func (r *run) tighten(depth int, codes []space.Code, plan *Plan, proven, most int) *Plan {
	n, done := len(codes), r.progress.Done
	defer func() { r.progress.Done = done + n }()
	if n <= proven || r.prover.stopped {
		return plan
	}
	if n <= most {
		return r.prover.optimal(depth, codes, plan)
	}
	tighter := &Plan{Guess: plan.Guess, Total: plan.Total}
	r.prover.play(depth, plan.Guess)
	for _, cell := range Split(r.rules, codes, plan.Guess) {
		if next := plan.After(cell.Reply); next != nil {
			tighter.Total -= next.Total
			tighter.add(cell.Reply, r.tighten(depth+1, cell.Codes, next, proven, most))
		}
	}
	return tighter
}
