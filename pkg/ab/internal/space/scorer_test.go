package space

import (
	"math/rand/v2"
	"testing"
)

func TestScorerAgreesWithScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var scorer Scorer
	for range 20_000 {
		rules := Rules{Length: 1 + rng.IntN(MaxLength), Symbols: 1 + rng.IntN(1+rng.IntN(MaxSymbols)), Repeats: true}
		var secret, guess Code
		for position := range rules.Length {
			secret, guess = secret.With(position, rng.IntN(rules.Symbols)), guess.With(position, rng.IntN(rules.Symbols))
		}
		var got [1]PackedReply
		scorer.Reset(rules, guess)
		if scorer.Score([]Code{secret}, got[:]); got[0].Reply() != rules.Score(secret, guess) {
			t.Fatalf("%+v: %x against %x gave %v, want %v", rules, guess, secret, got[0].Reply(), rules.Score(secret, guess))
		}
	}
}
