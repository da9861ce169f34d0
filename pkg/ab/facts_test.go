package ab_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/ab"
)

// holds reports whether every statement in f is true of a code.
func holds(f ab.Facts, code ab.Code) bool {
	held := func(symbols string) (n int) {
		for _, symbol := range symbols {
			n += min(strings.Count(string(code), string(symbol)), 1)
		}
		return n
	}
	at := func(p ab.Placement) bool { return rune(code[p.Place]) == p.Symbol }
	return held(f.Absent) == 0 && held(f.Present) == len(f.Present) && held(f.Among) == f.Exactly &&
		!slices.ContainsFunc(f.Excluded, at) && !slices.ContainsFunc(f.Fixed, func(p ab.Placement) bool { return !at(p) })
}

func TestFactsAreTrueOfEveryCodeThatFits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 17))
	for range 300 {
		rules := ab.Rules{Digits: 1 + rng.IntN(4), Symbols: "0123ABC"[:4+rng.IntN(4)], Repeats: rng.IntN(2) == 0, NoLeadingZero: rng.IntN(2) == 0}
		all := naiveCodes(rules)
		secret, fits := all[rng.IntN(len(all))], slices.Clone(all)
		var clues []ab.Clue
		var absent string
		for range 4 {
			guess := all[rng.IntN(len(all))]
			checkProspect(t, rules, clues, guess, fits)
			clues = append(clues, ab.Clue{Guess: guess, Reply: naiveScore(secret, guess)})
			fits = slices.DeleteFunc(fits, func(code ab.Code) bool { return naiveScore(code, guess) != naiveScore(secret, guess) })
			steps, _ := rules.Explain(clues)
			known, _ := rules.Known(clues)
			added := steps[len(steps)-1]
			for _, f := range []ab.Facts{added, known} {
				if f.Candidates != len(fits) || slices.ContainsFunc(fits, func(code ab.Code) bool { return !holds(f, code) }) {
					t.Fatalf("%+v, %v: %+v is not true of %v", rules, clues, f, fits)
				}
			}
			// Nothing is left unsaid, or said twice.
			absent += added.Absent
			for _, symbol := range rules.Alphabet() {
				has := func(code ab.Code) bool { return strings.ContainsRune(string(code), symbol) }
				if want := slices.ContainsFunc(all, has) && !slices.ContainsFunc(fits, has); want != (strings.Count(absent, string(symbol)) == 1) {
					t.Fatalf("%+v, %v: the clues rule out %q in turn; is %c out? %t", rules, clues, absent, symbol, want)
				}
			}
		}
	}
}

func checkProspect(t *testing.T, rules ab.Rules, clues []ab.Clue, guess ab.Code, fits []ab.Code) {
	t.Helper()
	sizes := map[ab.Reply]int{}
	for _, code := range fits {
		sizes[naiveScore(code, guess)]++
	}
	var most, sum int
	for _, code := range fits {
		left := sizes[naiveScore(code, guess)]
		most, sum = max(most, left), sum+left
	}
	if got, err := rules.Prospect(clues, guess); err != nil || got != (ab.Prospect{Most: most, Expected: float64(sum) / float64(len(fits))}) {
		t.Fatalf("%+v, %v: %s has %+v, %v; want at most %d, and %d/%d", rules, clues, guess, got, err, most, sum, len(fits))
	}
}
