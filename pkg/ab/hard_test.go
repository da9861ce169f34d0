package ab_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/numgames/numgames/pkg/ab"
)

func mustHard(t rapid.TB, rules ab.Rules) ab.Guesser {
	t.Helper()
	guesser, err := ab.NewGuesser(rules, ab.Hard, nil)
	if err != nil {
		t.Fatal(err)
	}
	return guesser
}

// playEach returns how many games took each number of guesses, given some to start with.
func playEach(t rapid.TB, guesser ab.Guesser, secrets []ab.Code, opening ...ab.Code) (counts ab.Distribution) {
	t.Helper()
	for _, secret := range secrets {
		var clues []ab.Clue
		for _, guess := range opening {
			clues = append(clues, ab.Clue{Guess: guess, Reply: naiveScore(secret, guess)})
		}
		game, err := ab.Play(guesser, secret, clues...)
		if err != nil {
			t.Fatal(err)
		}
		for len(counts) <= len(game) {
			counts = append(counts, 0)
		}
		counts[len(game)]++
	}
	return counts
}

func TestHardIsOptimalUpToFourDigits(t *testing.T) {
	for digits, want := range map[int]int{1: 55, 2: 451, 3: 3575, 4: 26274} {
		rules := ab.Rules{Digits: digits}
		counts := playEach(t, mustHard(t, rules), naiveCodes(rules))
		if counts.Total() != want || digits == 4 && counts.Worst() > 7 {
			t.Errorf("at %d digits hard takes %d guesses, %v, want %d", digits, counts.Total(), counts, want)
		}
	}
}

func TestHardStaysOptimalAfterAnyFirstGuess(t *testing.T) {
	rules := ab.Rules{Digits: 4}
	if got := playEach(t, mustHard(t, rules), naiveCodes(rules), "9074").Total(); got != 26274 {
		t.Errorf("after 9074 hard takes %d guesses, want 26274", got)
	}
}

func TestHardPlaysEndgamesExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		secret := rapid.SampledFrom(naiveCodes(rules)).Draw(t, "secret")
		loose := rules
		loose.NoLeadingZero = false
		var clues []ab.Clue
		guesses, pick := naiveCodes(loose), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for len(naiveCandidates(rules, clues)) > 12 {
			if guess := guesses[pick.IntN(len(guesses))]; guess != secret {
				clues = append(clues, ab.Clue{Guess: guess, Reply: naiveScore(secret, guess)})
			}
		}
		fits := naiveCandidates(rules, clues)
		guesser, total := mustHard(t, rules), 0
		for _, code := range fits {
			game, err := ab.Play(guesser, code, clues...)
			if err != nil {
				t.Fatal(err)
			}
			total += len(game) - len(clues)
		}
		if want := naiveOptimum(fits, naiveCodes(rules), 0); total != want {
			t.Fatalf("after %v, hard takes %d guesses for %v, want %d", clues, total, fits, want)
		}
	})
}

func TestHardMakesTheSameMovesOnEveryPlatform(t *testing.T) {
	const secret = "80571936"
	game, err := ab.Play(mustHard(t, ab.Rules{Digits: 8, NoLeadingZero: true}), secret)
	var guesses []ab.Code
	for _, clue := range game {
		guesses = append(guesses, clue.Guess)
	}
	want := []ab.Code{"12345678", "30451269", "30961847", "80761329", "81260749", "56701839", "89501367", secret}
	if !slices.Equal(guesses, want) || err != nil {
		t.Errorf("hard guesses %q, %v, want %q", guesses, err, want)
	}
}

func TestHardDoesNotDependOnEarlierQuestions(t *testing.T) {
	if testing.Short() {
		t.Skip("it works out many moves twice")
	}
	for _, rules := range []ab.Rules{
		{Digits: 4},
		{Digits: 7},
		{Digits: 3, Symbols: "0123456789ABCDEFGHIJ"},
		{Digits: 10, Symbols: "012", Repeats: true},
	} {
		random, warm := rand.New(rand.NewPCG(1, 2)), mustHard(t, rules)
		for own := range 2 { // the second game starts with guesses that are not hard's
			secret, _ := rules.RandomCode(random)
			var clues []ab.Clue
			for range 2 * own {
				guess, _ := rules.RandomCode(random)
				clues = append(clues, ab.Clue{Guess: guess, Reply: naiveScore(secret, guess)})
			}
			game, err := ab.Play(warm, secret, clues...)
			if err != nil {
				t.Fatal(err)
			}
			for i := len(clues); i < len(game); i++ {
				if cold, err := mustHard(t, rules).Guess(game[:i]); cold != game[i].Guess || err != nil {
					t.Errorf("%+v after %v: a new guesser gives %v, %v, want %v", rules, game[:i], cold, err, game[i].Guess)
				}
			}
		}
	}
}

func TestTrialCountsTheGamesThatHardPlays(t *testing.T) {
	for _, rules := range []ab.Rules{{Digits: 3}, {Digits: 3, Symbols: "01234", Repeats: true, NoLeadingZero: true}} {
		want := playEach(t, mustHard(t, rules), naiveCodes(rules))
		if got, err := (ab.Trial{Rules: rules, Level: ab.Hard}).Run(t.Context()); !slices.Equal(got, want) || err != nil {
			t.Errorf("every secret of %+v gives %v, %v, want %v", rules, got, err, want)
		}

		secrets, random := make([]ab.Code, 300), rand.New(rand.NewPCG(3, 4))
		for i := range secrets {
			secrets[i], _ = rules.RandomCode(random)
		}
		want = playEach(t, mustHard(t, rules), secrets)
		trial := ab.Trial{Rules: rules, Level: ab.Hard, Games: len(secrets), Rand: rand.New(rand.NewPCG(3, 4))}
		if got, err := trial.Run(t.Context()); !slices.Equal(got, want) || err != nil {
			t.Errorf("a sample of %+v gives %v, %v, want %v", rules, got, err, want)
		}
	}
}

func TestTrialStopsWhenCancelled(t *testing.T) {
	for _, level := range ab.Levels() {
		ctx, cancel := context.WithCancel(t.Context())
		played := 0
		trial := ab.Trial{Rules: ab.Rules{Digits: 4}, Level: level, Rand: rand.New(rand.NewPCG(1, 1))}
		trial.Progress = func(games int) {
			played = games
			cancel()
		}
		if _, err := trial.Run(ctx); !errors.Is(err, context.Canceled) || played > 10 {
			t.Errorf("%v played %d games and ended with %v", level, played, err)
		}
	}
}

func TestDistribution(t *testing.T) {
	d := ab.Distribution{0, 1, 0, 2, 0, 1, 0}
	if d.Games() != 4 || d.Total() != 12 || d.Mean() != 3 || d.Worst() != 5 {
		t.Errorf("got %d games, total %d, mean %v, worst %d", d.Games(), d.Total(), d.Mean(), d.Worst())
	}
	if got, want := d.StandardError(), math.Sqrt(8.0/3/4); math.Abs(got-want) > 1e-12 {
		t.Errorf("StandardError = %v, want %v", got, want)
	}
}
