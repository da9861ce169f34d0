package ab

import (
	"context"

	"github.com/numgames/numgames/pkg/ab/internal/search"
)

// A SearchResult describes the best strategy that Search found.
type SearchResult struct {
	// First is its first guess.
	First Code
	// Total is the guesses that it takes over all the secrets, winning ones included.
	Total int
	// Worst is the most that it takes for one secret.
	Worst int
	// Proven is true if no strategy has a lower total.
	Proven bool
}

// SearchProgress is how far Search has come. It goes over the secrets in passes.
type SearchProgress struct {
	// Pass counts from 1.
	Pass int
	// Proving is true if this pass tries every guess, and false if only promising ones.
	Proving bool
	// Done is how many secrets this pass has dealt with.
	Done int
	// Positions is how many positions all the passes have looked at.
	Positions int
	// Total is that of the best strategy before this pass, or 0 in the first.
	Total int
}

// Search works out, from scratch, a strategy with the least total of guesses. A proof
// takes seconds for a few thousand codes, and is out of reach for many more: give ctx
// a deadline, and Search returns its best by then. If ctx is cancelled it does the same,
// or returns the context's error if it has no strategy yet. progress may be nil.
func Search(ctx context.Context, rules Rules, progress func(SearchProgress)) (SearchResult, error) {
	if err := rules.Validate(); err != nil {
		return SearchResult{}, err
	}
	packed := rules.space()
	result, err := search.Run(ctx, packed, search.MaxLimits(packed), func(p search.Progress) {
		if progress != nil {
			progress(SearchProgress(p))
		}
	})
	if err != nil {
		return SearchResult{}, err
	}
	return SearchResult{rules.unpack(result.Plan.Guess), result.Plan.Total, result.Worst, result.Proven}, nil
}
