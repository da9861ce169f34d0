package space

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func permutation(rng *rand.Rand, rules Rules) Code {
	var code Code
	for position, symbol := range rng.Perm(rules.Symbols)[:rules.Length] {
		code = code.With(position, symbol)
	}
	return code
}

// fitting scores every code that starts with the given positions, one by one.
func fitting(rules Rules, clues []Clue, code Code, position, used int) []Code {
	if position == rules.Length {
		if rules.Fits(code, clues) && (!rules.NoLeadingZero || code.At(0) != 0) {
			return []Code{code}
		}
		return nil
	}
	var codes []Code
	for symbol := range rules.Symbols {
		if used&(1<<symbol) == 0 {
			codes = append(codes, fitting(rules, clues, code.With(position, symbol), position+1, used|1<<symbol)...)
		}
	}
	return codes
}

func TestLongCodesAgreeWithScoringEach(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []Rules{
		{Length: 7, Symbols: 7},
		{Length: 7, Symbols: 8, NoLeadingZero: true},
		{Length: 8, Symbols: 9},
		{Length: 9, Symbols: 9},
	} {
		secret := permutation(rng, rules)
		var clues []Clue
		for _, n := range []int{1, 3, 6, 14} {
			for len(clues) < n {
				guess := permutation(rng, rules)
				clues = append(clues, Clue{guess, rules.Score(secret, guess)})
			}
			got, want := slices.Collect(rules.Candidates(clues)), fitting(rules, clues, 0, 0, 0)
			if !slices.Equal(got, want) {
				t.Errorf("%+v, %d clues: got %d codes, want %d, in order", rules, n, len(got), len(want))
			}
		}
	}
}

func BenchmarkCount(b *testing.B) {
	for _, length := range []int{8, 10} {
		rules := Rules{Length: length, Symbols: 10}
		rng := rand.New(rand.NewPCG(1, 2))
		secret := permutation(rng, rules)
		var clues []Clue
		for _, n := range []int{1, 2, 4, 8, 16} {
			for len(clues) < n {
				guess := permutation(rng, rules)
				clues = append(clues, Clue{guess, rules.Score(secret, guess)})
			}
			b.Run(fmt.Sprintf("length=%d/clues=%d", length, n), func(b *testing.B) {
				for b.Loop() {
					rules.Count(clues)
				}
			})
		}
	}
}
