package golden_test

import (
	"fmt"
	"log"

	"github.com/numgames/numgames/pkg/golden"
)

func Example() {
	game, err := golden.NewGame(golden.DefaultRules())
	if err != nil {
		log.Fatal(err)
	}
	var entries []golden.Entry
	for _, typed := range [][2]string{{"A", "30.8"}, {"B", "31.0"}, {"C", "88.2"}} {
		number, err := golden.ParseNumber(typed[1])
		if err != nil {
			log.Fatal(err)
		}
		entries = append(entries, golden.Entry{Name: typed[0], Numbers: []golden.Number{number}})
	}
	round, err := game.Play(entries)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("G:", round.Golden, "nearest:", round.Winning)
	for _, s := range game.Standings() {
		fmt.Println(s.Rank, s.Name, s.Total)
	}
	// Output:
	// G: 30.9 nearest: [30.8 31]
	// 1 A 3
	// 1 B 3
	// 3 C -2
}

func ExampleRules_Clamp() {
	rules := golden.DefaultRules()
	fmt.Println(rules.Clamp(30.9), rules.Clamp(167.5), rules.Clamp(0))
	// Output: 30.9 99.99999999999999 1e-300
}
