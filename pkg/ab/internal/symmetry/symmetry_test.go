package symmetry_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/ab/internal/space"
	"github.com/numgames/numgames/pkg/ab/internal/symmetry"
)

func drawRules(t *rapid.T) space.Rules {
	return space.Rules{
		Length:        rapid.IntRange(1, 4).Draw(t, "length"),
		Symbols:       rapid.IntRange(4, 7).Draw(t, "symbols"),
		Repeats:       rapid.Bool().Draw(t, "repeats"),
		NoLeadingZero: rapid.Bool().Draw(t, "noLeadingZero"),
	}
}

// shuffled returns 0 to n-1 in any order that the rules allow of positions or symbols.
func shuffled(t *rapid.T, rules space.Rules, n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	if rules.NoLeadingZero {
		return append([]int{0}, rapid.Permutation(order[1:]).Draw(t, "order")...)
	}
	return rapid.Permutation(order).Draw(t, "order")
}

func TestFindUndoesAnyRelabelling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		all := slices.Collect(rules.Candidates(nil))
		from := rapid.SliceOfN(rapid.SampledFrom(all), 0, 4).Draw(t, "from")
		positions, symbols := shuffled(t, rules, rules.Length), shuffled(t, rules, rules.Symbols)
		to := make([]space.Code, len(from))
		for i, code := range from {
			for position, moved := range positions {
				to[i] = to[i].With(moved, symbols[code.At(position)])
			}
		}

		m, ok := symmetry.Find(rules, from, to)
		for i, code := range from {
			if got := m.Apply(code, rules.Length); !ok || got != to[i] {
				t.Fatalf("Find = %v, %t, which takes %o to %o, want %o", m, ok, code, got, to[i])
			}
		}
		images := make([]space.Code, len(all))
		for i, code := range all {
			images[i] = m.Apply(code, rules.Length)
		}
		if !slices.Equal(slices.Sorted(slices.Values(images)), slices.Sorted(slices.Values(all))) {
			t.Fatalf("%v does not preserve the rules", m)
		}
	})
}

func TestFindTellsSwapsFromCycles(t *testing.T) {
	code := func(a, b, c, d int) space.Code { return space.Code(a).With(1, b).With(2, c).With(3, d) }
	first, swaps, cycle := code(0, 1, 2, 3), code(1, 0, 3, 2), code(1, 2, 3, 0)
	if m, ok := symmetry.Find(space.Rules{Length: 4, Symbols: 10}, []space.Code{first, swaps}, []space.Code{first, cycle}); ok {
		t.Errorf("Find = %v", m)
	}
}

func TestPickedGuessSplitsTheCodesAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		codes := rapid.SampledFrom(slices.Collect(rules.Candidates(nil)))
		secret, group := codes.Draw(t, "secret"), symmetry.Start(rules)
		var clues []space.Clue
		for _, guess := range rapid.SliceOfN(codes, 0, 3).Draw(t, "guesses") {
			clues, group = append(clues, space.Clue{Guess: guess, Reply: rules.Score(secret, guess)}), group.After(guess)
		}
		split := func(guess space.Code) map[space.Reply]int {
			sizes := map[space.Reply]int{}
			for code := range rules.Candidates(clues) {
				sizes[rules.Score(code, guess)]++
			}
			return sizes
		}
		symbolsOf := func(code space.Code) (symbols uint64) {
			for position := range rules.Length {
				symbols |= 1 << code.At(position)
			}
			return symbols
		}
		absent := uint64(1)<<rules.Symbols - 1
		for code := range rules.Candidates(clues) {
			absent &^= symbolsOf(code)
		}

		filter, guess := group.Filter(absent), codes.Draw(t, "guess")
		picked := filter.Pick(guess)
		if !maps.Equal(split(picked), split(guess)) || rules.NoLeadingZero && picked.At(0) == 0 {
			t.Fatalf("%o stands in for %o", picked, guess)
		}
		if !filter.Allows(picked) || !filter.AllowsSymbols(symbolsOf(picked)) || filter.Allows(guess) != (guess == picked) {
			t.Fatalf("the filter disagrees with its pick of %o for %o", picked, guess)
		}
	})
}
