//go:build !amd64 || purego

package simd

import "github.com/numgames/numgames/pkg/sudoku/internal/scalar"

// Available reports whether Solve has vector instructions to use here.
func Available() bool { return false }

func solve(*scalar.Grid, int, *[2]scalar.Grid) (found int, ok bool) { return 0, false }
