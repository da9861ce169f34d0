package bot_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// failer is what testing.T, testing.B and rapid.T share.
type failer interface{ Fatal(...any) }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func number(text string) golden.Number {
	n, err := golden.ParseNumber(text)
	if err != nil {
		panic(err)
	}
	return n
}

func twoNumbers() golden.Rules {
	rules := golden.DefaultRules()
	rules.Numbers = 2
	return rules
}

// A player gives its numbers for a view in which it is Self.
type player func(bot.View, *rand.Rand) []golden.Number

// formula is a player who works from the round's index and the last golden point.
func formula(choose func(round int, last float64, rng *rand.Rand) [2]float64) player {
	return func(v bot.View, rng *rand.Rand) (numbers []golden.Number) {
		last := 30.0
		if len(v.Recent) > 0 {
			last = v.Recent[len(v.Recent)-1].Golden.Float64()
		}
		choice := choose(len(v.Recent), last, rng)
		for _, x := range choice[:v.Rules.Numbers] {
			numbers = append(numbers, v.Rules.Clamp(x))
		}
		return numbers
	}
}

// playOn adds rounds to a game. Players are named "0", "1" and so on, and a nil one is absent.
func playOn(t failer, rules golden.Rules, rounds []golden.Round, count int, players ...player) []golden.Round {
	rng := seeded(uint64(len(rounds)))
	for range count {
		var entries []golden.Entry
		for i, p := range players {
			if view := (bot.View{Rules: rules, Recent: rounds, Self: strconv.Itoa(i), Players: len(players)}); p != nil {
				entries = append(entries, golden.Entry{Name: view.Self, Numbers: p(view, rng)})
			}
		}
		round, err := rules.Score(entries)
		if err != nil {
			t.Fatal(err)
		}
		round.Number = len(rounds) + 1
		rounds = append(rounds, round)
	}
	return rounds
}

// crowd is so many players who scatter about the last golden point, and sometimes push it.
func crowd(size int) (players []player) {
	for range size {
		players = append(players, formula(func(_ int, last float64, rng *rand.Rand) [2]float64 {
			about := func() float64 { return last * float64(700+rng.IntN(600)) / 1000 }
			if rng.IntN(12) == 0 {
				return [2]float64{about(), 90}
			}
			return [2]float64{about(), about()}
		}))
	}
	return players
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many rounds")
	}
}
