package bot_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// The adaptive strategy plays twenty rounds against three simple ones.
func Example() {
	rules := golden.DefaultRules()
	rules.Numbers = 2
	game, err := golden.NewGame(rules)
	if err != nil {
		panic(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var rounds []golden.Round
	for range 20 {
		var entries []golden.Entry
		for _, strategy := range []bot.Strategy{bot.Adaptive, bot.Classic, bot.Last, bot.Mean} {
			view := bot.View{Rules: rules, Recent: rounds, Self: strategy.String(), Players: 4}
			entries = append(entries, golden.Entry{Name: view.Self, Numbers: strategy.Play(view, rng)})
		}
		round, err := game.Play(entries)
		if err != nil {
			panic(err)
		}
		rounds = append(rounds, round)
	}
	fmt.Println("winner:", game.Standings()[0].Name)
	// Output: winner: adaptive
}
