package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/numgames/numgames/pkg/sudoku"
)

func minimalPuzzle(t *testing.T) sudoku.Grid {
	t.Helper()
	var puzzle [1]sudoku.Grid
	if _, err := (sudoku.Generator{Holes: sudoku.Minimal}).Generate(puzzle[:], 0); err != nil {
		t.Fatal(err)
	}
	return puzzle[0]
}

func printed(outputs ...string) (timings []timing) {
	for _, output := range outputs {
		timings = append(timings, timing{output: output + "\n"})
	}
	return timings
}

func TestPermutedCopiesAreTheSamePuzzleInDisguise(t *testing.T) {
	puzzle := minimalPuzzle(t)
	copies := permutedCopies([]sudoku.Grid{puzzle}, 20, rand.New(rand.NewPCG(1, 2)))
	if err := checkMinimal(timing{output: string(asLines(copies))}, len(copies)); err != nil {
		t.Error(err)
	}
	for _, g := range copies {
		if g == puzzle || g.Blanks() != puzzle.Blanks() {
			t.Errorf("%v became %v", puzzle, g)
		}
	}
}

func TestWrongAnswersAreCaught(t *testing.T) {
	puzzles := []sudoku.Grid{minimalPuzzle(t)}
	right := sudoku.Solve(puzzles[0]).Solutions[0].String()
	if err := checkAnswers(puzzles, printed(right, right)); err != nil {
		t.Error(err)
	}
	for name, timings := range map[string][]timing{
		"another grid":   printed(strings.NewReplacer("1", "2", "2", "1").Replace(right)),
		"the puzzle":     printed(puzzles[0].String()),
		"the same twice": printed("multiple " + right + " " + right),
		"an extra line":  printed(right + "\n" + right),
		"a disagreement": printed(right, "none"),
	} {
		if checkAnswers(puzzles, timings) == nil {
			t.Errorf("%s passed", name)
		}
	}
	if checkMinimal(printed(right)[0], 1) == nil {
		t.Error("a full grid passed as minimal")
	}
}

func TestCountsMustAgree(t *testing.T) {
	if counts, err := agreedCounts(2, printed("3\n50", "3\n50+")); err != nil || !slices.Equal(counts, []int{3, 50}) {
		t.Errorf("got %v, %v", counts, err)
	}
	for _, other := range []string{"3\n49", "3", "3\nnone"} {
		if _, err := agreedCounts(2, printed("3\n50", other)); err == nil {
			t.Errorf("%q passed", other)
		}
	}
}

func TestEveryRunOfABlockIsCounted(t *testing.T) {
	const log = `IN: start
0x0009dec0:  17fff558  b        #0x9b420

Trace 0: 0x7f2db8000100 [0000000001009331/000000000009dec0/00000001/00000200] start
----------------
IN: loop
0x0009b420:  910023e1  add      x1, sp, #8
0x0009b424:  17ffffff  b        #0x9b420

Trace 0: 0x7f2db8000200 [0000000001009331/000000000009b420/00000001/00000200] loop
Trace 0: 0x7f2db8000200 [0000000001009331/000000000009b420/00000001/00000200] loop
`
	if n, err := countExecuted(strings.NewReader(log)); n != 5 || err != nil {
		t.Errorf("counted %d, %v", n, err)
	}
}
