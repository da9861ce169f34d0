package main

import (
	"math/rand/v2"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/variant"
)

func TestTurnedKillersAreCheckedByTheirOwnSolution(t *testing.T) {
	killer, err := variant.Parse("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", variant.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const unturned = "2134342113424213"
	rng, lines := rand.New(rand.NewPCG(1, 0)), map[string]bool{}
	for range 50 {
		p, err := turned(killer, rng)
		if err != nil {
			t.Fatal(err)
		}
		lines[p.String()] = true
		result, _ := variant.Solve(t.Context(), p)
		if len(result.Solutions) != 1 {
			t.Fatalf("%v is %v", p, result.Status)
		}
		solution := p.Alphabet.Format(result.Solutions[0])
		for answer, want := range map[string]bool{unturned: solution == unturned, solution: true, solution[1:]: false, "unknown": false} {
			if _, ok := kindVerdict(p, answer); ok != want {
				t.Errorf("%v: %s is accepted: %v", p, answer, ok)
			}
		}
	}
	if len(lines) != 8 {
		t.Errorf("got %d of the 8 rotations and reflections", len(lines))
	}
}
