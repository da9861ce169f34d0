package search

import (
	"fmt"
	"testing"

	"github.com/numgames/numgames/pkg/ab/internal/space"
)

// BenchmarkFallback times the least work with which a search can end, in the largest games.
func BenchmarkFallback(b *testing.B) {
	for _, rules := range []space.Rules{
		{Length: 10, Symbols: 10},
		{Length: 7, Symbols: 10, Repeats: true},
		{Length: 5, Symbols: 25, Repeats: true},
	} {
		b.Run(fmt.Sprintf("%dx%d", rules.Length, rules.Symbols), func(b *testing.B) {
			for b.Loop() {
				fallback(rules, start(rules).codes)
			}
		})
	}
}
