// Package variant holds sudoku of every common size and kind: 4×4 to 25×25,
// with any mix of diagonals, jigsaw regions and killer cages.
//
// A [Kind] is the rules: a size, the houses, which hold each digit once, and
// the cages. A [Puzzle] is a kind and its clues. [Parse] reads a puzzle from a
// line of text, and [Solve], [Count] and [Solutions] solve it.
//
// A [Position] solves as people do, one explained [Step] at a time. [Rate] reports
// the hardest step, and [Generate] makes a puzzle of a given difficulty.
//
// Every function is safe for concurrent use and gives the same results on every
// platform. For classic 9×9 puzzles, package sudoku is much faster.
package variant
