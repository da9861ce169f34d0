package lanes

import (
	"math/rand/v2"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku/internal/oracle"
	"github.com/numgames/numgames/pkg/sudoku/internal/scalar"
)

// Few grids make a lane give up, so here lanes do so at a random failure.
func TestGivingUpLosesNoSolution(t *testing.T) {
	const limit = 3000
	rng := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		puzzle := oracle.Sparse(24, rng)
		shared := newSharedCount(&puzzle, limit, 1)
		s := &counter[plane64]{search: portable.runner.(*circuits[plane64]).newSearch(), shared: shared}
		for s.refill() {
			doomed := rng.Uint64() & rng.Uint64()
			for k := range s.failures {
				s.failures[k][0] |= doomed & s.busy[0]
			}
			s.step()
		}
		if got, want := min(int(shared.total.Load()), limit), scalar.Solve(&puzzle, limit, nil); got != want {
			t.Fatalf("counted %d solutions of %v, want %d", got, puzzle, want)
		}
	}
}
