package variant

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/numgames/numgames/pkg/sudoku"
)

// A Result is what solving a puzzle found.
type Result struct {
	Status sudoku.Status // None, Unique or Multiple
	// Solutions holds two different solutions of a Multiple puzzle, and one of a
	// Unique one.
	Solutions []Grid
}

// Solve finds whether p has no solution, one or several. The only error is that
// of ctx.
func Solve(ctx context.Context, p Puzzle) (Result, error) {
	var solutions []Grid
	for g, err := range Solutions(ctx, p) {
		if err != nil {
			return Result{}, err
		}
		if solutions = append(solutions, g); len(solutions) == 2 {
			break
		}
	}
	return Result{[...]sudoku.Status{sudoku.None, sudoku.Unique, sudoku.Multiple}[len(solutions)], solutions}, nil
}

// Count returns the number of solutions of p, or limit if it has that many or
// more. If ctx ends first, it returns the number so far and the error of ctx.
func Count(ctx context.Context, p Puzzle, limit int) (int, error) {
	return new(solver).count(ctx, p, limit, anyEffort)
}

// Solutions yields each solution of p once, always in the same order. If ctx
// ends first, it yields the error of ctx and stops.
func Solutions(ctx context.Context, p Puzzle) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := new(solver).search(ctx, p, nil, anyEffort, func(g Grid) bool { return yield(slices.Clone(g), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// An effort bounds a search by its dead ends, so that a seed repeats exactly.
type effort int

const anyEffort effort = 0

var errEffort = errors.New("the search met too many dead ends")

// A solver solves one puzzle after another on one goroutine. Its zero value is
// ready, and it keeps its set-up while the puzzles share their houses.
type solver struct{}

// count is like [Count], but gives up with errEffort.
func (s *solver) count(ctx context.Context, p Puzzle, limit int, most effort) (n int, err error) {
	if limit <= 0 {
		return 0, nil
	}
	err = s.search(ctx, p, nil, most, func(Grid) bool { n++; return n < limit })
	return n, err
}

// fill returns a random solution of p, or nil if it has none. It gives up with
// errEffort.
func (s *solver) fill(ctx context.Context, p Puzzle, rng *rand.Rand, most effort) (filled Grid, err error) {
	err = s.search(ctx, p, rng, most, func(g Grid) bool { filled = slices.Clone(g); return false })
	return filled, err
}

// search calls found with each solution until it returns false. The grid is
// valid only during the call. With rng, the order is random.
func (s *solver) search(ctx context.Context, p Puzzle, rng *rand.Rand, most effort, found func(Grid) bool) (err error) {
	k := p.Kind
	g := make(Grid, k.Cells())
	deadEnds := effort(0)
	var descend func() bool
	descend = func() bool {
		best, fewest := -1, Digits(0)
		for c := range Cell(len(g)) {
			if g[c] != 0 {
				continue
			}
			options := p.Allowed(c)
			for _, peer := range k.Peers(c) {
				options &^= DigitsOf(g[peer])
			}
			if i, ok := k.CageOf(c); ok {
				rest, blanks := k.cages[i].Sum, -1
				for _, other := range k.cages[i].Cells {
					if rest -= int(g[other]); g[other] == 0 {
						blanks++
					}
				}
				for d := range options.All() {
					if left := rest - int(d); left < blanks*(blanks+1)/2 || left > blanks*(2*k.size-blanks+1)/2 {
						options &^= DigitsOf(d)
					}
				}
			}
			if best < 0 || options.Len() < fewest.Len() {
				best, fewest = int(c), options
			}
		}
		if best < 0 {
			return found(g)
		}
		if fewest == 0 {
			if deadEnds++; deadEnds == most {
				err = errEffort
			} else {
				err = ctx.Err()
			}
			return err == nil
		}
		digits := slices.Collect(fewest.All())
		if rng != nil {
			rng.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
		}
		for _, g[best] = range digits {
			if !descend() {
				return false
			}
		}
		g[best] = 0
		return true
	}
	descend()
	return err
}
