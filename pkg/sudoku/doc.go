// Package sudoku solves, counts and generates classic 9×9 sudoku puzzles.
//
// A [Grid] is a small value. [Solve], [Count] and [Solutions] take one puzzle.
// [SolveAll] takes many and is several times faster for each, because it gives
// every bit of the processor's vectors a puzzle of its own. A [Generator] makes
// puzzles that have exactly one solution.
//
// Every function is safe for concurrent use, and all but [CountParallel] work on
// the calling goroutine: to use more cores, give each a share of the puzzles.
// Results never depend on the processor or on how the puzzles are shared out.
package sudoku
