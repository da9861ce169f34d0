package ab_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/bits"
	"slices"
	"testing"
	"time"

	"github.com/numgames/numgames/pkg/ab"
)

// naiveOptimum returns the least total for up to 64 secrets, trying every guess everywhere.
func naiveOptimum(secrets, guesses []ab.Code) int {
	var splits [][]uint64 // for each guess, the secrets that give each reply but the win
	for _, guess := range guesses {
		cells := map[ab.Reply]uint64{}
		for i, secret := range secrets {
			if secret != guess {
				cells[naiveScore(secret, guess)] |= 1 << i
			}
		}
		splits = append(splits, slices.Collect(maps.Values(cells)))
	}
	known := map[uint64]int{0: 0}
	var least func(set uint64) int
	least = func(set uint64) int {
		if total, ok := known[set]; ok {
			return total
		}
		best := math.MaxInt32
		known[set] = best // a guess that leaves the whole set leads nowhere
		for _, cells := range splits {
			total := bits.OnesCount64(set)
			for _, cell := range cells {
				total += least(set & cell)
			}
			best = min(best, total)
		}
		known[set] = best
		return best
	}
	return least(1<<len(secrets) - 1)
}

func TestSearchAgreesWithOracle(t *testing.T) {
	most := 64
	if testing.Short() {
		most = 30
	}
	for _, symbols := range []string{"0", "01", "012", "0123", "01234", "012345", "0123456", "0123456789ABCDEF"} {
		for digits := 1; digits <= 6; digits++ {
			for variant := range 4 {
				rules := ab.Rules{Digits: digits, Symbols: symbols, Repeats: variant&1 != 0, NoLeadingZero: variant&2 != 0}
				if size := rules.Size(); size == 0 || size > most {
					continue
				}
				codes := naiveCodes(rules)
				want := naiveOptimum(codes, codes)
				if got, err := ab.Search(t.Context(), rules, nil); got.Total != want || !got.Proven || err != nil {
					t.Errorf("Search(%+v) = %+v, %v, want a proven total of %d", rules, got, err, want)
				}
			}
		}
	}
}

func TestSearchProvesPublishedOptima(t *testing.T) {
	for rules, want := range map[ab.Rules]int{
		{Digits: 1}: 55,
		{Digits: 2}: 451,
		{Digits: 3}: 3575,
		{Digits: 4, Symbols: "123456", Repeats: true}: 5625,
		{Digits: 5, Symbols: "1234", Repeats: true}:   3954,
	} {
		if got, err := ab.Search(t.Context(), rules, nil); got.Total != want || !got.Proven || err != nil {
			t.Errorf("Search(%+v) = %+v, %v, want a proven total of %d", rules, got, err, want)
		}
	}
}

func TestSearchPastItsDeadlineStillHasAStrategy(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	got, err := ab.Search(ctx, ab.Rules{Digits: 4}, nil)
	if err != nil || got.Proven || got.Total < 26274 || got.Total > 6*5040 || got.Worst < 7 {
		t.Errorf("Search = %+v, %v", got, err)
	}
}

func TestSearchStoppedAtAnyPointClaimsNoProof(t *testing.T) {
	rules := ab.Rules{Digits: 3}
	var positions int
	best, err := ab.Search(t.Context(), rules, func(p ab.SearchProgress) { positions = p.Positions })
	if err != nil {
		t.Fatal(err)
	}
	for stop := 64; stop < positions; stop *= 2 {
		ctx, cancel := context.WithCancel(t.Context())
		var last ab.SearchProgress
		got, err := ab.Search(ctx, rules, func(p ab.SearchProgress) {
			if last = p; p.Positions >= stop {
				cancel()
			}
		})
		cancel()
		if last.Total == 0 && errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || got.Proven || got.Total < best.Total || last.Total > 0 && got.Total > last.Total {
			t.Errorf("stopped at %+v, Search = %+v, %v; the optimum is %d", last, got, err, best.Total)
		}
	}
}

func TestSearchRefusesBadRules(t *testing.T) {
	var bad *ab.RulesError
	if _, err := ab.Search(t.Context(), ab.Rules{Digits: 10, Repeats: true}, nil); !errors.As(err, &bad) {
		t.Errorf("Search failed with %v, want a RulesError", err)
	}
}
