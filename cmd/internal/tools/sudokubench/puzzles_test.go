package main

import (
	"math/rand/v2"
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
