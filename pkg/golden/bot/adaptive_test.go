package bot_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// wins has adaptive join the rivals after so many rounds, and counts the next
// twenty in which it gains points.
func wins(t *testing.T, rules golden.Rules, after int, rivals ...player) (count int) {
	rounds := playOn(t, rules, nil, after, append([]player{nil}, rivals...)...)
	for _, round := range playOn(t, rules, rounds, 20, append([]player{bot.Adaptive.Play}, rivals...)...)[after:] {
		if round.Players[0].Points > 0 {
			count++
		}
	}
	return count
}

func TestAdaptiveBeatsPredictableRivals(t *testing.T) {
	skipIfShort(t)
	simple := []player{bot.Classic.Play, bot.Last.Play, bot.Mean.Play}
	everyThird := formula(func(round int, last float64, _ *rand.Rand) [2]float64 {
		if round%3 == 0 {
			return [2]float64{95, last + 5}
		}
		return [2]float64{0.8 * last, 0.6 * last}
	})
	with := func(change func(*golden.Rules)) golden.Rules {
		rules := twoNumbers()
		change(&rules)
		return rules
	}
	rising, _ := golden.ParseFactor("1.2")
	for name, c := range map[string]struct {
		rules  golden.Rules
		after  int
		rivals []player
	}{
		"two numbers":        {twoNumbers(), 30, simple},
		"one number":         {golden.DefaultRules(), 30, simple},
		"one rival":          {golden.DefaultRules(), 5, simple[:1]},
		"a push in a cycle":  {twoNumbers(), 40, append(simple, everyThird)},
		"near zero":          {golden.DefaultRules(), 1000, []player{bot.Last.Play, bot.Last.Play, bot.Classic.Play}},
		"at the floor":       {golden.DefaultRules(), 2000, []player{bot.Last.Play, bot.Last.Play}},
		"mean over players":  {with(func(r *golden.Rules) { r.MeanOverPlayers = true }), 30, simple},
		"a factor above one": {with(func(r *golden.Rules) { r.Factor = rising }), 10, simple},
		"a range below zero": {with(func(r *golden.Rules) { r.Min, r.Max = number("-100"), number("20") }), 10, simple},
		"a range above G":    {with(func(r *golden.Rules) { r.Min, r.Inclusive = number("50"), true }), 10, simple},
	} {
		if got := wins(t, c.rules, c.after, c.rivals...); got < 17 {
			t.Errorf("%s: adaptive won %d rounds of 20", name, got)
		}
	}
}

func TestAdaptivePushesOnlyWhenItPays(t *testing.T) {
	// These rivals leave no gap near the golden point, and nobody plays high.
	var rivals []player
	for i := range 10 {
		rivals = append(rivals, formula(func(_ int, _ float64, rng *rand.Rand) [2]float64 {
			return [2]float64{float64(i)/5 + rng.Float64()/5, 2 + rng.Float64()}
		}))
	}
	for lose, wantPush := range map[int]bool{2: true, 1000: false} {
		rules := twoNumbers()
		rules.Lose = lose
		view := bot.View{Rules: rules, Recent: playOn(t, rules, nil, 100, rivals...), Self: "new"}
		move := bot.Adaptive.Play(view, seeded(1))
		if pushed := move[1].Float64() > 10; pushed != wantPush {
			t.Errorf("when the farthest loses %d, adaptive played %v", lose, move)
		}
	}
}

func TestAdaptiveFindsItselfInAContest(t *testing.T) {
	skipIfShort(t)
	unnamed := func(v bot.View, rng *rand.Rand) []golden.Number {
		v.Self = ""
		return bot.Adaptive.Play(v, rng)
	}
	rounds := playOn(t, twoNumbers(), nil, 12, slices.Insert(crowd(6), 3, unnamed)...)
	// Only its check digits, from the fifth on, tell its move from that of one who is told.
	same := func(self string) bool {
		view := bot.View{Rules: twoNumbers(), Recent: rounds, Self: self}
		return slices.EqualFunc(unnamed(view, seeded(1)), bot.Adaptive.Play(view, seeded(1)), func(a, b golden.Number) bool {
			ratio := a.Float64() / b.Float64()
			return ratio >= 1 && ratio < 1.001
		})
	}
	if !same("3") || same("nobody") {
		t.Errorf("it played as player 3: %v; as a newcomer: %v", same("3"), same("nobody"))
	}
}

func TestAdaptiveOpensAsPeopleReward(t *testing.T) {
	// A first mean of 25 to 45, as is usual among people, puts the golden point here.
	for _, players := range []int{0, 8, 30, 300} {
		move := bot.Adaptive.Play(bot.View{Rules: golden.DefaultRules(), Self: "AI", Players: players}, seeded(1))
		if x := move[0].Float64(); x < 15 || x > 28 {
			t.Errorf("among %d it opened with %v", players, x)
		}
	}
}
