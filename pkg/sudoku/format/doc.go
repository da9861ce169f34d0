// Package format reads sudoku puzzles as people and programs write them, and
// works out the layout by itself.
//
// It reads a puzzle a line (with ids, ratings or comments around it, as CSV
// with a header, or as JSON Lines); grids of nine rows (plain, bordered,
// labelled, titled, or with cells separated by tabs, commas or semicolons);
// the .sdk, .sdm, .ss, .sdx and .opensudoku files of other programs; and the
// output of qqwing. A blank is any of . 0 _ * x - ? or an empty cell.
// Input is UTF-8, and full-width characters are accepted.
//
// A damaged puzzle is returned in its place with an [Error], so the puzzles
// around it keep theirs. Once the layout is a puzzle a line, every line yields
// one [Puzzle], except for blank lines, # comments, the header or title when
// it comes again, and qqwing's remarks.
package format
