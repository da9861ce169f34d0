package ab_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/ab"
)

func seeded(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0))
}

func newOpponent(t rapid.TB, rules ab.Rules, level ab.Level, seed uint64) ab.Guesser {
	t.Helper()
	opponent, err := ab.NewOpponent(rules, level, seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	return opponent
}

func play(t rapid.TB, guesser ab.Guesser, secret ab.Code) []ab.Clue {
	t.Helper()
	clues, err := ab.Play(guesser, secret)
	if err != nil {
		t.Fatal(err)
	}
	return clues
}

func totalGuesses(t *testing.T, guesser ab.Guesser, secrets []ab.Code) int {
	t.Helper()
	total := 0
	for _, secret := range secrets {
		total += len(play(t, guesser, secret))
	}
	return total
}

// A seed must give the same game on every platform.
func TestSeededGames(t *testing.T) {
	for level, want := range map[ab.Level]string{
		ab.Easy:   "[5078=0A1B 1953=1A0B 4257=3A0B 4258=3A0B 9258=2A0B 1257=2A0B 0258=2A0B 4256=4A0B]",
		ab.Normal: "[5078=0A1B 1953=1A0B 6947=0A2B 2456=2A2B 2654=1A3B 4256=4A0B]",
	} {
		if got := fmt.Sprint(play(t, newOpponent(t, ab.Rules{Digits: 4}, level, 1), "4256")); got != want {
			t.Errorf("%v played %s", level, got)
		}
	}
}

func TestMeanGuessesAtFourDigits(t *testing.T) {
	if testing.Short() {
		t.Skip("plays every secret at two levels")
	}
	rules := ab.Rules{Digits: 4}
	secrets := naiveCodes(rules)
	for level, bounds := range map[ab.Level][2]float64{ab.Easy: {7.5, 8.5}, ab.Normal: {5.4, 5.52}} {
		mean := float64(totalGuesses(t, newOpponent(t, rules, level, 1), secrets)) / float64(len(secrets))
		t.Logf("%v takes %.2f guesses", level, mean)
		if mean < bounds[0] || mean > bounds[1] {
			t.Errorf("%v takes %.2f guesses, want %v to %v", level, mean, bounds[0], bounds[1])
		}
	}
}

func TestOpponentsFinishWithFreshLegalGuesses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		codes := naiveCodes(rules)
		level := rapid.SampledFrom(ab.Levels()).Draw(t, "level")
		opponent := newOpponent(t, rules, level, rapid.Uint64().Draw(t, "seed"))
		clues := play(t, opponent, rapid.SampledFrom(codes).Draw(t, "secret"))
		for i, clue := range clues {
			if !slices.Contains(codes, clue.Guess) || slices.Contains(clues[:i], clue) {
				t.Fatalf("guess %d of %v is illegal or was made before", i+1, clues)
			}
			if level == ab.Normal && !slices.Contains(naiveCandidates(rules, clues[:i]), clue.Guess) {
				t.Fatalf("guess %d of %v ignores a clue", i+1, clues)
			}
		}
	})
}

func TestEveryLevelReportsAContradiction(t *testing.T) {
	rules := ab.Rules{Digits: 4}
	clues := mustParse(t, rules, "0123=0A0B 4567=0A1B")
	for _, level := range ab.Levels() {
		if _, err := newOpponent(t, rules, level, 1).Guess(clues); !errors.Is(err, ab.ErrContradiction) {
			t.Errorf("%v: got %v", level, err)
		}
	}
}

func TestRelabellingKeepsHardsTotalAndMovesItsWorstCodes(t *testing.T) {
	for _, rules := range []ab.Rules{
		{Digits: 3, Symbols: "012345"},
		{Digits: 3, Symbols: "012345", NoLeadingZero: true},
		{Digits: 3, Symbols: "0123", Repeats: true},
	} {
		plain, err := ab.NewGuesser(rules, ab.Hard, nil)
		if err != nil {
			t.Fatal(err)
		}
		secrets := naiveCodes(rules)
		want := totalGuesses(t, plain, secrets)
		alwaysWorst := secrets
		for seed := range uint64(8) {
			opponent := newOpponent(t, rules, ab.Hard, seed)
			if got := totalGuesses(t, opponent, secrets); got != want {
				t.Errorf("%+v, seed %d: total %d, want %d", rules, seed, got, want)
			}
			worst := 0
			for _, secret := range secrets {
				worst = max(worst, len(play(t, opponent, secret)))
			}
			alwaysWorst = slices.DeleteFunc(slices.Clone(alwaysWorst), func(secret ab.Code) bool {
				return len(play(t, opponent, secret)) < worst
			})
		}
		if len(alwaysWorst) > 0 {
			t.Errorf("%+v: %v took longest under every relabelling", rules, alwaysWorst)
		}
	}
}
