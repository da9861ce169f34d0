// Package sudoku solves, counts and generates classic 9×9 sudoku puzzles.
//
// A [Grid] is a small value. [Solve] and [Count] take one puzzle; [SolveAll]
// takes many and is several times faster for each, because it gives every
// vector lane of the processor a puzzle of its own. A [Generator] makes puzzles
// that have exactly one solution.
//
// Every function is safe for concurrent use and works on the calling goroutine:
// to use more cores, give each a share of the puzzles. Results never depend on
// the processor or on how the puzzles are shared out.
package sudoku
