package cli

import (
	"encoding/binary"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/numgames/numgames/cmd/internal/lang"
	"github.com/numgames/numgames/cmd/internal/textio"
)

// Seed is the value of --seed, or one drawn from the system.
type Seed struct {
	Value uint64
	Given bool
}

// SeedVar adds --seed.
func SeedVar(cmd *cobra.Command, target *Seed) {
	*target = Seed{Value: rand.Uint64()}
	flag := Flag{Name: "seed", Value: "N", Usage: "repeat a run exactly; without it each run differs"}
	Var(cmd, target, flag, func(text string) (Seed, error) {
		text = textio.Fold(text)
		if n, err := strconv.ParseUint(text, 10, 64); err == nil {
			return Seed{Value: n, Given: true}, nil
		}
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return Seed{Value: uint64(n), Given: true}, nil
		}
		return Seed{}, lang.Errorf("give a whole number that fits in 64 bits")
	})
}

// Rand returns a new source that gives the seed's numbers, the same on every platform.
func (s Seed) Rand() *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], s.Value)
	return rand.New(rand.NewChaCha8(key))
}
