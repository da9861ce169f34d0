package bot_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/numgames/numgames/pkg/golden"
	"github.com/numgames/numgames/pkg/golden/bot"
)

// Every strategy takes a seat in a two-number game.
func Example() {
	rules := golden.DefaultRules()
	rules.Numbers = 2
	game, err := golden.NewGame(rules)
	if err != nil {
		panic(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var rounds []golden.Round
	for range 30 {
		var entries []golden.Entry
		for _, strategy := range bot.Strategies() {
			view := bot.View{Rules: rules, Recent: rounds, Self: strategy.String(), Players: 5}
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
