package search

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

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
	Width   int // the most guesses played out at one position
	Prove   int // the most codes in a set whose plan is proven to be the best
	Guesses int // the most that a plan may need for one code, or 0 for any number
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
	Plan   *Plan // nil if none was found within Limits.Guesses
	Proven bool  // no plan has a lower total or, if Plan is nil, none exists
}

type run struct {
	ctx      context.Context
	rules    space.Rules
	guesses  guessLimit
	first    position
	planner  *planner
	prover   *prover
	progress Progress
	report   func(Progress)
}

// Run searches for a plan for the whole game. Each pass improves on the last: first by
// playing out more guesses, then by proving the plans for larger and larger sets.
// Once ctx is done it returns its best. At a deadline, it completes an unfinished first
// plan with the fallback. It fails only if it is cancelled before it has any plan.
func Run(ctx context.Context, rules space.Rules, limits Limits, report func(Progress)) (Result, error) {
	r := &run{ctx: ctx, rules: rules, guesses: newGuessLimit(rules, limits.Guesses), report: report}
	size := rules.Size()
	if size > r.guesses.capacity(r.guesses.left(0)) {
		return Result{Proven: true}, nil
	}
	if r.first = start(rules); size <= fewCodes {
		return Result{&Plan{Guess: r.first.codes[0], Total: perfectTotal(size), Worst: size}, true}, nil
	}
	var plan *Plan
	if deadline, ok := ctx.Deadline(); ok && size > playableCodes {
		// In so large a game even the fallback takes a while. Time it, and stop that much early.
		began := time.Now()
		plan = fallback(rules, r.first.codes)
		var cancel context.CancelFunc
		r.ctx, cancel = context.WithDeadline(ctx, deadline.Add(-time.Since(began)))
		defer cancel()
	}
	best, err := r.playOutPasses(plan, limits.Width)
	if best == nil {
		return Result{Proven: r.prover != nil && r.ctx.Err() == nil}, err
	}
	return r.provePasses(best, limits.Prove), nil
}

// playOutPasses improves on a plan, which may be nil. It returns the best plan that
// keeps to the limit on guesses.
func (r *run) playOutPasses(plan *Plan, widest int) (best *Plan, err error) {
	size := len(r.first.codes)
	r.planner = newPlanner(r.rules, min(size, playableCodes), r.proceed)
	r.planner.expired = func() bool { return r.ctx.Err() != nil }
	width := 1
	if size <= smallSpace {
		width = min(widening, widest)
	}
	if plan != nil {
		best = r.withinLimit(0, r.first.codes, plan)
	}
	for ; plan == nil || width <= widest && r.proceed(); width *= widening {
		r.begin(best, false)
		if plan = r.improve(r.first, width, nil, plan); plan == nil {
			return nil, r.ctx.Err()
		}
		if best = better(r.withinLimit(0, r.first.codes, plan), best); best == nil && r.prover != nil {
			break // the prover has tried every plan
		}
	}
	return best, nil
}

// provePasses proves or replaces the parts of a plan for ever larger sets, of up to largest codes.
func (r *run) provePasses(plan *Plan, largest int) Result {
	size, proven := len(r.first.codes), 0
	for most := 2 * unsortedCodes; proven < min(size, largest) && r.proceed(); most *= widening {
		r.begin(plan, true)
		r.startProver()
		most = min(most, largest)
		if plan = r.tighten(0, r.first.codes, plan, proven, most); !r.prover.stopped {
			proven = most
		}
	}
	return Result{plan, proven >= size}
}

func (r *run) startProver() {
	if r.prover == nil {
		r.prover = newProver(r.rules, len(r.first.codes))
		r.prover.guesses = r.guesses
		r.prover.reset(r.first.group, r.proceed)
	}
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
	if r.ctx.Err() != nil {
		r.progress.Done += n
		return cmp.Or(known, fallback(r.rules, at.codes))
	}
	playout = r.choose(at, width, playout)
	followed := &Plan{}
	if last != nil && last.Guess == playout.Guess {
		followed = last
	}
	plan := newPlan(playout.Guess, n)
	done := r.progress.Done
	for _, cell := range Split(r.rules, at.codes, plan.Guess) {
		if len(cell.Codes) <= fewCodes {
			plan.addFew(len(cell.Codes))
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
		return &Plan{Guess: anyOf(at.codes)}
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
		return better(plan, r.prover.improve(depth, codes, plan.Total))
	}
	tighter := newPlan(plan.Guess, n)
	r.prover.play(depth, plan.Guess)
	for _, cell := range Split(r.rules, codes, plan.Guess) {
		if next := plan.After(cell.Reply); next == nil {
			tighter.addFew(len(cell.Codes))
		} else {
			tighter.add(cell.Reply, r.tighten(depth+1, cell.Codes, next, proven, most))
		}
	}
	return tighter
}
