//go:build !purego

package simd

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/numgames/numgames/pkg/sudoku/internal/oracle"
)

// Package sudoku tests the solver against an oracle, but only with the circuit
// that this processor prefers.
func TestBothCircuitsMakeTheSameBoards(t *testing.T) {
	if !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512VL {
		t.Skip("needs AVX-512")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 5000 {
		var narrow fork
		puzzle := oracle.Sparse(10+i%20, rng)
		narrow.load(&puzzle)
		cell := cellSet{low: 1 << rng.IntN(9)}
		narrow.guess = [2]cellSet{cell, cell}
		wide := narrow
		branchAVX2(&narrow)
		if branchAVX512(&wide); narrow != wide {
			t.Fatalf("they differ on %v", puzzle)
		}
	}
}
